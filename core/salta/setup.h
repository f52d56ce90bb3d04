/* The inputs and options that Salta's commands share. */
#ifndef SPELUNK_SALTA_SETUP_H
#define SPELUNK_SALTA_SETUP_H

#include "base/run.h"
#include "salta/think/judge.h"

enum { SALTA_USUAL_ALLOWANCE = 500000, SALTA_USUAL_DEPTH = 6 };

#define SALTA_MOST_WORK 1000000000000

#define SALTA_GAME_OPTIONS                                                                         \
    {.name = "position",                                                                           \
     .label = "Position",                                                                          \
     .help = "In place of a game: start, solo, or the squares and the side to move.",              \
     .type = SPL_OPTION_TEXT,                                                                      \
     .initial = ""},                                                                               \
    {                                                                                              \
        .name = "moves", .label = "Moves",                                                         \
        .help = "Moves to add to the game or position, such as 'c3-d4 b8-a7'.",                    \
        .type = SPL_OPTION_TEXT, .initial = ""                                                     \
    }

#define SALTA_THINKING_OPTIONS                                                                     \
    {.name = "stop",                                                                               \
     .label = "When to stop",                                                                      \
     .help = "When the engine stops thinking.",                                                    \
     .type = SPL_OPTION_CHOICE,                                                                    \
     .initial = "satisfaction",                                                                    \
     .choices = salta_stop_rules},                                                                 \
        {.name = "allowance",                                                                      \
         .label = "Allowance",                                                                     \
         .help = "Nodes for a move; 0 for 500,000 (about 50 ms) unless another limit is given.",   \
         .type = SPL_OPTION_INTEGER,                                                               \
         .initial = "0",                                                                           \
         .max = SALTA_MOST_WORK},                                                                  \
    {                                                                                              \
        .name = "depth", .label = "Depth",                                                         \
        .help = "The last depth to search; 0 for no limit, or for 6 with --stop depth.",           \
        .type = SPL_OPTION_INTEGER, .initial = "0", .max = SALTA_MAX_DEPTH                         \
    }

extern const spl_file_info salta_game_inputs[];
extern const spl_choice salta_by_satisfaction, salta_by_schedule, salta_by_depth;
extern const spl_choice *const salta_stop_rules[];

/* From the input `game` or the option `position`, and then the option `moves`. */
bool salta_setup_game(spl_run *run, SaltaGame *game);
/* `limited` if the run's own budget is to take the place of the usual allowance. */
SaltaStyle salta_setup_style(const spl_run *run, SaltaStopRule rule, bool limited);
SaltaJudge *salta_setup_judge(spl_run *run);
/* Records an internal error if the checker has named a rule. */
bool salta_verified(spl_run *run, const char *broken_rule);

#endif
