/* Best play for one turn, whatever each final score is worth: expectimax from the last die back. */
#ifndef SPELUNK_DICE_TURN_H
#define SPELUNK_DICE_TURN_H

#include "dice/odds.h"

/* What each final score is worth: itself, or the chance of winning that it leaves. */
typedef struct {
    double of[DICE_SCORES];
} Payoff;

typedef struct {
    double value; /* the expected payoff */
    double mean;  /* the expected score */
    double zero;  /* the chance of scoring nothing, busts included */
    double bust;
} Outlook;

typedef struct {
    Outlook offered; /* with these tanks set aside, and the other dice of the roll yet unseen */
    Outlook best;    /* with the choice between rolling and stopping to make */
    bool rolls;
} Verdict;

typedef struct {
    const Odds *odds;
    Payoff payoff;
    size_t settled; /* how many of the odds' spots have a verdict */
    Verdict *verdicts;
} Turn;

/* Sums in another order differ by less than this, so values this close are a tie. */
#define DICE_TIE 1e-12

Payoff dice_payoff_of_points(void);

bool dice_turn_create(Turn *turn, Heap *heap, const Odds *odds);
void dice_turn_begin(Turn *turn, const Payoff *payoff);
/* Gives the next spot its verdict. */
Spot dice_turn_settle(Turn *turn);
void dice_turn_solve(Turn *turn, const Payoff *payoff);

static inline bool dice_turn_solved(const Turn *turn) {
    return turn->settled == turn->odds->spots.count;
}

static inline const Verdict *dice_verdict(const Turn *turn, Spot spot) {
    return &turn->verdicts[spot_index(spot)];
}

Outlook dice_outlook_of_stopping(const Turn *turn, Spot spot);
/* Some dice must be left. */
Outlook dice_outlook_of_rolling(const Turn *turn, Spot spot);

/* Ties go to the higher mean, then to the lower chance of nothing, then to that of a bust. */
static inline bool dice_prefers(const Outlook *one, const Outlook *other) {
    double lead = one->value - other->value;
    if (lead > DICE_TIE || lead < -DICE_TIE) return lead > 0;
    lead = one->mean - other->mean;
    if (lead > DICE_TIE || lead < -DICE_TIE) return lead > 0;
    lead = other->zero - one->zero;
    if (lead > DICE_TIE || lead < -DICE_TIE) return lead > 0;
    return other->bust - one->bust > DICE_TIE;
}

#endif
