/* What the commands that give advice share: the game solved as far back as the present scores, and
 * the turn in hand solved both to win and for points. */
#ifndef SPELUNK_DICE_GAME_COACH_H
#define SPELUNK_DICE_GAME_COACH_H

#include "dice/game/advice.h"
#include "dice/game/duel.h"

enum { DICE_COACH_ROUND = 64 };

typedef struct {
    Standing standing;
    Duel duel;
    Turn turn;
    Turn for_points;
} Coach;

static inline bool coach_plays_to_win(const Coach *coach) { return coach->standing.players > 0; }

/* `standing` must have been filled in. */
bool dice_coach_start(Coach *coach, spl_run *run);
/* Solves pairs of scores while there is work. Returns whether all are solved. */
bool dice_coach_study(Coach *coach, spl_run *run);
/* Solves the turn of the standing's mover, and has it checked. */
bool dice_coach_begin_turn(Coach *coach, spl_run *run);
void dice_coach_explain(const Coach *coach, const Advice *advice, Buffer *out);

/* A command's functions, for one about a single turn whose state begins with a Coach. */
void dice_coach_advance(spl_run *run, void *state);
double dice_coach_fraction(const void *state);
/* If the run was stopped before the game was solved, the turn is played for points. */
bool dice_coach_conclude(Coach *coach, spl_run *run);

#endif
