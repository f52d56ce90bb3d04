/* Carries a tour on from a waypoint, a step or a turn at a time, for as long as that wraps
 * something. It gives the draft long straight lanes, which single detours would not. */
#ifndef SPELUNK_MINE_SWEEP_H
#define SPELUNK_MINE_SWEEP_H

#include "mine/best/mend.h"

void sweep_from(Mender *mender, uint32_t id);

#endif
