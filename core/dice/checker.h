/* Plays a solved turn forwards through every roll, by the rules and with chances of its own. That
 * gives the distribution of the score, which must bear out what the solver claimed. */
#ifndef SPELUNK_DICE_CHECKER_H
#define SPELUNK_DICE_CHECKER_H

#include "dice/turn.h"

typedef struct {
    double of[DICE_SCORES];
} Distribution;

/* From `held`, rolling or stopping as told and then playing as `turn` says. Records an error if
 * `claim` is wrong. */
bool dice_check_turn(const Turn *turn, Hand held, bool rolls, const Outlook *claim, Heap *heap,
                     Distribution *scores);
/* The same, for the solver's claim about the whole turn. */
bool dice_check_whole_turn(const Turn *turn, Heap *heap, Distribution *scores);
/* Records an error unless two ways of working something out agree. */
bool dice_check_equal(double claimed, double found, spl_error *error);

/* In how many ways the sides of the dice can show this roll. A die has two rays. */
double dice_ways_to_roll(Hand roll);
double dice_expected_payoff(const Distribution *scores, const Payoff *payoff);

#endif
