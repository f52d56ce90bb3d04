/* The strategies that players use, and the drone that sees every wall. */
#include "maze/algorithm.h"
#include "maze/farm/strategy.h"

extern const MazeAlgorithm maze_right_hand;
extern const MazeAlgorithm maze_recursive_look;
extern const FarmStrategy farm_best;

static bool has_arrived(const Trip *trip) { return drone_cell(trip->drone) == trip->treasure; }

static bool step_by_hand(Trip *trip) {
    if (has_arrived(trip)) return false;
    maze_right_hand.walker.step(trip->drone, NULL);
    return true;
}

typedef struct {
    uint32_t mapped; /* cells */
    void *walker;    /* its memory */
} Mapper;

static void start_mapping(Trip *trip) {
    const Walker *walker = &maze_recursive_look.walker;
    Mapper *mapper = trip->memory;
    if (mapper->walker) return;
    *mapper = (Mapper){1, heap_alloc(drone_heap(trip->drone), 1, walker->memory_size)};
    if (mapper->walker) walker->start(trip->drone, mapper->walker);
}

/* A new maze has no loops, so once every cell is reached each side not crossed is a wall. */
static void fill_in_walls(Atlas *atlas) {
    for (uint32_t cell = 0; cell < maze_size(atlas->grid); cell++) {
        for (Side side = NORTH; side <= EAST; side++) {
            if (atlas_is_in_doubt(atlas, cell, side)) atlas_record(atlas, cell, side, false);
        }
    }
}

/* False once the whole maze is on the map. */
static bool explore(Trip *trip) {
    Mapper *mapper = trip->memory;
    Atlas *atlas = &trip->atlas;
    if (mapper->mapped == maze_size(atlas->grid)) return false;
    uint32_t from = drone_cell(trip->drone);
    maze_recursive_look.walker.step(trip->drone, mapper->walker);
    Side side = drone_heading(trip->drone);
    if (drone_cell(trip->drone) != from && atlas_is_in_doubt(atlas, from, side)) {
        atlas_record(atlas, from, side, true);
        if (++mapper->mapped == maze_size(atlas->grid)) fill_in_walls(atlas);
    }
    return true;
}

static bool step_by_map(Trip *trip) { return explore(trip) || farm_follow_map(trip); }

/* Without can_move() the only test of a wall is to fly at it. Returns whether the drone moved. */
static bool try_walls(Trip *trip) {
    static const CodeLine line = {.reason =
                                      "it tests a wall by flying at it, and the wall has gone"};
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (!atlas_is_in_doubt(&trip->atlas, drone_cell(trip->drone), side)) continue;
        if (!atlas_try(&trip->atlas, trip->drone, side, &line)) continue;
        route_drop(&trip->route);
        return true;
    }
    return false;
}

static bool step_probing(Trip *trip) {
    if (explore(trip)) return true;
    if (has_arrived(trip)) return false;
    if (trip->may_look) atlas_look_around(&trip->atlas, trip->drone);
    else if (try_walls(trip)) return true;
    return farm_follow_map(trip);
}

static const FarmStrategy hand = {
    .choice = {"hand", "New maze each time",
               "Finds each treasure with a hand on the wall, harvests it and grows a new maze."},
    .starts_afresh = true,
    .step = step_by_hand,
};

static const FarmStrategy map = {
    .choice = {"map", "Map once",
               "The guide's: maps the whole maze, then takes the shortest way on that map. It "
               "never learns that a wall has gone."},
    .memory_size = sizeof(Mapper),
    .set_out = start_mapping,
    .step = step_by_map,
};

static const FarmStrategy probe = {
    .choice =
        {"probe", "Map and probe",
         "Maps the whole maze, then tests each wall that it passes and adds the gaps to its map."},
    .memory_size = sizeof(Mapper),
    .set_out = start_mapping,
    .step = step_probing,
};

static const FarmStrategy ideal = {
    .choice = {"ideal", "Sees every wall",
               "Not possible in the game. It is the yardstick: no drone that reuses the maze makes "
               "fewer moves."},
    .sees_walls = true,
    .step = farm_follow_map,
};

const spl_choice *const farm_strategies[] = {&farm_best.choice, &probe.choice, &map.choice,
                                             &hand.choice,      &ideal.choice, NULL};
