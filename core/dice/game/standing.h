/* The game around the turns: scores, seats and the ending. */
#ifndef SPELUNK_DICE_GAME_STANDING_H
#define SPELUNK_DICE_GAME_STANDING_H

#include "dice/text.h"

enum { DICE_MAX_PLAYERS = 8, DICE_MAX_TARGET = 50 };

typedef enum { ENDING_FINAL_ROUND, ENDING_SUDDEN_DEATH } Ending;

typedef struct {
    int target;
    Ending ending;
    int players; /* 0 when one plays for points alone */
    int mover;   /* seats count from 0, in the order of play */
    int scores[DICE_MAX_PLAYERS];
} Standing;

extern const spl_choice *const dice_endings[];

#define DICE_ENDING_OPTIONS                                                                        \
    {.name = "target",                                                                             \
     .label = "Target",                                                                            \
     .help = "The score that ends the game.",                                                      \
     .type = SPL_OPTION_INTEGER,                                                                   \
     .initial = "25",                                                                              \
     .min = 1,                                                                                     \
     .max = DICE_MAX_TARGET},                                                                      \
    {                                                                                              \
        .name = "ending", .label = "Ending",                                                       \
        .help = "What happens when someone reaches the target.", .type = SPL_OPTION_CHOICE,        \
        .initial = "final-round", .choices = dice_endings                                          \
    }

#define DICE_SEAT_OPTION                                                                           \
    {                                                                                              \
        .name = "seat", .label = "Your seat", .help = "Your place in the order of play, from 1.",  \
        .type = SPL_OPTION_INTEGER, .initial = "1", .min = 1, .max = DICE_MAX_PLAYERS              \
    }

#define DICE_SCORES_OPTION                                                                         \
    {                                                                                              \
        .name = "scores", .label = "Scores",                                                       \
        .help = "Everyone's score in the order of play, as in 12,20, to play to win; none to "     \
                "play for points.",                                                                \
        .type = SPL_OPTION_TEXT, .initial = ""                                                     \
    }

/* The start of a game with the run's `target` and `ending`. */
Standing dice_new_game(const spl_run *run, int players);
/* Makes the run's `seat` the mover. */
bool dice_read_seat(spl_run *run, Standing *standing);
/* From `scores` and `seat` too. A game that would be over is refused. */
bool dice_read_standing(spl_run *run, Standing *standing);

int dice_highest_score(const Standing *standing);
/* Adds the mover's points and passes the dice on. Returns whether the game goes on. */
bool dice_bank(Standing *standing, int points);
/* `scores`, and `goal`: "points", "win", or "win-heuristic" for three or more players. */
void dice_put_standing(Json *json, const Standing *standing);

#endif
