#include "base/tournament.h"
#include "mine/solver.h"

static const spl_option options[] = {
    TOURNAMENT_SEEDS_OPTION("20"),
    {.name = "boosters",
     .label = "Boosters",
     .help = "How many items to scatter, spawn points included.",
     .type = SPL_OPTION_INTEGER,
     .initial = "6",
     .min = 0,
     .max = 1000},
    {.name = "width",
     .label = "Width",
     .help = "Cells from west to east.",
     .type = SPL_OPTION_INTEGER,
     .initial = "40",
     .min = 1,
     .max = 400},
    {.name = "height",
     .label = "Height",
     .help = "Cells from south to north.",
     .type = SPL_OPTION_INTEGER,
     .initial = "30",
     .min = 1,
     .max = 400},
    TOURNAMENT_EFFORT_OPTION("2000000"),
    TOURNAMENT_ENTRANTS_OPTION(mine_algorithms),
    {.name = NULL},
};

static const TournamentRules rules = {
    .contest = "mine solve",
    .entry = "algorithm",
    .generator = "mine random",
    .success = "\"steps\":",
    .measures = {{"steps", "Steps", false}, {"start_steps", "First solution", false}},
};

static void start(spl_run *run, void *state) { tournament_start(run, state, &rules); }

const Command mine_race_command = {
    .info = {.name = "mine race",
             .help = "Runs every solver on the mines of many seeds, and ranks them.",
             .work_unit = "cell",
             .revision = 1},
    .options = options,
    .start = start,
    TOURNAMENT_COMMAND(1 << 19),
};
