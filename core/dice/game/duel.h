/* Two players who both play to win, solved from the last pair of scores back. */
#ifndef SPELUNK_DICE_GAME_DUEL_H
#define SPELUNK_DICE_GAME_DUEL_H

#include "dice/game/standing.h"
#include "dice/game/sweep.h"

enum { DUEL_SEATS = 2 };

typedef struct {
    int scores[DUEL_SEATS];
} Pair;

/* By seat, for the player who is about to start a turn at one pair of scores. */
typedef struct {
    double wins[DUEL_SEATS];
    double blanks[DUEL_SEATS]; /* about the chance that the turn scores nothing */
} Chances;

typedef struct {
    int target;
    Ending ending;
    Pair lowest; /* scores only rise, so nothing below the present ones is needed */
    Sweep sweep;
    Chances *chances;
    double chase[DICE_SCORES]; /* the chance of winning with one last turn, by the points behind */
    Pair next;
    int ready; /* pairs from `next` on that are solved already, since a sweep takes several */
    int solved;
    int pair_count;
} Duel;

/* For the rest of this game. For one with no players there is nothing to solve. */
bool dice_duel_create(Duel *duel, spl_run *run, const Odds *odds, const Standing *standing);
/* Solves the next pair. Pairs with higher scores come first. */
Pair dice_duel_step(Duel *duel);

static inline bool dice_duel_solved(const Duel *duel) { return duel->solved == duel->pair_count; }

static inline int dice_pair_index(const Duel *duel, Pair pair) {
    return pair.scores[0] * duel->target + pair.scores[1];
}

static inline const Chances *dice_chances_at(const Duel *duel, Pair pair) {
    return &duel->chances[dice_pair_index(duel, pair)];
}

Standing dice_standing_at(const Duel *duel, Pair pair, int mover);

/* The mover's chance of winning after each score of this turn. It is exact for two players. For
 * more it is a heuristic made of the duels with each rival; for none it is the points. */
Payoff dice_payoff(const Duel *duel, const Standing *standing);

#endif
