/* Maps nothing in advance. It heads for each treasure as if the sides it has never seen were open,
 * and weighs each wall by the chance that it has gone since it was last seen. */
#include "maze/farm/strategy.h"

/* The drone is not told the rate. It starts as if it had seen one wall go in this many chances. */
#define PRIOR_CHANCES 500.0F
/* A gap also serves later trips, so a chance of one counts for more than this trip's saving. */
#define LATER_USE 1.6F
#define MOST_HOPE 0.95F

static void set_out(Trip *trip) {
    Atlas *atlas = &trip->atlas;
    float rate = (float)(atlas->gaps_found + 1) / ((float)atlas->watched + PRIOR_CHANCES);
    float stands = 1;
    for (uint32_t age = 1; age <= atlas->now; age++) {
        /* The floor keeps clear of subnormal numbers, which are slow. */
        if (stands > 1 - MOST_HOPE) stands *= 1 - rate;
        float hope = LATER_USE * (1 - stands);
        atlas->hopes[age] = hope < MOST_HOPE ? hope : MOST_HOPE;
    }
}

static bool step(Trip *trip) {
    if (trip->may_look && drone_cell(trip->drone) != trip->treasure) {
        atlas_look_around(&trip->atlas, trip->drone);
    }
    return farm_follow_map(trip);
}

const FarmStrategy farm_best = {
    .choice = {"best", "Weigh the odds (best)",
               "Explores only as it goes, and routes past walls that have probably gone and would "
               "save the most."},
    .set_out = set_out,
    .step = step,
};
