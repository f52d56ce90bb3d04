/* `PUZZLE race`: every algorithm of a command on the same heats, each of which is one seed. A
 * puzzle says what is raced and measured; the heats are child runs of its own commands. */
#ifndef SPELUNK_BASE_TOURNAMENT_H
#define SPELUNK_BASE_TOURNAMENT_H

#include "base/nested.h"

enum { TOURNAMENT_MEASURES = 2, TOURNAMENT_MOST_ENTRANTS = 16, TOURNAMENT_MOST_HEATS = 1000 };

typedef struct {
    const char *key; /* in the contest's report */
    const char *label;
    bool more_is_better;
} TournamentMeasure;

/* The race's other options go to the generator if it has one of that name, or else to the contest.
 * `effort` is the contest's `work`. */
typedef struct {
    const char *contest;
    const char *entry;     /* its option that names an algorithm */
    const char *generator; /* makes its main input; NULL if it needs none */
    const char *varies;    /* the option that tells heats apart; NULL for `seed` */
    const char *fixed[4];  /* further options: name, value */
    const char *success;   /* what a solved heat's report holds; NULL if any that ended is solved */
    TournamentMeasure
        measures[TOURNAMENT_MEASURES]; /* the first decides, and the second breaks ties */
} TournamentRules;

typedef struct {
    bool solved;
    double values[TOURNAMENT_MEASURES];
} TournamentResult;

typedef struct {
    const TournamentRules *rules;
    const spl_choice *entrants[TOURNAMENT_MOST_ENTRANTS];
    uint32_t entrant_count;
    uint32_t heats;
    uint64_t first_heat;       /* the value of the option that varies */
    TournamentResult *results; /* by heat, then by entrant */
    uint32_t heats_run;        /* by every entrant */
    uint32_t runner;           /* the entrant whose turn it is */
    spl_run *maker;            /* the finished generator of this heat */
    spl_run *child;
} Tournament;

void tournament_start(spl_run *run, Tournament *tournament, const TournamentRules *rules);
void tournament_advance(spl_run *run, void *state);
double tournament_fraction(const void *state);
void tournament_report(const spl_run *run, const void *state, Json *json);
void tournament_summarise(const spl_run *run, const void *state, Buffer *out);
extern const Query tournament_queries[];

/* Calls `take` with each option that the command gets in every heat. */
typedef void TakeOption(void *context, const char *name, const char *value);
void tournament_pass_options(const spl_run *run, const TournamentRules *rules, const char *command,
                             TakeOption *take, void *context);

// clang-format off
#define TOURNAMENT_ENTRANTS_OPTION(algorithms) \
    {.name = "entrants", .label = "Only these", .type = SPL_OPTION_SET, .initial = "", \
     .choices = (algorithms), .advanced = true, .help = "Who takes part; all, if none is named."}

#define TOURNAMENT_SEEDS_OPTION(usual) \
    {.name = "heats", .label = "Seeds", .type = SPL_OPTION_INTEGER, .initial = (usual), \
     .min = 1, .max = TOURNAMENT_MOST_HEATS, .help = "How many seeds to try, from the seed on."}

#define TOURNAMENT_EFFORT_OPTION(usual) \
    {.name = "effort", .label = "Work per run", .type = SPL_OPTION_INTEGER, .initial = (usual), \
     .max = 1000000000000000, .help = "The work limit of each run; 0 for none."}

/* `work` is some milliseconds' worth of the contest's. */
#define TOURNAMENT_COMMAND(work) \
    .queries = tournament_queries, .searches = true, .round = (work), \
    .state_size = sizeof(Tournament), .advance = tournament_advance, \
    .fraction = tournament_fraction, .report = tournament_report, .summarise = tournament_summarise
// clang-format on

#endif
