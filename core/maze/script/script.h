/* What `maze run` and `maze test` have in common. */
#ifndef SPELUNK_MAZE_SCRIPT_SCRIPT_H
#define SPELUNK_MAZE_SCRIPT_SCRIPT_H

#include "maze/script/game.h"

#define SCRIPT_INPUTS                                                                              \
    {.name = "script",                                                                             \
     .label = "Script",                                                                            \
     .help = "A program in the language of The Farmer Was Replaced.",                              \
     .extension = ".py"},                                                                          \
    {                                                                                              \
        .name = "modules", .label = "Modules",                                                     \
        .help = "Files that it may import. The command line finds those beside the script.",       \
        .extension = ".py", .optional = true, .many = true                                         \
    }

/* The generator is that of `maze farm`, so that a seed gives both the same maze. */
#define SCRIPT_GAME_OPTIONS                                                                        \
    FIELD_RATE_OPTION, MAZE_GENERATOR_OPTION("corner-backtracker"),                                \
        {.name = "level",                                                                          \
         .label = "Maze upgrade level",                                                            \
         .help = "What num_unlocked(Unlocks.Mazes) gives. Each level doubles the gold, and the "   \
                 "substance that a maze takes.",                                                   \
         .type = SPL_OPTION_INTEGER,                                                               \
         .initial = "1",                                                                           \
         .min = 1,                                                                                 \
         .max = 6,                                                                                 \
         .advanced = true},                                                                        \
    {                                                                                              \
        .name = "old-measure", .label = "Old measure()",                                           \
        .help =                                                                                    \
            "On the treasure, measure() gives where it will go next, as before September 2025.",   \
        .type = SPL_OPTION_FLAG, .initial = "false", .advanced = true                              \
    }

#define SCRIPT_MOST_TICKS 10000000000

/* Compiles the inputs into the run's kept heap. NULL on failure. */
const FarmerProgram *script_load(spl_run *run);
/* From those options, and size, loops, treasures, ticks and seed. */
GameRules script_rules(const spl_run *run);
/* With its file's name, or null. */
void script_put_fault(Json *json, const spl_error *fault);

/* The state of `maze run`. */
typedef struct {
    Game game;
    FarmerMark before; /* the last step */
} ScriptRun;

extern const Query script_queries[];

#endif
