#include "maze/farm/strategy.h"

static const CodeLine *line_for(const Trip *trip, Side side) {
    static const CodeLine shortest = {.reason = "that is the best way to the treasure on its map"};
    static const CodeLine unseen = {.reason = "it hoped that this side was open, and it is"};
    static const CodeLine gap = {.reason =
                                     "it has just found that wall gone, which is a short cut"};
    static const CodeLine detour = {
        .reason = "this way passes walls that may have gone, and one gap would repay the detour"};
    Sighting sighting = trip->atlas.sightings[drone_cell(trip->drone)][side];
    if (sighting.state == SIDE_GAP && sighting.when == trip->atlas.now) return &gap;
    if (trip->route.is_detour) return &detour;
    return sighting.state == SIDE_UNSEEN ? &unseen : &shortest;
}

/* A try costs one tick if the wall stands, and is the move it wants if not. */
static bool try_short_cuts(Trip *trip) {
    static const CodeLine line = {.reason =
                                      "it tries a wall that would be a short cut, and it has gone"};
    for (;;) {
        Side best = SIDE_COUNT;
        float most = 0;
        for (Side side = NORTH; side < SIDE_COUNT; side++) {
            float saving = route_saving(&trip->route, drone_cell(trip->drone), side);
            if (saving <= most) continue;
            most = saving;
            best = side;
        }
        if (best == SIDE_COUNT) return false;
        if (!atlas_try(&trip->atlas, trip->drone, best, &line)) continue;
        route_drop(&trip->route);
        return true;
    }
}

static bool route_holds(const Trip *trip) {
    const Route *route = &trip->route;
    return route->moves.count > 0 && route->gaps_known == trip->atlas.gaps_found &&
           atlas_is_open(&trip->atlas, drone_cell(trip->drone),
                         (Side)route->moves.items[route->moves.count - 1]);
}

bool farm_follow_map(Trip *trip) {
    Route *route = &trip->route;
    uint32_t cell = drone_cell(trip->drone);
    if (cell == trip->treasure) return false;
    /* A detour ends at walls that are to be tried before any new plan. */
    if (route->is_detour && route->moves.count == 0 && try_short_cuts(trip)) return true;
    for (;;) {
        if (!route_holds(trip) && !route_plan(route, cell, trip->treasure)) return true;
        if (try_short_cuts(trip)) return true;
        Side side = (Side)route->moves.items[route->moves.count - 1];
        if (atlas_try(&trip->atlas, trip->drone, side, line_for(trip, side))) {
            route->moves.count--;
            return true;
        }
    }
}
