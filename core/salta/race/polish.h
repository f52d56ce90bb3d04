/* Looks for a shorter plan: cuts one at random, takes a few random steps and steers on from there.
 * A plan that is just as long takes its place too, which lets the search drift. */
#ifndef SPELUNK_SALTA_RACE_POLISH_H
#define SPELUNK_SALTA_RACE_POLISH_H

#include "base/random.h"
#include "salta/race/steer.h"

typedef struct {
    const SaltaAtlas *atlas;
    SaltaArmy army;
    SaltaPlan plan;
    Random random;
} SaltaPolish;

void salta_polish_begin(SaltaPolish *polish, const SaltaAtlas *atlas, const SaltaArmy *army);
/* Makes one try, from `best` if that is shorter than its own plan. Returns whether the drive then
 * holds a plan that is no longer; its work is there either way. */
bool salta_polish_step(SaltaPolish *polish, SaltaDrive *drive, const SaltaPlan *best);

#endif
