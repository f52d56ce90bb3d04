/* The state of `dice solve`. */
#ifndef SPELUNK_DICE_MEMO_SOLVE_H
#define SPELUNK_DICE_MEMO_SOLVE_H

#include "dice/memo/recursion.h"

typedef struct {
    Recursion recursion; /* with the table, only its entries and counts are used */
    Turn table;
    Census census;
    uint64_t last_call; /* 0 if only the budget or the answer ends the run */
    Distribution scores;
} DiceSolve;

extern const Query dice_solve_queries[];
extern const spl_event_info dice_solve_events[];

#endif
