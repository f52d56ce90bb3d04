/* Seeded dice. Links and saved games depend on these, so they must never change. */
#ifndef SPELUNK_DICE_GAME_THROW_H
#define SPELUNK_DICE_GAME_THROW_H

#include "base/random.h"
#include "dice/rules.h"

/* Each roll of each turn, both counted from 0, has a stream of its own. So playing a turn another
 * way changes no other turn's luck. */
static inline Hand dice_throw(uint64_t seed, uint32_t turn, uint32_t roll, int dice) {
    static const Face sides[] = {FACE_TANK, FACE_RAY, FACE_RAY, FACE_HUMAN, FACE_COW, FACE_CHICKEN};
    Random random = random_seeded(seed, (uint64_t)turn << 32 | roll);
    Hand thrown = {0};
    for (int i = 0; i < dice; i++) thrown = hand_plus(thrown, sides[random_below(&random, 6)], 1);
    return thrown;
}

#endif
