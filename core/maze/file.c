#include "maze/file.h"

#include "maze/drawing.h"

bool maze_load(spl_run *run, const char *input, Maze *maze) {
    Source source;
    return run_tidy_input(run, input, &source) && maze_read(&source, &run->kept, maze, NULL);
}
