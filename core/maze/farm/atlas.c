#include "maze/farm/atlas.h"

bool atlas_open(Atlas *atlas, const Maze *grid, Heap *heap) {
    *atlas = (Atlas){.grid = grid};
    atlas->sightings = heap_alloc(heap, maze_size(grid), sizeof *atlas->sightings);
    for (uint32_t cell = 0; atlas->sightings && cell < maze_size(grid); cell++) {
        for (Side side = NORTH; side < SIDE_COUNT; side++) {
            if (!maze_has_neighbour(grid, cell, side))
                atlas->sightings[cell][side].state = SIDE_BORDER;
        }
    }
    return atlas->sightings != NULL;
}

void atlas_record(Atlas *atlas, uint32_t cell, Side side, bool open) {
    Sighting before = atlas->sightings[cell][side];
    if (before.state >= SIDE_PASSAGE) return;
    SideState state = open ? SIDE_PASSAGE : SIDE_WALL;
    if (before.state == SIDE_WALL) {
        atlas->watched += atlas->now - before.when;
        atlas->gaps_found += open;
        if (open) state = SIDE_GAP;
    }
    Sighting sighting = {(uint16_t)atlas->now, (uint8_t)state};
    atlas->sightings[cell][side] = sighting;
    atlas->sightings[maze_neighbour(atlas->grid, cell, side)][side_opposite(side)] = sighting;
}

bool atlas_is_in_doubt(const Atlas *atlas, uint32_t cell, Side side) {
    Sighting sighting = atlas->sightings[cell][side];
    return sighting.state == SIDE_UNSEEN ||
           (sighting.state == SIDE_WALL && sighting.when < atlas->now);
}

void atlas_look_around(Atlas *atlas, Drone *drone) {
    uint32_t cell = drone_cell(drone);
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (!atlas_is_in_doubt(atlas, cell, side)) continue;
        atlas_record(atlas, cell, side, drone_can_move(drone, side));
    }
}

bool atlas_try(Atlas *atlas, Drone *drone, Side side, const CodeLine *line) {
    uint32_t cell = drone_cell(drone);
    bool moved = drone_move(drone, side, line);
    atlas_record(atlas, cell, side, moved);
    return moved;
}
