/* A* in eight directions. A diagonal costs the square root of 2, and may not cut a corner. */
#ifndef SPELUNK_MAZE_SCENARIO_OCTILE_H
#define SPELUNK_MAZE_SCENARIO_OCTILE_H

#include "maze/maze.h"
#include "maze/plan/queue.h"

/* Lengths are fixed-point, which orders any two paths of under 800,000 diagonals exactly. */
#define OCTILE_STRAIGHT ((uint64_t)1 << 40)
#define OCTILE_DIAGONAL ((uint64_t)1554944255988)

/* Directions go clockwise from north, so an even one is twice a Side. */
enum { OCTILE_DIRECTIONS = 8 };

typedef struct {
    uint64_t length; /* of the best way yet from the start */
    uint32_t search; /* the search that last reached it; from an older one it counts as new */
    uint8_t way_in;
    bool expanded;
} OctileNode;

typedef struct {
    const Maze *map;
    Heap *heap;
    const uint8_t *exits; /* for each cell, a bit for each direction that is allowed */
    OctileNode *nodes;
    CellQueue open;
    uint32_t search;
    uint32_t start;
    uint32_t goal;
    QueuedCell last; /* expanded */
    uint32_t expanded;
    bool is_over;
    bool found;
} Octile;

bool octile_open(Octile *octile, const Maze *map, Heap *heap, Heap *kept);
void octile_begin(Octile *octile, uint32_t start, uint32_t goal);
/* Expands one cell. */
void octile_step(Octile *octile);
/* The cell before this one on the best way yet. */
uint32_t octile_parent(const Octile *octile, uint32_t cell);

#endif
