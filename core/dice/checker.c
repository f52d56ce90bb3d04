#include "dice/checker.h"

#define TOLERANCE 1e-9

/* The chance of passing through a spot. */
typedef struct {
    double chosen;  /* just after a choice */
    double offered; /* within a roll, with its tanks set aside */
} Flow;

typedef struct {
    const Turn *turn;
    Flow *flows;
    Distribution scores;
    double bust;
} Replay;

static const double factorials[DICE_MAX + 1] = {1.,
                                                1.,
                                                2.,
                                                6.,
                                                24.,
                                                120.,
                                                720.,
                                                5040.,
                                                40320.,
                                                362880.,
                                                3628800.,
                                                39916800.,
                                                479001600.,
                                                6227020800.,
                                                87178291200.,
                                                1307674368000.,
                                                20922789888000.,
                                                355687428096000.,
                                                6402373705728000.,
                                                121645100408832000.,
                                                2432902008176640000.};

double dice_ways_to_roll(Hand roll) {
    double repeats = 1;
    for (Face face = FACE_TANK; face < FACE_COUNT; face++)
        repeats *= factorials[hand_count(roll, face)];
    return factorials[hand_size(roll)] / repeats * (double)(1U << hand_count(roll, FACE_RAY));
}

double dice_expected_payoff(const Distribution *scores, const Payoff *payoff) {
    double sum = 0;
    for (int score = 0; score < DICE_SCORES; score++) sum += scores->of[score] * payoff->of[score];
    return sum;
}

static Flow *flow_of(Replay *replay, Hand hand) {
    return &replay->flows[spot_index(spot_of(hand))];
}

static void end_turn(Replay *replay, Hand held, double chance) {
    replay->scores.of[hand_score(held)] += chance;
    if (hand_is_bust(held)) replay->bust += chance;
}

static void roll_tanks(Replay *replay, Hand held, double chance) {
    int left = replay->turn->odds->dice - hand_size(held);
    double share = chance * factorials[left] / dice_power(6, left);
    for (int others = 0; others <= left; others++, share *= 5) {
        flow_of(replay, hand_plus(held, FACE_TANK, left - others))->offered +=
            share / (factorials[others] * factorials[left - others]);
    }
}

/* Where taking each number of each face leads: a spot's index, or 0 if that cannot be taken. */
typedef struct {
    int16_t leads[FACE_COUNT][DICE_MAX + 1];
} Menu;

static Menu menu_of(Hand held, int left) {
    Menu menu = {0};
    for (Face face = FACE_RAY; face < FACE_COUNT; face++) {
        for (int count = 1; count <= left && hand_can_take(held, hand_of(face, count), face);
             count++) {
            menu.leads[face][count] = (int16_t)spot_index(spot_of(hand_plus(held, face, count)));
        }
    }
    return menu;
}

static int pick(const Verdict *verdicts, const Menu *menu, Hand roll) {
    int best = 0;
    for (Face face = FACE_RAY; face < FACE_COUNT; face++) {
        int lead = menu->leads[face][hand_count(roll, face)];
        if (lead > 0 && (best == 0 || dice_prefers(&verdicts[lead].best, &verdicts[best].best)))
            best = lead;
    }
    return best;
}

static void roll_others(Replay *replay, Hand held, double chance) {
    int left = replay->turn->odds->dice - hand_size(held);
    if (hand_is_bust(hand_plus(held, FACE_RAY, left))) {
        end_turn(replay, held, chance);
        return;
    }
    Menu menu = menu_of(held, left);
    double each_way = chance / dice_power(5, left);
    Hand roll = hand_of(FACE_RAY, left);
    do {
        double share = each_way * dice_ways_to_roll(roll);
        int lead = pick(replay->turn->verdicts, &menu, roll);
        if (lead == 0) end_turn(replay, held, share);
        else replay->flows[lead].chosen += share;
    } while (hand_next_roll(&roll, FACE_RAY));
}

static void play_out(Replay *replay) {
    const Odds *odds = replay->turn->odds;
    for (size_t i = odds->spots.count; i-- > 0;) {
        Spot spot = odds->spots.items[i];
        const Flow *flow = &replay->flows[spot_index(spot)];
        if (flow->chosen > 0) {
            if (dice_verdict(replay->turn, spot)->rolls)
                roll_tanks(replay, spot_hand(spot), flow->chosen);
            else end_turn(replay, spot_hand(spot), flow->chosen);
        }
        if (flow->offered > 0) roll_others(replay, spot_hand(spot), flow->offered);
    }
}

bool dice_check_equal(double claimed, double found, spl_error *error) {
    return (claimed - found < TOLERANCE && found - claimed < TOLERANCE) ||
           error_set(error, SPL_ERROR_INTERNAL,
                     "the checker found %.12f where the solver has %.12f", found, claimed);
}

bool dice_check_turn(const Turn *turn, Hand held, bool rolls, const Outlook *claim, Heap *heap,
                     Distribution *scores) {
    size_t count = (size_t)spot_index_count(turn->odds->dice);
    Replay replay = {.turn = turn, .flows = HEAP_NEW(heap, Flow, count)};
    if (!replay.flows) return false;
    if (rolls) roll_tanks(&replay, held, 1);
    else end_turn(&replay, held, 1);
    play_out(&replay);
    heap_free(heap, replay.flows);

    *scores = replay.scores;
    Payoff points = dice_payoff_of_points();
    spl_error *error = heap->memory->error;
    return dice_check_equal(claim->value, dice_expected_payoff(scores, &turn->payoff), error) &&
           dice_check_equal(claim->mean, dice_expected_payoff(scores, &points), error) &&
           dice_check_equal(claim->zero, scores->of[0], error) &&
           dice_check_equal(claim->bust, replay.bust, error);
}

bool dice_check_whole_turn(const Turn *turn, Heap *heap, Distribution *scores) {
    const Outlook *claim = &dice_verdict(turn, (Spot){0})->best;
    return dice_check_turn(turn, (Hand){0}, true, claim, heap, scores);
}
