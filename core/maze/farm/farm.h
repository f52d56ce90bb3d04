/* One strategy at work in one field. */
#ifndef SPELUNK_MAZE_FARM_FARM_H
#define SPELUNK_MAZE_FARM_FARM_H

#include "maze/farm/strategy.h"
#include "maze/walk/flight.h"

enum { FARM_MAX_SIDE = 128 };

/* The totals when a treasure was collected. */
typedef struct {
    uint64_t moves;
    uint64_t ticks;
} FarmReceipt;

typedef struct {
    const FarmStrategy *strategy;
    uint32_t relocations; /* to make; there is one treasure more */
    Field field;
    Chart chart;
    Drone drone;
    Trip trip;
    FarmReceipt *receipts;
    bool just_collected;
    uint32_t just_removed; /* walls, by that relocation */
    uint64_t ideal_moves;  /* from the checker */
} Farm;

extern const Query farm_queries[];

/* Replays the moves in a field of its own, and works out `ideal_moves` in another. */
bool farm_check(Farm *farm, Heap *scratch);

#endif
