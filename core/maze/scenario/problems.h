/* Moving AI's `.scen`: problems on one map, each with the length of its shortest path. */
#ifndef SPELUNK_MAZE_SCENARIO_PROBLEMS_H
#define SPELUNK_MAZE_SCENARIO_PROBLEMS_H

#include "base/source.h"
#include "maze/maze.h"

typedef struct {
    uint32_t start;
    uint32_t goal;
    size_t length_at; /* in the text */
    uint32_t length_size;
    double length;
    double tolerance; /* from the digits that the file gives */
} MazeProblem;

typedef LIST(MazeProblem) MazeProblems;

/* The source must be tidy. */
bool maze_problems_read(const Source *source, const Maze *map, Heap *heap, MazeProblems *problems);

/* These files count rows from the top. */
static inline int32_t maze_row(const Maze *map, uint32_t cell) {
    return (int32_t)map->height - 1 - maze_y(map, cell);
}

#endif
