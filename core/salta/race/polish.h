/* Looks for a shorter plan by going along one and branching off with every other step. */
#ifndef SPELUNK_SALTA_RACE_POLISH_H
#define SPELUNK_SALTA_RACE_POLISH_H

#include "salta/race/steer.h"

typedef struct {
    const SaltaAtlas *atlas;
    SaltaArmy start;
    int length;     /* of the plan that it is going along */
    SaltaArmy army; /* after the moves that are kept */
    int kept;
    int next_step;
} SaltaPolish;

void salta_polish_begin(SaltaPolish *polish, const SaltaAtlas *atlas, const SaltaArmy *army);
/* Begins the drive on the next branch, or returns false if there is none. When the plan has been
 * replaced by a shorter one, it starts again. */
bool salta_polish_next(SaltaPolish *polish, SaltaDrive *drive, const SaltaPlan *plan);

#endif
