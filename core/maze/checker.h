/* Judges what a search claims. It shares nothing with the searches but the maze. */
#ifndef SPELUNK_MAZE_CHECKER_H
#define SPELUNK_MAZE_CHECKER_H

#include "maze/maze.h"

typedef struct {
    uint32_t reachable_cells;
    uint32_t loops;
    bool solvable;
    uint32_t shortest;
} MazeSurvey;

bool maze_survey(const Maze *maze, Heap *scratch, MazeSurvey *survey);

/* Plays moves from `*cell`, which ends as the last cell reached. Fails on a move into a wall, and
 * on one away from a goal. */
bool maze_replay(const Maze *maze, const uint8_t *moves, size_t count, uint32_t *cell);

typedef struct {
    uint32_t straight;
    uint32_t diagonal;
} OctileMoves;

/* Counts the moves along a list of cells. Fails unless each is to one of the eight neighbours, and
 * a diagonal one could go round either corner. */
bool maze_replay_octile(const Maze *maze, const uint32_t *cells, size_t count, OctileMoves *moves);

#endif
