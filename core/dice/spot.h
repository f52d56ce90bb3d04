/* A hand with its earthlings merged. Which kinds are held never matters, only how many kinds and
 * how many dice, so 13 dice have 1,197 states in place of 8,555. */
#ifndef SPELUNK_DICE_SPOT_H
#define SPELUNK_DICE_SPOT_H

#include "dice/rules.h"

typedef struct {
    int tanks;
    int rays;
    int earthlings;
    int kinds;
} Spot;

static inline Spot spot_of(Hand hand) {
    return (Spot){hand.of[FACE_TANK], hand.of[FACE_RAY], hand_earthlings(hand), hand_kinds(hand)};
}

/* One of the hands that merge into it. */
static inline Hand spot_hand(Spot spot) {
    uint8_t cows = spot.kinds > 1;
    uint8_t chickens = spot.kinds > 2;
    uint8_t humans = (uint8_t)(spot.earthlings - cows - chickens);
    return (Hand){{(uint8_t)spot.tanks, (uint8_t)spot.rays, humans, cows, chickens}};
}

static inline int spot_size(Spot spot) { return spot.tanks + spot.rays + spot.earthlings; }

/* Fewer dice held come first, so every move leads to a higher index. Some indices are unused. */
static inline int spot_index(Spot spot) {
    int chosen = spot.rays + spot.earthlings;
    int held = chosen + spot.tanks;
    int rank = held * (held + 1) * (held + 2) / 6 + chosen * (chosen + 1) / 2 + spot.earthlings;
    return rank * (DICE_KINDS + 1) + spot.kinds;
}

static inline int spot_index_count(int dice) { return spot_index((Spot){.tanks = dice + 1}); }

static inline Spot spot_plus_tanks(Spot spot, int count) {
    spot.tanks += count;
    return spot;
}

static inline Spot spot_plus_rays(Spot spot, int count) {
    spot.rays += count;
    return spot;
}

static inline Spot spot_plus_kind(Spot spot, int count) {
    spot.earthlings += count;
    spot.kinds++;
    return spot;
}

/* Whether it is a bust even if every die left comes up a ray. */
static inline bool spot_is_doomed(Spot spot, int dice) {
    return spot.tanks > spot.rays + dice - spot_size(spot);
}

/* A state is the start, or what is held after a choice. Tanks alone are held only within a roll. */
static inline bool spot_is_state(Spot spot) {
    return spot.tanks == 0 || spot.rays + spot.earthlings > 0;
}

#endif
