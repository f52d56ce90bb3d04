/* Seeded mazes. A seed's maze is promised to stay the same, so the order of draws must not change.
 */
#ifndef SPELUNK_MAZE_GENERATOR_H
#define SPELUNK_MAZE_GENERATOR_H

#include "base/random.h"
#include "maze/maze.h"

/* The streams of a seed. */
enum { MAZE_STREAM_PASSAGES, MAZE_STREAM_LOOPS, MAZE_STREAM_GOAL, MAZE_STREAM_REMOVALS };

/* A recursive backtracker. The maze must have every wall, and ends with no loops. */
bool maze_carve(Maze *maze, Heap *scratch, Random *random);
/* Removes this share of the inner walls, rounded up; each makes one loop. */
void maze_add_loops(Maze *maze, uint32_t percent, Random *random);

#endif
