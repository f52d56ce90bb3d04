#include "dice/odds.h"

double dice_choose(int count, int chosen) {
    double ways = 1;
    for (int i = 0; i < chosen; i++) ways = ways * (count - i) / (i + 1);
    return ways;
}

double dice_power(double base, int exponent) {
    double power = 1;
    for (int i = 0; i < exponent; i++) power *= base;
    return power;
}

/* In how many ways these sizes can fall on the kinds not yet held. */
static int arrangements(const uint8_t *groups, int free_kinds) {
    if (free_kinds < 2) return 1;
    if (free_kinds == 2) return groups[0] == groups[1] ? 1 : 2;
    if (groups[0] == groups[2]) return 1;
    return groups[0] == groups[1] || groups[1] == groups[2] ? 3 : 6;
}

static bool add_offer(Odds *odds, Heap *heap, int kinds, int dice, Offer offer) {
    double ways = arrangements(offer.groups, DICE_KINDS - kinds);
    int rest = dice;
    for (int i = 0; i < DICE_KINDS; i++) {
        ways *= dice_choose(rest, offer.groups[i]);
        rest -= offer.groups[i];
    }
    /* The rest are rays, or of a kind already held. */
    offer.least_rays = (uint8_t)(kinds == 0 ? rest : 0);
    offer.most_rays = (uint8_t)rest;
    offer.first_chance = (uint32_t)odds->chances.count;
    double all = dice_power(5, dice);
    for (int rays = offer.least_rays; rays <= rest; rays++) {
        double among =
            dice_choose(rest, rays) * dice_power(2, rays) * dice_power(kinds, rest - rays);
        if (!LIST_PUSH(heap, &odds->chances, ways * among / all)) return false;
    }
    return LIST_PUSH(heap, &odds->offers, offer);
}

static int largest_group(int place, int kinds, int previous, int dice) {
    if (place >= DICE_KINDS - kinds) return 0;
    return previous < dice ? previous : dice;
}

static bool add_offers(Odds *odds, Heap *heap, int kinds, int dice) {
    odds->ranges[kinds][dice].from = (uint32_t)odds->offers.count;
    for (int a = 0; a <= largest_group(0, kinds, dice, dice); a++) {
        for (int b = 0; b <= largest_group(1, kinds, a, dice - a); b++) {
            for (int c = 0; c <= largest_group(2, kinds, b, dice - a - b); c++) {
                Offer offer = {.groups = {(uint8_t)a, (uint8_t)b, (uint8_t)c}};
                if (!add_offer(odds, heap, kinds, dice, offer)) return false;
            }
        }
    }
    odds->ranges[kinds][dice].to = (uint32_t)odds->offers.count;
    return true;
}

static void add_spots(Odds *odds, int held) {
    for (int chosen = held; chosen >= 0; chosen--) {
        for (int earthlings = chosen; earthlings >= 0; earthlings--) {
            int most = earthlings < DICE_KINDS ? earthlings : DICE_KINDS;
            for (int kinds = most; kinds >= (earthlings > 0); kinds--) {
                odds->spots.items[odds->spots.count++] =
                    (Spot){held - chosen, chosen - earthlings, earthlings, kinds};
            }
        }
    }
}

const Odds *dice_odds_create(Heap *heap, int dice) {
    Odds *odds = HEAP_NEW(heap, Odds, 1);
    if (!odds || !LIST_RESERVE(heap, &odds->spots, (size_t)spot_index_count(dice))) return NULL;
    odds->dice = dice;
    for (int rolled = 0; rolled <= dice; rolled++) {
        add_spots(odds, dice - rolled);
        for (int tanks = 0; tanks <= rolled; tanks++) {
            odds->tanks[rolled][tanks] =
                dice_choose(rolled, tanks) * dice_power(5, rolled - tanks) / dice_power(6, rolled);
        }
        for (int kinds = 0; kinds <= DICE_KINDS && kinds + rolled <= dice; kinds++) {
            if (!add_offers(odds, heap, kinds, rolled)) return NULL;
        }
    }
    return odds;
}
