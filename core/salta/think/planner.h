/* The late game. One piece is the target, and depth N tries every N moves of the others to open a
 * path for it. Each try is steered on into a whole way home, and the shortest of those is played.
 */
#ifndef SPELUNK_SALTA_THINK_PLANNER_H
#define SPELUNK_SALTA_THINK_PLANNER_H

#include "salta/race/polish.h"
#include "salta/race/walk.h"
#include "salta/think/thought.h"

typedef struct {
    SaltaWalk walk;
    SaltaDrive drive;
    SaltaPolish polish;
    SaltaArmy army;
    SaltaPlan best;
    int opening_total; /* the length of the plan that goes with the thought's path */
    int par;           /* the length of plan that would tie the race */
    int first_move_count;
    int next_first_move;
    SaltaMove first_moves[SALTA_MOST_MOVES];
    bool walking; /* the present depth has begun its walk */
} SaltaPlanner;

void salta_planner_begin(SaltaPlanner *planner, SaltaThought *thought);
/* One step of the depth after the thought's last. Returns its work, or 0 if that depth is done. */
uint64_t salta_planner_step(SaltaPlanner *planner, SaltaThought *thought);

#endif
