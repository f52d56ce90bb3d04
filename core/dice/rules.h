/* The rules of one turn of Martian Dice. */
#ifndef SPELUNK_DICE_RULES_H
#define SPELUNK_DICE_RULES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    DICE_MAX = 20,
    DICE_KINDS = 3,
    DICE_BONUS = 3, /* for holding every kind of earthling */
    DICE_SCORES = DICE_MAX + DICE_BONUS + 1,
};

typedef enum { FACE_TANK, FACE_RAY, FACE_HUMAN, FACE_COW, FACE_CHICKEN, FACE_COUNT } Face;

#define DICE_LETTERS "TRHCK"

/* Dice held or rolled: how many show each face. */
typedef struct {
    uint8_t of[FACE_COUNT];
} Hand;

static inline int hand_earthlings(Hand hand) {
    return hand.of[FACE_HUMAN] + hand.of[FACE_COW] + hand.of[FACE_CHICKEN];
}

static inline int hand_kinds(Hand hand) {
    return (hand.of[FACE_HUMAN] > 0) + (hand.of[FACE_COW] > 0) + (hand.of[FACE_CHICKEN] > 0);
}

static inline int hand_size(Hand hand) {
    return hand.of[FACE_TANK] + hand.of[FACE_RAY] + hand_earthlings(hand);
}

static inline bool hand_is_bust(Hand hand) { return hand.of[FACE_TANK] > hand.of[FACE_RAY]; }

static inline int hand_score(Hand hand) {
    if (hand_is_bust(hand)) return 0;
    return hand_earthlings(hand) + (hand_kinds(hand) == DICE_KINDS ? DICE_BONUS : 0);
}

static inline int dice_top_score(int dice) { return dice < DICE_KINDS ? dice : dice + DICE_BONUS; }

static inline Hand hand_plus(Hand hand, Face face, int count) {
    hand.of[face] = (uint8_t)(hand.of[face] + count);
    return hand;
}

static inline bool hand_can_take(Hand held, Hand rolled, Face face) {
    return face != FACE_TANK && rolled.of[face] > 0 && (face == FACE_RAY || held.of[face] == 0);
}

/* Whether a roll offers nothing, which ends the turn. */
static inline bool hand_is_dead_roll(Hand held, Hand rolled) {
    for (Face face = FACE_RAY; face < FACE_COUNT; face++) {
        if (hand_can_take(held, rolled, face)) return false;
    }
    return true;
}

static inline Hand hand_with_tanks(Hand held, Hand rolled) {
    return hand_plus(held, FACE_TANK, rolled.of[FACE_TANK]);
}

static inline Hand hand_after_taking(Hand held, Hand rolled, Face face) {
    return hand_plus(hand_with_tanks(held, rolled), face, rolled.of[face]);
}

/* Steps through every roll of the same dice, changing only the faces from `first` on. The first
 * roll has them all on that face. Returns false after the last. */
static inline bool hand_next_roll(Hand *roll, Face first) {
    Face face = first;
    while (face < FACE_CHICKEN && roll->of[face] == 0) face++;
    if (face == FACE_CHICKEN) return false;
    uint8_t others = (uint8_t)(roll->of[face] - 1);
    roll->of[face] = 0;
    roll->of[face + 1]++;
    roll->of[first] = others;
    return true;
}

#endif
