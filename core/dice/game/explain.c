/* The one sentence of why. It sets the best choice against the best that is really worse. */
#include "base/scanner.h"
#include "dice/game/advice.h"

#include <string.h>

/* A smaller difference in the chance of a bust is not worth naming as the reason. */
#define TELLING_RISK 0.03

static Words group_of(const Advice *advice, const Choice *choice) {
    return dice_group((Face)choice->move, hand_count(advice->rolled, (Face)choice->move));
}

/* "wins 12.5%, against 14.0%" */
static Words chance_against(const Choice *choice, const Choice *other) {
    Words own = dice_percent(choice->outlook.value);
    Words others = dice_percent(other->outlook.value);
    if (strcmp(own.text, others.text) != 0)
        return dice_words("wins %s, against %s", own.text, others.text);
    return dice_words("wins a shade %s often",
                      choice->outlook.value > other->outlook.value ? "more" : "less");
}

static void explain_taking(const Advice *advice, const Choice *other, Buffer *out) {
    const Choice *best = &advice->choices[0];
    Words rival = group_of(advice, other);
    Words risk = dice_percent(best->outlook.bust);
    Words rivals_risk = dice_percent(other->outlook.bust);
    double added_risk = best->outlook.bust - other->outlook.bust;

    int more_earthlings = hand_earthlings(best->held) - hand_earthlings(other->held);
    if (hand_kinds(best->held) == DICE_KINDS && hand_kinds(other->held) < DICE_KINDS) {
        buffer_format(out, "that completes the set, for a bonus of %d", DICE_BONUS);
    } else if (added_risk < -TELLING_RISK) {
        buffer_format(out, "the risk of a bust is %s, against %s with %s", risk.text,
                      rivals_risk.text, rival.text);
    } else if (added_risk > TELLING_RISK) {
        buffer_format(
            out, "it busts more often than %s (%s against %s), but scores enough to pay for it",
            rival.text, risk.text, rivals_risk.text);
    } else if (more_earthlings > 0) {
        buffer_format(out, "that is %d more earthling%s than with %s, at about the same risk",
                      more_earthlings, more_earthlings == 1 ? "" : "s", rival.text);
    } else if (best->move == (Move)FACE_RAY) {
        buffer_format(out, "that adds cover, and leaves the %s to be taken from a later roll",
                      dice_face_plural((Face)other->move));
    } else {
        buffer_format(out, "that leaves %d more to roll than %s would", -more_earthlings,
                      rival.text);
    }
}

static void explain_rolling(const Advice *advice, bool to_win, Buffer *out) {
    const Choice *rolling = dice_find_choice(advice, MOVE_ROLL);
    const Choice *stopping = dice_find_choice(advice, MOVE_STOP);
    bool rolls = rolling == &advice->choices[0];
    Words risk = dice_percent(rolling->outlook.bust);
    if (spot_is_doomed(spot_of(advice->held), hand_size(advice->held) + advice->left)) {
        buffer_text(out, "too few dice are left to match the tanks");
    } else if (rolls && hand_score(advice->held) == 0) {
        buffer_text(out, hand_is_bust(advice->held) ? "the tanks outnumber your rays"
                                                    : "you hold no earthlings");
        buffer_text(out, ", so stopping scores nothing");
    } else if (!rolls && hand_kinds(advice->held) == DICE_KINDS) {
        buffer_text(out, "you hold every kind, so there is nothing more to gain");
    } else if (rolls && rolling->outlook.bust < DICE_TIE) {
        buffer_text(out, "your spare rays cover any tanks that can come");
    } else if (to_win && dice_loss(advice, &advice->choices[1]) > 0) {
        buffer_format(out, "rolling on busts %s of the time, %s %s", risk.text,
                      rolls ? "yet" : "and", chance_against(rolling, stopping).text);
    } else {
        buffer_format(out, "rolling on busts %s of the time%s averages %s, against a sure %d",
                      risk.text, rolls ? ", yet" : " and",
                      dice_decimal(rolling->outlook.mean, 2).text, hand_score(advice->held));
    }
}

static void explain_only_choice(const Advice *advice, Buffer *out) {
    Move move = advice->choices[0].move;
    if (move == MOVE_ROLL) buffer_text(out, "every turn starts with a roll");
    else if (move_takes(move)) buffer_text(out, "nothing else can be taken, and something must be");
    else if (advice->left == 0) buffer_text(out, "no dice are left");
    else buffer_text(out, "nothing in this roll can be taken, which ends the turn");
}

/* Whether each goal has its own best choice, which is worse for the other. */
static bool departs(const Advice *advice, const Advice *for_points) {
    return dice_loss(advice, dice_find_choice(advice, for_points->choices[0].move)) > 0 &&
           dice_loss(for_points, dice_find_choice(for_points, advice->choices[0].move)) > 0;
}

static void explain_departure(const Advice *advice, const Advice *for_points, Buffer *out) {
    const Choice *best = &advice->choices[0];
    const Choice *usual = dice_find_choice(advice, for_points->choices[0].move);
    buffer_format(out, "for points alone you would %s, but at these scores that %s",
                  dice_describe_choice(advice, usual).text, chance_against(usual, best).text);
}

static void explain_reason(const Advice *advice, const Advice *for_points, Buffer *out) {
    const Choice *best = &advice->choices[0];
    const Choice *end = advice->choices + advice->count;
    const Choice *worse = best + 1;
    while (worse < end && !dice_prefers(&best->outlook, &worse->outlook)) worse++;
    if (advice->count == 1) {
        explain_only_choice(advice, out);
    } else if (for_points && departs(advice, for_points)) {
        explain_departure(advice, for_points, out);
    } else if (!move_takes(best->move)) {
        explain_rolling(advice, for_points != NULL, out);
    } else if (best->outlook.zero > 1 - DICE_TIE) {
        buffer_text(out, "whatever you take, this turn scores nothing");
    } else if (worse == end) {
        buffer_text(out, "every choice here is worth the same");
    } else {
        explain_taking(advice, worse, out);
    }
}

void dice_explain(const Advice *advice, const Advice *for_points, Buffer *out) {
    const Choice *best = &advice->choices[0];
    Words deed = dice_describe_choice(advice, best);
    deed.text[0] = to_upper(deed.text[0]);
    buffer_format(out, "%s: ", deed.text);
    explain_reason(advice, for_points, out);
    buffer_char(out, '.');
}
