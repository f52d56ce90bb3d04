/* A call is made for the start, and for each choice in each distinct roll of each state that is
 * worked out. Hands that merge have trees of the same size, so the sums run over merged states. */
#include "dice/memo/cache.h"

enum { LIMB_DIGITS = 9, LIMB = 1000000000 };

static const Tally one = {{1}};

/* Leaves the carries to carried(), since they cost far more than the sums. */
static void add_multiple(Tally *sum, const Tally *part, uint32_t times) {
    for (int i = 0; i < TALLY_LIMBS; i++) sum->limbs[i] += part->limbs[i] * times;
}

static Tally carried(Tally tally) {
    for (int i = 1; i < TALLY_LIMBS; i++) {
        tally.limbs[i] += tally.limbs[i - 1] / LIMB;
        tally.limbs[i - 1] %= LIMB;
    }
    return tally;
}

double dice_tally_real(Tally tally) {
    double value = 0;
    for (int i = TALLY_LIMBS; i-- > 0;) value = value * LIMB + (double)tally.limbs[i];
    return value;
}

Words dice_tally_text(Tally tally, bool grouped) {
    char digits[TALLY_LIMBS * LIMB_DIGITS];
    int count = 1;
    for (int i = 0; i < TALLY_LIMBS * LIMB_DIGITS; i++) {
        uint64_t *limb = &tally.limbs[i / LIMB_DIGITS];
        if (*limb > 0) count = i + 1;
        digits[i] = (char)('0' + *limb % 10);
        *limb /= 10;
    }
    Words words = {""};
    for (char *end = words.text; count-- > 0;) {
        *end++ = digits[count];
        if (grouped && count > 0 && count % 3 == 0) *end++ = ',';
    }
    return words;
}

/* Whether no run of luck can score. With no earthling held, one die must go on that. */
static bool is_worthless(Spot spot, int dice) {
    int spare_dice = dice - spot_size(spot) - (spot.earthlings == 0);
    return spare_dice < 0 || spot.tanks > spot.rays + spare_dice;
}

static uint32_t hands_merged_in(Spot spot) {
    if (spot.kinds == 0) return 1;
    return (uint32_t)(dice_choose(DICE_KINDS, spot.kinds) *
                      dice_choose(spot.earthlings - 1, spot.kinds - 1));
}

/* The calls that working out one state leads to. */
typedef struct {
    uint32_t direct;
    uint32_t to_worthy;
    Tally under_worthless; /* with no cache, and so also with the bug */
    Tally under_worthy;    /* with no cache */
} Fan;

static void add_calls(Fan *fan, const Tally *trees, Spot child, int dice, uint32_t times) {
    bool worthless = is_worthless(child, dice);
    fan->direct += times;
    if (!worthless) fan->to_worthy += times;
    add_multiple(worthless ? &fan->under_worthless : &fan->under_worthy, &trees[spot_index(child)],
                 times);
}

static Fan fan_of(Spot spot, int dice, const Tally *trees) {
    Fan fan = {0};
    uint32_t free_kinds = (uint32_t)(DICE_KINDS - spot.kinds);
    for (Spot rolled = spot; spot_size(rolled) < dice; rolled.tanks++) {
        for (int taken = 1, rest = dice - spot_size(rolled) - 1; rest >= 0; taken++, rest--) {
            /* The rest fall on the other three faces. */
            uint32_t rolls = (uint32_t)((rest + 1) * (rest + 2) / 2);
            add_calls(&fan, trees, spot_plus_rays(rolled, taken), dice, rolls);
            if (free_kinds == 0) continue;
            add_calls(&fan, trees, spot_plus_kind(rolled, taken), dice, rolls * free_kinds);
        }
    }
    return fan;
}

bool dice_take_census(const Odds *odds, int dice, Heap *heap, Census *census) {
    Tally *trees = HEAP_NEW(heap, Tally, (size_t)spot_index_count(dice));
    if (!trees) return false;
    *census = (Census){.calls = {[CACHE_MERGED] = one, [CACHE_SIX] = one, [CACHE_SIX_BUG] = one}};
    Tally *calls = census->calls;
    for (size_t i = 0; i < odds->spots.count; i++) {
        Spot spot = odds->spots.items[i];
        if (spot_size(spot) > dice) continue;
        add_multiple(&calls[CACHE_TABLE], &one, 1);
        if (!spot_is_state(spot)) continue;

        Fan fan = fan_of(spot, dice, trees);
        Tally *tree = &trees[spot_index(spot)];
        *tree = fan.under_worthy;
        add_multiple(tree, &fan.under_worthless, 1);
        add_multiple(tree, &one, 1);
        *tree = carried(*tree);
        uint32_t hands = hands_merged_in(spot);
        census->merged_states++;
        census->states += hands;
        add_multiple(&calls[CACHE_MERGED], &one, fan.direct);
        add_multiple(&calls[CACHE_SIX], &one, fan.direct * hands);
        if (is_worthless(spot, dice)) {
            census->worthless_states += hands;
        } else {
            add_multiple(&calls[CACHE_SIX_BUG], &one, fan.to_worthy * hands);
            add_multiple(&calls[CACHE_SIX_BUG], &fan.under_worthless, hands);
        }
    }
    calls[CACHE_NONE] = trees[0];
    for (Cache cache = CACHE_TABLE; cache < CACHE_COUNT; cache++)
        calls[cache] = carried(calls[cache]);
    heap_free(heap, trees);
    return true;
}
