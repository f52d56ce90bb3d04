#include "dice/game/sweep.h"

/* Stands for a choice that is not there. It is never above one that is. */
static const DiceLanes nothing;

bool dice_sweep_create(Sweep *sweep, Heap *heap, const Odds *odds) {
    size_t count = (size_t)spot_index_count(odds->dice);
    DiceLanes *room = HEAP_NEW(heap, DiceLanes, 2 * count);
    if (room) *sweep = (Sweep){odds, room, room + count};
    return room != NULL;
}

/* GCC would unroll these loops whole before it vectorises, and then miss the vector maximum. */
#if defined(__GNUC__) && !defined(__clang__)
#define VECTORISED _Pragma("GCC unroll 4")
#else
#define VECTORISED
#endif

static inline DiceLanes larger(DiceLanes one, const DiceLanes *other) {
    VECTORISED
    for (int i = 0; i < SWEEP_LANES; i++) {
        double mine = one.in[i];
        double theirs = other->in[i];
        one.in[i] = mine < theirs ? theirs : mine;
    }
    return one;
}

static inline DiceLanes plus_share(DiceLanes sum, DiceLanes part, double chance) {
    VECTORISED
    for (int i = 0; i < SWEEP_LANES; i++) {
        sum.in[i] += chance * part.in[i];
    }
    return sum;
}

static DiceLanes value_of_offers(const Sweep *sweep, Spot spot, int left, const DiceLanes *dead) {
    const Odds *odds = sweep->odds;
    /* Zeroing these would take a fifth of the time. */
    const DiceLanes *rays[DICE_MAX + 1];
    const DiceLanes *groups[DICE_MAX + 1];
    /* The first offer has no group, so with no rays it is the dead roll. */
    rays[0] = dead;
    groups[0] = &nothing;
    for (int count = 1; count <= left; count++) {
        rays[count] = &sweep->best[spot_index(spot_plus_rays(spot, count))];
        if (spot.kinds == DICE_KINDS) continue;
        groups[count] = &sweep->best[spot_index(spot_plus_kind(spot, count))];
    }
    DiceLanes sum = nothing;
    OfferRange range = odds->ranges[spot.kinds][left];
    for (uint32_t i = range.from; i < range.to; i++) {
        const Offer *offer = &odds->offers.items[i];
        DiceLanes group = *groups[offer->groups[0]];
        for (int k = 1; k < DICE_KINDS - spot.kinds; k++)
            group = larger(group, groups[offer->groups[k]]);
        const double *chance = &odds->chances.items[offer->first_chance];
        for (int count = offer->least_rays; count <= offer->most_rays; count++) {
            sum = plus_share(sum, larger(group, rays[count]), *chance++);
        }
        rays[0] = &nothing;
    }
    return sum;
}

DiceLanes dice_sweep(const Sweep *sweep, const Payoff payoffs[SWEEP_LANES]) {
    const Odds *odds = sweep->odds;
    DiceLanes scores[DICE_SCORES];
    for (int score = 0; score < DICE_SCORES; score++) {
        for (int i = 0; i < SWEEP_LANES; i++) scores[score].in[i] = payoffs[i].of[score];
    }
    DiceLanes rolling = nothing;
    for (size_t i = 0; i < odds->spots.count; i++) {
        Spot spot = odds->spots.items[i];
        int index = spot_index(spot);
        int left = odds->dice - spot_size(spot);
        const DiceLanes *stopping = &scores[hand_score(spot_hand(spot))];
        if (left == 0 || spot_is_doomed(spot, odds->dice)) {
            sweep->best[index] = sweep->offered[index] = *stopping;
            continue;
        }
        sweep->offered[index] = value_of_offers(sweep, spot, left, stopping);
        rolling = nothing;
        for (int tanks = 0; tanks <= left; tanks++) {
            rolling = plus_share(rolling, sweep->offered[spot_index(spot_plus_tanks(spot, tanks))],
                                 odds->tanks[left][tanks]);
        }
        sweep->best[index] = larger(rolling, stopping);
    }
    /* The start comes last, and there one has to roll. */
    return rolling;
}
