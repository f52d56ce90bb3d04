/* How `best` spends its budget: on heats between different openings, then on a final for the
 * winner, cooling through each. A tiny mine gets many such bouts, since its boosters decide more
 * than long cooling can. */
#ifndef SPELUNK_MINE_PACE_H
#define SPELUNK_MINE_PACE_H

#include "base/run.h"

enum { PACE_WHOLE = 256 };

typedef struct {
    const spl_run *run;
    uint32_t cells;
    bool has_bouts;
    uint32_t bouts; /* that have ended */
    uint64_t bout_began;
    uint32_t heats; /* of this bout, that have ended */
    uint64_t heat_began;
    bool in_final;
    uint32_t final_stage; /* the one in which the final began */
} Pace;

/* Twentieths of the budget that are gone. A run with no budget is given one to suit its mine. */
uint32_t pace_overall_stage(const Pace *pace);
/* The same of the present bout. */
uint32_t pace_stage(const Pace *pace);
uint64_t pace_bout_work(const Pace *pace);
void pace_next_bout(Pace *pace);
/* How far the present heat or the final has come, out of PACE_WHOLE. */
uint32_t pace_progress(const Pace *pace);
/* In the units of a tour's cost. */
int64_t pace_temperature(const Pace *pace);
/* Whether another heat, at the pace of those so far, would end in time. */
bool pace_allows_heat(const Pace *pace);

#endif
