#include "maze/file.h"
#include "maze/survey.h"

static void start(spl_run *run, void *state) {
    Maze *maze = &((SurveyedMaze *)state)->maze;
    if (maze_load(run, "maze", maze)) maze_apply_end_options(run, maze);
}

const Command maze_inspect_command = {
    .info = {.name = "maze inspect",
             .help = "Gives a maze's size, loops and shortest path.",
             .revision = 1},
    .inputs = (const spl_file_info[]){MAZE_INPUT, {.name = NULL}},
    .options = (const spl_option[]){MAZE_END_OPTIONS, {.name = NULL}},
    .start = start,
    SURVEYED_MAZE_RESULT,
};
