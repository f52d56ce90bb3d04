#include "base/tournament.h"
#include "maze/farm/farm.h"

static const spl_option options[] = {
    TOURNAMENT_SEEDS_OPTION("20"),
    {.name = "size",
     .label = "Size",
     .help = "Cells along each side.",
     .type = SPL_OPTION_INTEGER,
     .initial = "16",
     .min = 1,
     .max = FARM_MAX_SIDE},
    {.name = "relocations",
     .label = "Relocations",
     .help = "How often the treasure moves.",
     .type = SPL_OPTION_INTEGER,
     .initial = "100",
     .min = 0,
     .max = FIELD_MAX_RELOCATIONS},
    FIELD_RATE_OPTION,
    MAZE_GENERATOR_OPTION("corner-backtracker"),
    TOURNAMENT_ENTRANTS_OPTION(farm_strategies),
    {.name = NULL},
};

static const TournamentRules rules = {
    .contest = "maze farm",
    .entry = "strategy",
    .measures = {{"ticks", "Ticks", false}, {"moves", "Moves", false}},
};

static void start(spl_run *run, void *state) { tournament_start(run, state, &rules); }

const Command maze_farm_race_command = {
    .info = {.name = "maze farm-race",
             .help = "Runs every farming strategy on the mazes of many seeds, and ranks them.",
             .work_unit = "step",
             .revision = 1},
    .options = options,
    .start = start,
    TOURNAMENT_COMMAND(1 << 11),
};
