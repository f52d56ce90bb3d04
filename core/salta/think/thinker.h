/* Iterative deepening, and the three ways to stop it. */
#ifndef SPELUNK_SALTA_THINK_THINKER_H
#define SPELUNK_SALTA_THINK_THINKER_H

#include "salta/think/planner.h"
#include "salta/think/tree.h"

typedef struct {
    SaltaThought thought;
    SaltaTree tree;
    SaltaPlanner planner;
    int next_choice;
} SaltaThinker;

/* The tables are sized for that allowance. */
bool salta_thinker_create(SaltaThinker *thinker, Heap *heap, SaltaJudge *judge, uint64_t allowance);
/* The game must not be over. The thought has a legal move from here on. */
void salta_think_begin(SaltaThinker *thinker, const SaltaGame *game, SaltaStyle style);
/* Thinks until it stops or has done about this much work. Returns the work done. */
uint64_t salta_think(SaltaThinker *thinker, uint64_t work);

#endif
