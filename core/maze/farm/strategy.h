/* A way to farm gold. It has a drone, what measure() last said, and a map of its own to fill in. */
#ifndef SPELUNK_MAZE_FARM_STRATEGY_H
#define SPELUNK_MAZE_FARM_STRATEGY_H

#include "maze/farm/route.h"

typedef struct {
    Drone *drone;
    Atlas atlas;
    Route route;
    uint32_t treasure;
    bool may_look; /* can_move() is allowed */
    void *memory;  /* the strategy's own */
} Trip;

typedef struct {
    spl_choice choice;  /* first, so that the option's choice converts back */
    bool starts_afresh; /* it harvests each treasure and grows a new maze */
    bool sees_walls;    /* its map is filled in for it, which the game would not do */
    size_t memory_size;
    /* Optional: called for each treasure, before the first step towards it. */
    void (*set_out)(Trip *trip);
    /* Makes one move, or returns false to collect the treasure. */
    bool (*step)(Trip *trip);
} FarmStrategy;

extern const spl_choice *const farm_strategies[];

/* A step along the route, which is planned again whenever the map proves wrong. */
bool farm_follow_map(Trip *trip);

#endif
