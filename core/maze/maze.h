/* A grid of cells with thin walls, or of tiles. (0,0) is the bottom left cell and y grows
 * northwards. */
#ifndef SPELUNK_MAZE_MAZE_H
#define SPELUNK_MAZE_MAZE_H

#include "base/heap.h"

enum { MAZE_MAX_SIDE = 2048 };

typedef enum { NORTH, EAST, SOUTH, WEST, SIDE_COUNT } Side;

/* A cell's byte has bit `side` set where that side is open. The border is never open, nor is
 * any side of a solid cell, which is a blocked tile of a `#` drawing or a Moving AI map. */
enum { MAZE_GOAL = 1 << SIDE_COUNT, MAZE_SOLID = MAZE_GOAL << 1, MAZE_WATER = MAZE_GOAL << 2 };

typedef struct {
    uint32_t width;
    uint32_t height;
    uint32_t start;
    uint32_t goal_count;
    uint8_t *cells; /* row by row from the bottom */
    bool tiled;     /* its walls follow from which cells are solid and which are water */
} Maze;

extern const char *const maze_side_names[SIDE_COUNT];

/* Every wall standing, no goal, and the start at (0,0). */
bool maze_create(Maze *maze, Heap *heap, uint32_t width, uint32_t height);
bool maze_has_neighbour(const Maze *maze, uint32_t cell, Side side);
/* Whether a thin wall stands there: one that is neither the border nor the face of a solid cell. */
bool maze_has_wall(const Maze *maze, uint32_t cell, Side side);
/* The side must have a neighbour. */
void maze_set_open(Maze *maze, uint32_t cell, Side side, bool open);
void maze_set_goal(Maze *maze, uint32_t cell, bool goal);

static inline Side side_turned(Side side, unsigned quarters_clockwise) {
    return (Side)((side + quarters_clockwise) % SIDE_COUNT);
}
static inline Side side_opposite(Side side) { return side_turned(side, 2); }

static inline uint32_t maze_size(const Maze *maze) { return maze->width * maze->height; }
static inline int32_t maze_x(const Maze *maze, uint32_t cell) {
    return (int32_t)(cell % maze->width);
}
static inline int32_t maze_y(const Maze *maze, uint32_t cell) {
    return (int32_t)(cell / maze->width);
}
static inline bool maze_is_open(const Maze *maze, uint32_t cell, Side side) {
    return maze->cells[cell] >> side & 1;
}
static inline bool maze_is_goal(const Maze *maze, uint32_t cell) {
    return maze->cells[cell] & MAZE_GOAL;
}
static inline bool maze_is_solid(const Maze *maze, uint32_t cell) {
    return maze->cells[cell] & MAZE_SOLID;
}
static inline uint32_t maze_neighbour(const Maze *maze, uint32_t cell, Side side) {
    uint32_t stride = side & 1 ? 1 : maze->width;
    return side < SOUTH ? cell + stride : cell - stride;
}

#endif
