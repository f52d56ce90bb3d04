/* A turn that scores leads to a higher pair, which is solved already. But two blank turns bring the
 * same pair back, so its two chances depend on each other, and are found by the secant method. */
#include "dice/game/duel.h"

enum {
    BATCH = SWEEP_LANES / DUEL_SEATS,
    /* After these many tries plain repetition takes over, which is slower but cannot fail. */
    SECANT_TRIES = 12,
    MOST_TRIES = 400,
};

#define SETTLED 1e-11
#define STEEPEST 0.99

static void solve_chases(Duel *duel) {
    for (int first = 0; first < DICE_SCORES; first += SWEEP_LANES) {
        Payoff payoffs[SWEEP_LANES] = {0};
        for (int i = 0; i < SWEEP_LANES; i++) {
            for (int points = first + i; points < DICE_SCORES; points++) {
                payoffs[i].of[points] = points == first + i ? 0.5 : 1;
            }
        }
        DiceLanes wins = dice_sweep(&duel->sweep, payoffs);
        for (int i = 0; i < SWEEP_LANES && first + i < DICE_SCORES; i++)
            duel->chase[first + i] = wins.in[i];
    }
}

/* Of the players who are ever the earlier, or ever the later, of two. */
static int lowest_score(const Standing *standing, int first_seat) {
    int lowest = standing->target;
    /* In the last round no pair is needed. */
    if (dice_highest_score(standing) >= lowest) return lowest;
    for (int i = 0; i < standing->players - 1; i++) {
        if (standing->scores[first_seat + i] < lowest) lowest = standing->scores[first_seat + i];
    }
    return lowest;
}

bool dice_duel_create(Duel *duel, spl_run *run, const Odds *odds, const Standing *standing) {
    int target = standing->target;
    Pair lowest = {{lowest_score(standing, 0), lowest_score(standing, 1)}};
    *duel = (Duel){.target = target,
                   .ending = standing->ending,
                   .lowest = lowest,
                   .next = {{target - 1, target - 1}},
                   .pair_count = (target - lowest.scores[0]) * (target - lowest.scores[1])};
    if (standing->players == 0) return true;
    duel->chances = HEAP_NEW(&run->heap, Chances, (size_t)target * (size_t)target);
    if (!duel->chances || !dice_sweep_create(&duel->sweep, &run->kept, odds)) return false;
    if (duel->ending == ENDING_FINAL_ROUND) solve_chases(duel);
    return true;
}

/* The search for one pair's chances. */
typedef struct {
    Chances *guess;
    Payoff *payoffs;
    double blank_was_worth[DUEL_SEATS];
    double turn_was_worth[DUEL_SEATS];
    bool settled;
} Search;

/* Neighbours with higher scores are solved, and the chances change smoothly. */
static Chances first_guess(const Duel *duel, Pair pair) {
    int a = pair.scores[0];
    int b = pair.scores[1];
    int last = duel->target - 1;
    if (a == last && b == last) return (Chances){{0.5, 0.5}, {0, 0}};
    Chances guess = *dice_chances_at(duel, (Pair){{a + (a < last), b + (b < last)}});
    for (int seat = 0; a < last && b < last && seat < DUEL_SEATS; seat++) {
        guess.wins[seat] = dice_chances_at(duel, (Pair){{a + 1, b}})->wins[seat] +
                           dice_chances_at(duel, (Pair){{a, b + 1}})->wins[seat] - guess.wins[seat];
    }
    return guess;
}

static double within(double value, double least, double most) {
    if (value < least) return least;
    return value > most ? most : value;
}

static bool is_small(double value) { return value < SETTLED && value > -SETTLED; }

/* Takes what each seat's turn is worth, given the guess, and makes a better guess. */
static void improve(Search *search, const double *worth, int tries) {
    Chances *guess = search->guess;
    double errors[DUEL_SEATS];
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        double blank = search->payoffs[seat].of[0];
        double moved = blank - search->blank_was_worth[seat];
        if (tries >= SECANT_TRIES) {
            guess->blanks[seat] = 0;
        } else if (tries > 0 && !is_small(moved)) {
            guess->blanks[seat] =
                within((worth[seat] - search->turn_was_worth[seat]) / moved, 0, STEEPEST);
        }
        search->blank_was_worth[seat] = blank;
        search->turn_was_worth[seat] = worth[seat];
        errors[seat] = worth[seat] - guess->wins[seat];
    }
    search->settled = is_small(errors[0]) && is_small(errors[1]);
    double leaves = 1 - guess->blanks[0] * guess->blanks[1];
    for (int seat = 0; seat < DUEL_SEATS; seat++) {
        double change = (errors[seat] - guess->blanks[seat] * errors[1 - seat]) / leaves;
        guess->wins[seat] = within(guess->wins[seat] + change, 0, 1);
    }
}

static void solve_pairs(Duel *duel, const Pair *pairs, size_t count) {
    Payoff payoffs[SWEEP_LANES] = {0};
    Search searches[BATCH];
    for (size_t i = 0; i < count; i++) {
        searches[i] = (Search){.guess = &duel->chances[dice_pair_index(duel, pairs[i])],
                               .payoffs = &payoffs[DUEL_SEATS * i]};
        *searches[i].guess = first_guess(duel, pairs[i]);
    }
    bool settled = false;
    for (int tries = 0; !settled && tries < MOST_TRIES; tries++) {
        for (size_t lane = 0; lane < DUEL_SEATS * count; lane++) {
            Standing standing =
                dice_standing_at(duel, pairs[lane / DUEL_SEATS], (int)(lane % DUEL_SEATS));
            payoffs[lane] = dice_payoff(duel, &standing);
        }
        DiceLanes worth = dice_sweep(&duel->sweep, payoffs);
        settled = true;
        /* A settled pair is left alone, so that its bits do not depend on its company. */
        for (size_t i = 0; i < count; i++) {
            if (!searches[i].settled) improve(&searches[i], &worth.in[DUEL_SEATS * i], tries);
            settled = settled && searches[i].settled;
        }
    }
}

/* Pairs with the same total do not lead to each other, so they can be solved together. */
static bool step_along_diagonal(const Duel *duel, Pair *pair) {
    if (pair->scores[0] == duel->lowest.scores[0] || pair->scores[1] == duel->target - 1)
        return false;
    pair->scores[0]--;
    pair->scores[1]++;
    return true;
}

Pair dice_duel_step(Duel *duel) {
    Pair pair = duel->next;
    if (duel->ready == 0) {
        Pair pairs[BATCH];
        Pair along = pair;
        do pairs[duel->ready++] = along;
        while (duel->ready < BATCH && step_along_diagonal(duel, &along));
        solve_pairs(duel, pairs, (size_t)duel->ready);
    }
    duel->ready--;
    duel->solved++;
    if (!step_along_diagonal(duel, &duel->next)) {
        int total = pair.scores[0] + pair.scores[1] - 1;
        int first = total - duel->lowest.scores[1];
        if (first >= duel->target) first = duel->target - 1;
        duel->next = (Pair){{first, total - first}};
    }
    return pair;
}
