/* Where a whole solution spends its time. It is played again, so it costs nothing until asked for.
 */
#ifndef SPELUNK_MINE_HISTORY_H
#define SPELUNK_MINE_HISTORY_H

#include "mine/check/checker.h"

typedef enum { HISTORY_WRAP_TIMES, HISTORY_WASTE, HISTORY_LANES } HistoryPart;

/* Of the solution that the checker is playing, wherever it has come to. */
void mine_write_history(const MineChecker *playing, HistoryPart part, Json *json);

#endif
