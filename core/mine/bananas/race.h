/* The field of plans that the improver works on, and how each has fared. */
#ifndef SPELUNK_MINE_RACE_H
#define SPELUNK_MINE_RACE_H

#include "mine/bananas/plan.h"
#include "mine/curve.h"

enum { RACE_HALVINGS = 4, RACE_FIELD = 1 << RACE_HALVINGS };

typedef struct {
    Plan plan;
    uint32_t steps; /* 0 until it has been played */
    bool dropped;
    uint64_t dropped_at;
    Curve history;
} Entrant;

typedef struct {
    Entrant entrants[RACE_FIELD];
    uint32_t count;
    uint32_t field; /* how many are still in */
} Race;

void race_score(Entrant *entrant, Heap *heap, uint64_t work, uint32_t steps);
/* Drops the longest plans, those never played first, until `field` are left. */
void race_narrow(Race *race, Heap *heap, uint64_t work, uint32_t field);
/* The next one that is still in, going round. */
Entrant *race_next(Race *race, const Entrant *entrant);
/* The members `field` and `plans` of the open object. */
void race_write(const Race *race, Json *json);

#endif
