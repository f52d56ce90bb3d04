#include "base/tournament.h"
#include "dice/memo/cache.h"
#include "dice/rules.h"

static const spl_option options[] = {
    {.name = "heats",
     .label = "Most dice",
     .help = "The number of dice in the last heat.",
     .type = SPL_OPTION_INTEGER,
     .initial = "8",
     .min = 1,
     .max = DICE_MAX},
    TOURNAMENT_EFFORT_OPTION("10000000"),
    TOURNAMENT_ENTRANTS_OPTION(dice_caches),
    {.name = NULL},
};

static const TournamentRules rules = {
    .contest = "dice solve",
    .entry = "cache",
    .varies = "dice",
    .measures = {{"calls", "Calls", false}, {"repeats", "Repeated work", false}},
};

static void start(spl_run *run, void *state) { tournament_start(run, state, &rules); }

const Command dice_race_command = {
    .info = {.name = "dice race",
             .help = "Runs every cache with one die, two dice and so on, and ranks them.",
             .work_unit = "call",
             .revision = 1},
    .options = options,
    .start = start,
    TOURNAMENT_COMMAND(1 << 18),
};
