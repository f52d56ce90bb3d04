#include "base/tournament.h"
#include "maze/algorithm.h"
#include "maze/generator.h"

static const spl_option options[] = {
    TOURNAMENT_SEEDS_OPTION("100"),
    {.name = "loops",
     .label = "Loops (%)",
     .help = "The percentage of inner walls to remove. Each makes a loop.",
     .type = SPL_OPTION_INTEGER,
     .initial = "5",
     .min = 0,
     .max = 100},
    {.name = "width",
     .label = "Width",
     .help = "Cells from west to east.",
     .type = SPL_OPTION_INTEGER,
     .initial = "20",
     .min = 2,
     .max = 256},
    {.name = "height",
     .label = "Height",
     .help = "Cells from south to north.",
     .type = SPL_OPTION_INTEGER,
     .initial = "12",
     .min = 2,
     .max = 256},
    MAZE_GOAL_OPTION("centre"),
    MAZE_GENERATOR_OPTION("backtracker"),
    TOURNAMENT_ENTRANTS_OPTION(maze_algorithms),
    {.name = NULL},
};

static const TournamentRules rules = {
    .contest = "maze solve",
    .entry = "algorithm",
    .generator = "maze generate",
    .success = "\"outcome\":\"found\"",
    .measures = {{"moves", "Moves", false}, {"visited", "Cells visited", false}},
};

static void start(spl_run *run, void *state) { tournament_start(run, state, &rules); }

const Command maze_race_command = {
    .info = {.name = "maze race",
             .help = "Runs every algorithm on the mazes of many seeds, and ranks them.",
             .work_unit = "step",
             .revision = 1},
    .options = options,
    .start = start,
    TOURNAMENT_COMMAND(1 << 16),
};
