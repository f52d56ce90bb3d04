#include "maze/format/tiles.h"

static unsigned joins(uint8_t a, uint8_t b) {
    return !((a | b) & MAZE_SOLID) & !((a ^ b) & MAZE_WATER);
}

void maze_join_tiles(Maze *maze) {
    uint32_t width = maze->width;
    maze->tiled = true;
    for (uint32_t y = 0; y < maze->height; y++) {
        uint8_t *tile = maze->cells + (size_t)y * width;
        for (uint32_t x = 0; x < width; x++, tile++) {
            unsigned bits = *tile & (MAZE_GOAL | MAZE_SOLID | MAZE_WATER);
            if (y + 1 < maze->height) bits |= joins(*tile, tile[width]) << NORTH;
            if (x + 1 < width) bits |= joins(*tile, tile[1]) << EAST;
            if (y > 0) bits |= joins(*tile, *(tile - width)) << SOUTH;
            if (x > 0) bits |= joins(*tile, tile[-1]) << WEST;
            *tile = (uint8_t)bits;
        }
    }
}

static uint32_t tile_of(const Maze *thin, uint32_t cell) {
    return (2 * (cell / thin->width) + 1) * (2 * thin->width + 1) + 2 * (cell % thin->width) + 1;
}

bool maze_thicken(const Maze *thin, Heap *heap, Maze *tiles) {
    if (!maze_create(tiles, heap, 2 * thin->width + 1, 2 * thin->height + 1)) return false;
    for (uint32_t tile = 0; tile < maze_size(tiles); tile++) tiles->cells[tile] = MAZE_SOLID;
    for (uint32_t cell = 0; cell < maze_size(thin); cell++) {
        uint32_t tile = tile_of(thin, cell);
        tiles->cells[tile] = thin->cells[cell] & MAZE_GOAL;
        for (Side side = NORTH; side <= EAST; side++) {
            if (maze_is_open(thin, cell, side)) tiles->cells[maze_neighbour(tiles, tile, side)] = 0;
        }
    }
    tiles->start = tile_of(thin, thin->start);
    tiles->goal_count = thin->goal_count;
    maze_join_tiles(tiles);
    return true;
}

bool maze_can_thin(const Maze *tiles) {
    if (tiles->width < 3 || tiles->height < 3 || !(tiles->width & tiles->height & 1)) return false;
    for (uint32_t tile = 0; tile < maze_size(tiles); tile++) {
        uint32_t x = tile % tiles->width;
        uint32_t y = tile / tiles->width;
        bool is_end = tile == tiles->start || maze_is_goal(tiles, tile);
        bool on_border = x == 0 || y == 0 || x + 1 == tiles->width || y + 1 == tiles->height;
        bool is_side = (x ^ y) & 1;
        bool fits = is_side ? on_border || !is_end : maze_is_solid(tiles, tile) == !(x & 1);
        if (!fits || tiles->cells[tile] & MAZE_WATER) return false;
    }
    return true;
}

/* A gap in the border goes to the cell inside it. */
static uint32_t cell_of(const Maze *thin, uint32_t tile) {
    uint32_t x = tile % (2 * thin->width + 1) / 2;
    uint32_t y = tile / (2 * thin->width + 1) / 2;
    return (y - (y == thin->height)) * thin->width + x - (x == thin->width);
}

bool maze_thin(const Maze *tiles, Heap *heap, Maze *thin) {
    if (!maze_create(thin, heap, tiles->width / 2, tiles->height / 2)) return false;
    for (uint32_t cell = 0; cell < maze_size(thin); cell++) {
        for (Side side = NORTH; side <= EAST; side++) {
            if (!maze_has_neighbour(thin, cell, side)) continue;
            maze_set_open(thin, cell, side, maze_is_open(tiles, tile_of(thin, cell), side));
        }
    }
    for (uint32_t tile = 0; tile < maze_size(tiles); tile++) {
        if (maze_is_goal(tiles, tile)) maze_set_goal(thin, cell_of(thin, tile), true);
    }
    thin->start = cell_of(thin, tiles->start);
    return true;
}
