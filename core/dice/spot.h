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
    return (Spot){hand_count(hand, FACE_TANK), hand_count(hand, FACE_RAY), hand_earthlings(hand),
                  hand_kinds(hand)};
}

/* One of the hands that merge into it. */
static inline Hand spot_hand(Spot spot) {
    int cows = spot.kinds > 1;
    int chickens = spot.kinds > 2;
    Hand hand = hand_plus(hand_of(FACE_TANK, spot.tanks), FACE_RAY, spot.rays);
    hand = hand_plus(hand, FACE_HUMAN, spot.earthlings - cows - chickens);
    return hand_plus(hand_plus(hand, FACE_COW, cows), FACE_CHICKEN, chickens);
}

static inline int spot_size(Spot spot) { return spot.tanks + spot.rays + spot.earthlings; }

/* Fewer dice held come first, so every move leads to a higher index. Some indices are unused. */
static inline int spot_index(Spot spot) {
    /* n(n + 1) / 2 and n(n + 1)(n + 2) / 6 */
    static const int triangles[DICE_MAX + 1] = {0,  1,  3,  6,   10,  15,  21,  28,  36,  45, 55,
                                                66, 78, 91, 105, 120, 136, 153, 171, 190, 210};
    static const int pyramids[DICE_MAX + 2] = {0,   1,   4,    10,   20,   35,  56,  84,
                                               120, 165, 220,  286,  364,  455, 560, 680,
                                               816, 969, 1140, 1330, 1540, 1771};
    int rank = pyramids[spot_size(spot)] + triangles[spot.rays + spot.earthlings] + spot.earthlings;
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
