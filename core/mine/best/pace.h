/* How `best` spends its budget: on heats between different openings, then on a final for the
 * winner, cooling through each. */
#ifndef SPELUNK_MINE_PACE_H
#define SPELUNK_MINE_PACE_H

#include "base/run.h"

enum { PACE_WHOLE = 256 };

typedef struct {
    const spl_run *run;
    uint32_t cells;
    uint32_t heats; /* that have ended */
    uint64_t heat_began;
    bool in_final;
    uint32_t final_stage; /* the one in which the final began */
} Pace;

/* Twentieths of the budget that are gone. A run with no budget is given one to suit its mine. */
uint32_t pace_stage(const Pace *pace);
/* How far the present heat or the final has come, out of PACE_WHOLE. */
uint32_t pace_progress(const Pace *pace);
/* In the units of a tour's cost. */
int64_t pace_temperature(const Pace *pace);
/* Whether another heat, at the pace of those so far, would end in time. */
bool pace_allows_heat(const Pace *pace);

#endif
