#include "base/tournament.h"
#include "geode/settings.h"

static const spl_option options[] = {
    TOURNAMENT_SEEDS_OPTION("30"),
    GEODE_MINUTES_OPTION,
    TOURNAMENT_EFFORT_OPTION("100000000"),
    TOURNAMENT_ENTRANTS_OPTION(geode_algorithm_choices),
    {.name = NULL},
};

static const TournamentRules rules = {
    .contest = "geode solve",
    .entry = "algorithm",
    .generator = "geode generate",
    .fixed = {"count", "1"},
    .measures = {{"geodes", "Geodes", true}, {"nodes", "Nodes", false}},
};

static void start(spl_run *run, void *state) { tournament_start(run, state, &rules); }

const Command geode_race_command = {
    .info = {.name = "geode race",
             .help = "Runs every algorithm on the blueprints of many seeds, and ranks them.",
             .work_unit = "step",
             .revision = 1},
    .options = options,
    .start = start,
    TOURNAMENT_COMMAND(GEODE_ROUND),
};
