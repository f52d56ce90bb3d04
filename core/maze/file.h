/* A maze from an input, in whichever format it is. */
#ifndef SPELUNK_MAZE_FILE_H
#define SPELUNK_MAZE_FILE_H

#include "base/run.h"
#include "maze/text.h"

/* The cells go in the run's kept heap. */
bool maze_load(spl_run *run, const char *input, Maze *maze);
/* Also gives the tidy text and the maze's place in it. A binary file has an empty text. */
bool maze_load_with_text(spl_run *run, const char *input, Maze *maze, Source *text,
                         MazeLayout *layout);

#define MAZE_END_OPTION(key, title, what)                                                          \
    {                                                                                              \
        .name = (key), .label = (title),                                                           \
        .help = "X,Y from the bottom left cell: " what ", in place of the file's.",                \
        .type = SPL_OPTION_TEXT, .initial = "", .advanced = true                                   \
    }
#define MAZE_END_OPTIONS                                                                           \
    MAZE_END_OPTION("from", "From (x,y)", "the start"),                                            \
        MAZE_END_OPTION("to", "To (x,y)", "the goal")

bool maze_apply_end_options(spl_run *run, Maze *maze);

#endif
