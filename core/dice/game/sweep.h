/* The value of a whole turn under several payoffs at once. It is turn.c without the choices and
 * the tie rule, which leaves loops that compilers turn into vector instructions. Lanes never
 * mix, so the width of those instructions cannot change a result. */
#ifndef SPELUNK_DICE_GAME_SWEEP_H
#define SPELUNK_DICE_GAME_SWEEP_H

#include "dice/turn.h"

enum { SWEEP_LANES = 8 };

typedef struct {
    double in[SWEEP_LANES];
} DiceLanes;

/* Room to work in. Nothing in it outlives a call. */
typedef struct {
    const Odds *odds;
    DiceLanes *best;
    DiceLanes *offered;
} Sweep;

bool dice_sweep_create(Sweep *sweep, Heap *heap, const Odds *odds);
/* Payoffs must not be negative. */
DiceLanes dice_sweep(const Sweep *sweep, const Payoff payoffs[SWEEP_LANES]);

#endif
