/* The end score: the fewest moves that each side needs with the enemy off the board. A plan gives
 * the upper bound, and an exhaustive search raises the lower one until they meet. */
#ifndef SPELUNK_SALTA_RACE_COUNT_H
#define SPELUNK_SALTA_RACE_COUNT_H

#include "salta/race/polish.h"
#include "salta/race/walk.h"

typedef struct {
    int least;
    int most;
} SaltaRange;

typedef struct {
    int distance; /* the sum of distances */
    int least;
    SaltaPlan plan; /* as Green sees it */
} SaltaNeed;

typedef struct {
    SaltaPosition position;
    SaltaNeed needs[SALTA_SIDES];
    uint64_t allowance; /* for each side */
    int side;           /* the one being counted; SALTA_SIDES when done */
    uint64_t work;      /* on that side */
    uint64_t polishing; /* the part of that work that went to shortening the plan */

    SaltaArmy army;
    SaltaPolish polish;
    SaltaWalk walk;
    SaltaDrive drive;
} SaltaCount;

bool salta_count_create(SaltaCount *count, Heap *heap, const SaltaAtlas *atlas, uint64_t allowance);
/* Both sides have bounds from here on. */
void salta_count_begin(SaltaCount *count, const SaltaPosition *position);
/* Returns the work done. */
uint64_t salta_count_step(SaltaCount *count);
static inline bool salta_count_is_done(const SaltaCount *count) {
    return count->side == SALTA_SIDES;
}

static inline SaltaRange salta_need_range(const SaltaNeed *need) {
    return (SaltaRange){need->least, need->plan.length};
}

/* By how much the side with the first range wins. */
static inline SaltaRange salta_lead(SaltaRange own, SaltaRange other) {
    return (SaltaRange){other.least - own.most, other.most - own.least};
}

#endif
