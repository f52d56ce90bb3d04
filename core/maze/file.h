/* A maze from an input, in whichever format it is. */
#ifndef SPELUNK_MAZE_FILE_H
#define SPELUNK_MAZE_FILE_H

#include "base/run.h"
#include "maze/maze.h"

/* The cells go in the run's kept heap. */
bool maze_load(spl_run *run, const char *input, Maze *maze);

#endif
