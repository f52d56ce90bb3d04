/* What the checker concluded. */
#ifndef SPELUNK_MINE_VERDICT_H
#define SPELUNK_MINE_VERDICT_H

#include "mine/check/checker.h"

/* Why the verdict is not MINE_VALID, with no full stop. */
void mine_explain_verdict(const MineChecker *checker, Buffer *out);
/* As a .sol file has it. */
void mine_append_action(Action action, Buffer *out);

/* Replays a solver's answer. Unless it is valid in `steps`, that is an internal error of the run.
 */
bool mine_verify(spl_run *run, const Task *task, Stock purchases, spl_bytes answer, uint32_t steps);

#endif
