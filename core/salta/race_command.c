#include "base/tournament.h"
#include "salta/match.h"
#include "salta/setup.h"

static const spl_option options[] = {
    TOURNAMENT_SEEDS_OPTION("10"),
    {.name = "allowance",
     .label = "Allowance",
     .help = "Nodes for a move.",
     .type = SPL_OPTION_INTEGER,
     .initial = "2000",
     .min = 1,
     .max = SALTA_MOST_WORK},
    {.name = "second",
     .label = "Opponent",
     .help = "Whom each plays, once with either colour.",
     .type = SPL_OPTION_CHOICE,
     .initial = "two-ply",
     .choices = salta_players},
    {.name = "depth",
     .label = "Depth",
     .help = "How deep the fixed-depth player searches.",
     .type = SPL_OPTION_INTEGER,
     .initial = "3",
     .min = 1,
     .max = SALTA_MAX_DEPTH},
    TOURNAMENT_ENTRANTS_OPTION(salta_players),
    {.name = NULL},
};

static const TournamentRules rules = {
    .contest = "salta match",
    .entry = "first",
    .fixed = {"games", "2", "count", "20000"},
    .measures = {{"score", "Score", true}, {"lead_least", "Proved lead", true}},
};

static void start(spl_run *run, void *state) { tournament_start(run, state, &rules); }

const Command salta_race_command = {
    .info =
        {.name = "salta race",
         .help =
             "Has every player meet one opponent in the openings of many seeds, and ranks them.",
         .work_unit = "node",
         .revision = 1},
    .options = options,
    .start = start,
    TOURNAMENT_COMMAND(1 << 18),
};
