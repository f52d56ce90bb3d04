#include "maze/generator.h"

bool maze_carve(Maze *maze, Heap *scratch, Random *random) {
    uint8_t *way_back = HEAP_NEW(scratch, uint8_t, maze_size(maze));
    if (!way_back) return false;
    size_t depth = 0;
    for (uint32_t cell = random_below(random, maze_size(maze));;) {
        Side uncarved[SIDE_COUNT];
        uint32_t count = 0;
        for (Side side = NORTH; side < SIDE_COUNT; side++) {
            if (maze_has_neighbour(maze, cell, side) &&
                maze->cells[maze_neighbour(maze, cell, side)] == 0) {
                uncarved[count++] = side;
            }
        }
        if (count > 0) {
            Side side = uncarved[random_below(random, count)];
            maze_set_open(maze, cell, side, true);
            way_back[depth++] = (uint8_t)side_opposite(side);
            cell = maze_neighbour(maze, cell, side);
        } else if (depth > 0) {
            cell = maze_neighbour(maze, cell, (Side)way_back[--depth]);
        } else {
            heap_free(scratch, way_back);
            return true;
        }
    }
}

void maze_add_loops(Maze *maze, uint32_t percent, Random *random) {
    uint32_t standing = (maze->width - 1) * (maze->height - 1);
    uint32_t wanted = (standing * percent + 99) / 100;
    for (uint32_t cell = 0; wanted > 0; cell++) {
        for (Side side = NORTH; side <= EAST; side++) {
            if (!maze_has_neighbour(maze, cell, side) || maze_is_open(maze, cell, side)) continue;
            if (random_below(random, standing--) >= wanted) continue;
            maze_set_open(maze, cell, side, true);
            wanted--;
        }
    }
}
