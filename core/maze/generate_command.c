#include "maze/generator.h"
#include "maze/survey.h"
#include "maze/text.h"

enum { GOAL_IN_CORNER, GOAL_IN_CENTRE, GOAL_ANYWHERE };

const spl_choice *const maze_goal_places[] = {
    [GOAL_IN_CORNER] = &(const spl_choice){"corner", "Far corner", "The top right cell."},
    [GOAL_IN_CENTRE] = &(const spl_choice){"centre", "Centre", "The middle cell."},
    [GOAL_ANYWHERE] = &(const spl_choice){"random", "Anywhere", "Any cell but the start."},
    NULL,
};

static const spl_option options[] = {
    {.name = "width",
     .label = "Width",
     .help = "Cells from west to east.",
     .type = SPL_OPTION_INTEGER,
     .initial = "20",
     .min = 2,
     .max = MAZE_MAX_SIDE},
    {.name = "height",
     .label = "Height",
     .help = "Cells from south to north.",
     .type = SPL_OPTION_INTEGER,
     .initial = "12",
     .min = 2,
     .max = MAZE_MAX_SIDE},
    {.name = "loops",
     .label = "Loops (%)",
     .help = "The percentage of inner walls to remove. Each makes a loop.",
     .type = SPL_OPTION_INTEGER,
     .initial = "0",
     .max = 100},
    {.name = "seed",
     .label = "Seed",
     .help = "A seed gives the same maze in every release.",
     .type = SPL_OPTION_INTEGER,
     .initial = "1",
     .max = UINT32_MAX},
    MAZE_GOAL_OPTION("corner"),
    MAZE_GENERATOR_OPTION("backtracker"),
    {.name = NULL},
};

static uint32_t place_goal(const Maze *maze, int64_t place, Random random) {
    if (place == GOAL_IN_CORNER) return maze_size(maze) - 1;
    if (place == GOAL_IN_CENTRE) return maze->height / 2 * maze->width + maze->width / 2;
    return 1 + random_below(&random, maze_size(maze) - 1);
}

static void start(spl_run *run, void *state) {
    Maze *maze = &((SurveyedMaze *)state)->maze;
    uint64_t seed = (uint64_t)run_integer(run, "seed");
    Random passages = random_seeded(seed, MAZE_STREAM_PASSAGES);
    Random loops = random_seeded(seed, MAZE_STREAM_LOOPS);
    uint32_t width = (uint32_t)run_integer(run, "width");
    uint32_t height = (uint32_t)run_integer(run, "height");
    if (!maze_create(maze, &run->kept, width, height)) return;
    const MazeGenerator *generator = (const MazeGenerator *)run_choice(run, "generator");
    if (!generator->carve(maze, &run->kept, &passages)) return;
    maze_add_loops(maze, (uint32_t)run_integer(run, "loops"), &loops);
    uint32_t goal =
        place_goal(maze, run_integer(run, "goal"), random_seeded(seed, MAZE_STREAM_GOAL));
    maze_set_goal(maze, goal, true);

    Buffer text = {.heap = &run->kept};
    MazeLayout layout = maze_default_layout(maze);
    maze_write(maze, &layout, NULL, &text);
    run_add_output(run, "maze", NULL, &text);
}

const Command maze_generate_command = {
    .info = {.name = "maze generate",
             .help = "Makes a maze from a seed, with or without loops.",
             .revision = 1},
    .outputs = (const spl_file_info[]){MAZE_OUTPUT, {.name = NULL}},
    .options = options,
    .start = start,
    SURVEYED_MAZE_RESULT,
};
