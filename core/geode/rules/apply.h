/* The rules that are not built into search/family.c. */
#ifndef SPELUNK_GEODE_APPLY_H
#define SPELUNK_GEODE_APPLY_H

#include "geode/search/problem.h"

/* The rule that forbids this move with so many minutes after it, in force or not; or NOT_CUT. */
static inline GeodeRule geode_late_rule(unsigned move, int32_t after) {
    if (move == WAIT) return NOT_CUT;
    if (after == 0) return RULE_IDLE_LAST;
    if (after <= 2) return move == GEODE ? NOT_CUT : RULE_ONLY_GEODES_LATE;
    return after <= 4 && move == CLAY ? RULE_NO_LATE_CLAY : NOT_CUT;
}

/* Cuts the child if a rule forbids its move, or a minute of the wait before it. */
void geode_apply_cuts(const GeodeProblem *problem, const GeodeNode *parent, GeodeNode *child);
/* Lowers the node's bound to the least of those in force. */
void geode_apply_bounds(const GeodeProblem *problem, GeodeNode *node);

/* The stock beyond which more could never be spent on a robot that helps. */
int32_t geode_stock_cap(const GeodeProblem *problem, const GeodeNode *node, Kind resource);

#endif
