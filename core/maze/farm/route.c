#include "maze/farm/route.h"

#include <float.h>

enum { KEY_PARTS = 1024 }; /* of a move */

/* A detour goes no further from the treasure than this share of the trip, and a few moves. */
#define DETOUR_SHARE 1.25F
#define DETOUR_MOVES 8.0F
#define LEAST_GAIN 0.01F

bool route_open(Route *route, const Atlas *atlas, Heap *heap) {
    *route = (Route){.atlas = atlas, .heap = heap};
    route->prospects = HEAP_NEW(heap, Prospect, maze_size(atlas->grid));
    return route->prospects != NULL;
}

float route_saving(const Route *route, uint32_t cell, Side side) {
    if (atlas_hope(route->atlas, cell, side) == 0) return 0;
    const Prospect *beyond = &route->prospects[maze_neighbour(route->atlas->grid, cell, side)];
    float saving = route->prospects[cell].on_leaving - (1 + beyond->on_arriving);
    return beyond->is_settled && saving > 0 ? saving : 0;
}

/* The moves saved at a cell's own walls, on average. `*stays` is the chance that none helps. */
static float expected_saving(const Route *route, uint32_t cell, float *stays) {
    float expected = 0;
    *stays = 1;
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        float saving = route_saving(route, cell, side);
        if (saving == 0) continue;
        float hope = atlas_hope(route->atlas, cell, side);
        expected += *stays * hope * saving;
        *stays *= 1 - hope;
    }
    return expected;
}

static void tell_neighbours(Route *route, uint32_t settled) {
    const Atlas *atlas = route->atlas;
    float through_here = route->prospects[settled].on_arriving + 1;
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (atlas_state(atlas, settled, side) == SIDE_BORDER) continue;
        uint32_t cell = maze_neighbour(atlas->grid, settled, side);
        Prospect *prospect = &route->prospects[cell];
        if (prospect->is_settled) continue;
        if (atlas_is_open(atlas, settled, side) && through_here < prospect->on_leaving) {
            prospect->on_leaving = through_here;
            prospect->way_out = (uint8_t)side_opposite(side);
        }
        if (prospect->on_leaving == FLT_MAX) continue;
        float moves = prospect->on_leaving - expected_saving(route, cell, &(float){0});
        if (moves >= prospect->on_arriving) continue;
        prospect->on_arriving = moves;
        cell_queue_push(&route->queue, (QueuedCell){(uint32_t)(moves * KEY_PARTS), 0, cell});
    }
}

/* Dijkstra's search from the treasure, but a cell is worth less by what its walls may save. A cell
 * relies only on those settled before it, so no way counts the same chance twice. */
static bool find_prospects(Route *route, uint32_t from, uint32_t treasure) {
    Prospect *prospects = route->prospects;
    CellQueue *queue = &route->queue;
    for (uint32_t cell = 0; cell < maze_size(route->atlas->grid); cell++) {
        prospects[cell] = (Prospect){.on_leaving = FLT_MAX, .on_arriving = FLT_MAX};
    }
    prospects[treasure].on_leaving = prospects[treasure].on_arriving = 0;
    queue->count = 0;
    float furthest = FLT_MAX;
    for (uint32_t cell = treasure; prospects[cell].on_arriving <= furthest;) {
        if (!LIST_RESERVE(route->heap, queue, queue->count + SIDE_COUNT)) return false;
        if (!prospects[cell].is_settled) {
            prospects[cell].is_settled = true;
            tell_neighbours(route, cell);
        }
        if (cell == from) furthest = prospects[cell].on_leaving * DETOUR_SHARE + DETOUR_MOVES;
        if (queue->count == 0) break;
        cell = cell_queue_pop(queue).cell;
    }
    return prospects[from].is_settled || error_set(route->heap->memory->error, SPL_ERROR_INTERNAL,
                                                   "the drone's map has no way to the treasure");
}

static Approach extended(const Route *route, uint32_t before, Side side) {
    const Approach *last = &route->approaches.items[before];
    uint32_t cell = maze_neighbour(route->atlas->grid, last->cell, side);
    const Prospect *prospect = &route->prospects[cell];
    float stays = 1;
    float saving = expected_saving(route, cell, &stays);
    float by_short_cuts = (1 - stays) * prospect->on_leaving - saving;
    /* Going back the same way, it passes walls that it has just seen standing. */
    bool turns_back = prospect->way_out == side_opposite(side);
    return (Approach){.cell = cell,
                      .before = before,
                      .way_in = (uint8_t)side,
                      .arrives = last->arrives * stays,
                      .spent = last->spent + last->arrives * (1 + by_short_cuts),
                      .onward = turns_back ? last->onward + 1 : prospect->on_leaving};
}

/* Breadth first from the drone, for the cell that it pays most to go to first. Gives its approach,
 * or 0 if none pays. A detour must test some wall, so a trip has only so many. */
static bool find_detour(Route *route, uint32_t from, uint32_t treasure, uint32_t *best) {
    Prospect *prospects = route->prospects;
    float least = prospects[from].on_leaving - LEAST_GAIN;
    route->approaches.count = 0;
    Approach first = {.cell = from, .arrives = 1, .onward = prospects[from].on_leaving};
    if (!LIST_PUSH(route->heap, &route->approaches, first)) return false;
    prospects[from].is_approached = true;
    for (uint32_t next = 0; next < route->approaches.count; next++) {
        Approach here = route->approaches.items[next];
        float moves = here.spent + here.arrives * here.onward;
        if (here.arrives < 1 && moves < least) {
            least = moves;
            *best = next;
        }
        if (here.cell == treasure || here.spent >= least) continue;
        for (Side side = NORTH; side < SIDE_COUNT; side++) {
            if (!atlas_is_open(route->atlas, here.cell, side)) continue;
            Prospect *beyond = &prospects[maze_neighbour(route->atlas->grid, here.cell, side)];
            if (!beyond->is_settled || beyond->is_approached) continue;
            beyond->is_approached = true;
            Approach further = extended(route, next, side);
            if (!LIST_PUSH(route->heap, &route->approaches, further)) return false;
        }
    }
    return true;
}

static bool list_direct_moves(Route *route, uint32_t from, uint32_t treasure) {
    const Maze *grid = route->atlas->grid;
    const Prospect *prospects = route->prospects;
    size_t count = 0;
    for (uint32_t cell = from; cell != treasure; count++) {
        cell = maze_neighbour(grid, cell, (Side)prospects[cell].way_out);
    }
    if (!LIST_RESERVE(route->heap, &route->moves, count)) return false;
    route->moves.count = count;
    for (uint32_t cell = from; count > 0;) {
        route->moves.items[--count] = prospects[cell].way_out;
        cell = maze_neighbour(grid, cell, (Side)prospects[cell].way_out);
    }
    return true;
}

bool route_plan(Route *route, uint32_t from, uint32_t treasure) {
    uint32_t detour = 0;
    route->plans++;
    route->gaps_known = route->atlas->gaps_found;
    route->moves.count = 0;
    if (!find_prospects(route, from, treasure) || !find_detour(route, from, treasure, &detour)) {
        return false;
    }
    route->is_detour = detour > 0;
    for (; detour > 0; detour = route->approaches.items[detour].before) {
        if (LIST_PUSH(route->heap, &route->moves, route->approaches.items[detour].way_in)) continue;
        route->moves.count = 0;
        return false;
    }
    return route->is_detour || list_direct_moves(route, from, treasure);
}
