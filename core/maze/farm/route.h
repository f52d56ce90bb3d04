/* The way to the treasure with the fewest moves to be expected, on a map with walls that may have
 * gone. With no hope of that, it is simply a shortest path. */
#ifndef SPELUNK_MAZE_FARM_ROUTE_H
#define SPELUNK_MAZE_FARM_ROUTE_H

#include "maze/farm/atlas.h"
#include "maze/plan/queue.h"

/* What to expect on the way from one cell to the treasure. */
typedef struct {
    float on_leaving;  /* moves, if none of its own walls has gone */
    float on_arriving; /* moves, before the drone knows that */
    uint8_t way_out;
    bool is_settled;
    bool is_approached;
} Prospect;

/* A way from the drone to one cell, with the short cuts that it might find. */
typedef struct {
    uint32_t cell;
    uint32_t before; /* the approach to the cell before */
    uint8_t way_in;
    float arrives; /* the chance of finding no short cut */
    float spent;   /* moves to be expected so far, counting whole trips by short cuts */
    float onward;  /* moves from here */
} Approach;

typedef struct {
    const Atlas *atlas;
    Heap *heap;
    Prospect *prospects;
    LIST(Approach) approaches;
    CellQueue queue;

    LIST(uint8_t) moves; /* still to make, with the next one last */
    bool is_detour;      /* they end at some wall worth a look, not at the treasure */
    uint32_t gaps_known; /* when it was planned */
    uint32_t plans;
} Route;

bool route_open(Route *route, const Atlas *atlas, Heap *heap);
bool route_plan(Route *route, uint32_t from, uint32_t treasure);
static inline void route_drop(Route *route) {
    route->moves.count = 0;
    route->is_detour = false;
}

/* What it would save if this wall had gone; 0 if that is nothing, or there is no hope of it. */
float route_saving(const Route *route, uint32_t cell, Side side);

#endif
