/* A drone's own map of a maze that is reused: what it last saw of each side, and when. */
#ifndef SPELUNK_MAZE_FARM_ATLAS_H
#define SPELUNK_MAZE_FARM_ATLAS_H

#include "maze/field.h"
#include "maze/walk/drone.h"

typedef enum {
    SIDE_UNSEEN,
    SIDE_WALL,
    SIDE_PASSAGE,
    SIDE_GAP, /* a wall that has gone */
    SIDE_BORDER
} SideState;

typedef struct {
    uint16_t when; /* the relocations before it was last seen */
    uint8_t state;
} Sighting;

typedef struct {
    const Maze *grid;
    uint32_t now; /* relocations so far */
    Sighting (*sightings)[SIDE_COUNT];
    uint32_t gaps_found;
    uint64_t watched; /* relocations between two sightings of a wall, over all walls */
    /* What a strategy stakes on a wall's having gone, by the age of the sighting. At first none. */
    float hopes[FIELD_MAX_RELOCATIONS + 1];
} Atlas;

bool atlas_open(Atlas *atlas, const Maze *grid, Heap *heap);
void atlas_record(Atlas *atlas, uint32_t cell, Side side, bool open);
/* Whether it is a side that may be open, though the drone has not seen it so. */
bool atlas_is_in_doubt(const Atlas *atlas, uint32_t cell, Side side);
/* Asks can_move() of each side in doubt. */
void atlas_look_around(Atlas *atlas, Drone *drone);
/* move(), recording what it finds. */
bool atlas_try(Atlas *atlas, Drone *drone, Side side, const CodeLine *line);

static inline SideState atlas_state(const Atlas *atlas, uint32_t cell, Side side) {
    return (SideState)atlas->sightings[cell][side].state;
}

/* A side never seen is taken to be open. */
static inline bool atlas_is_open(const Atlas *atlas, uint32_t cell, Side side) {
    SideState state = atlas_state(atlas, cell, side);
    return state != SIDE_WALL && state != SIDE_BORDER;
}

static inline float atlas_hope(const Atlas *atlas, uint32_t cell, Side side) {
    Sighting sighting = atlas->sightings[cell][side];
    return sighting.state == SIDE_WALL ? atlas->hopes[atlas->now - sighting.when] : 0;
}

#endif
