#include "dice/turn.h"

Payoff dice_payoff_of_points(void) {
    Payoff payoff;
    for (int score = 0; score < DICE_SCORES; score++) payoff.of[score] = score;
    return payoff;
}

bool dice_turn_create(Turn *turn, Heap *heap, const Odds *odds) {
    *turn = (Turn){.odds = odds};
    if (odds) turn->verdicts = HEAP_NEW(heap, Verdict, (size_t)spot_index_count(odds->dice));
    return turn->verdicts != NULL;
}

void dice_turn_begin(Turn *turn, const Payoff *payoff) {
    turn->payoff = *payoff;
    turn->settled = 0;
}

static void add_share(Outlook *sum, const Outlook *part, double chance) {
    sum->value += chance * part->value;
    sum->mean += chance * part->mean;
    sum->zero += chance * part->zero;
    sum->bust += chance * part->bust;
}

Outlook dice_outlook_of_stopping(const Turn *turn, Spot spot) {
    Hand hand = spot_hand(spot);
    int score = hand_score(hand);
    return (Outlook){turn->payoff.of[score], score, score == 0, hand_is_bust(hand)};
}

Outlook dice_outlook_of_rolling(const Turn *turn, Spot spot) {
    int left = turn->odds->dice - spot_size(spot);
    Outlook sum = {0};
    for (int tanks = 0; tanks <= left; tanks++) {
        add_share(&sum, &dice_verdict(turn, spot_plus_tanks(spot, tanks))->offered,
                  turn->odds->tanks[left][tanks]);
    }
    return sum;
}

/* Either may be NULL, for a choice that is not there. */
static const Outlook *better(const Outlook *holder, const Outlook *challenger) {
    return !holder || (challenger && dice_prefers(challenger, holder)) ? challenger : holder;
}

static Outlook outlook_of_offers(const Turn *turn, Spot spot, const Outlook *dead) {
    const Odds *odds = turn->odds;
    int left = odds->dice - spot_size(spot);
    const Outlook *rays[DICE_MAX + 1];
    const Outlook *groups[DICE_MAX + 1];
    rays[0] = groups[0] = NULL;
    for (int count = 1; count <= left; count++) {
        rays[count] = &dice_verdict(turn, spot_plus_rays(spot, count))->best;
        if (spot.kinds == DICE_KINDS) continue;
        groups[count] = &dice_verdict(turn, spot_plus_kind(spot, count))->best;
    }
    Outlook sum = {0};
    OfferRange range = odds->ranges[spot.kinds][left];
    for (uint32_t i = range.from; i < range.to; i++) {
        const Offer *offer = &odds->offers.items[i];
        const Outlook *group = NULL;
        for (int k = 0; k < DICE_KINDS - spot.kinds; k++)
            group = better(group, groups[offer->groups[k]]);
        const double *chance = &odds->chances.items[offer->first_chance];
        for (int count = offer->least_rays; count <= offer->most_rays; count++) {
            const Outlook *taken = better(rays[count], group);
            add_share(&sum, taken ? taken : dead, *chance++);
        }
    }
    return sum;
}

Spot dice_turn_settle(Turn *turn) {
    int dice = turn->odds->dice;
    Spot spot = turn->odds->spots.items[turn->settled++];
    Verdict *verdict = &turn->verdicts[spot_index(spot)];
    Outlook stopping = dice_outlook_of_stopping(turn, spot);
    *verdict = (Verdict){stopping, stopping, false};
    if (spot_size(spot) == dice || spot_is_doomed(spot, dice)) return spot;

    verdict->offered = outlook_of_offers(turn, spot, &stopping);
    Outlook rolling = dice_outlook_of_rolling(turn, spot);
    verdict->rolls = spot_size(spot) == 0 || dice_prefers(&rolling, &stopping);
    if (verdict->rolls) verdict->best = rolling;
    return spot;
}

void dice_turn_solve(Turn *turn, const Payoff *payoff) {
    dice_turn_begin(turn, payoff);
    while (!dice_turn_solved(turn)) dice_turn_settle(turn);
}
