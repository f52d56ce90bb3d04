#ifndef SPELUNK_MINE_NARRATE_H
#define SPELUNK_MINE_NARRATE_H

#include "mine/check/checker.h"

/* One sentence on the last step, or on the verdict. */
void mine_narrate(const MineChecker *checker, Buffer *out);

#endif
