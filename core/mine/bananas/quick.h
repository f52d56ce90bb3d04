/* One play of the basic solver: a fair answer at once, for a solver that is slow to start. */
#ifndef SPELUNK_MINE_QUICK_H
#define SPELUNK_MINE_QUICK_H

#include "base/nested.h"
#include "mine/bananas/record.h"
#include "mine/solver.h"

typedef struct {
    NestedHeap memory;
    Player player;
    Record record;
} QuickPlay;

void quick_play_begin(QuickPlay *play, MineSolver *solver, const Board *board);
/* Returns whether the play is over. Then its solution has been offered and its memory freed. */
bool quick_play_more(QuickPlay *play, MineSolver *solver);

#endif
