/* The upper bound of `best`. docs/geode-solver.md has the argument. */
#ifndef SPELUNK_GEODE_BOUND_H
#define SPELUNK_GEODE_BOUND_H

#include "geode/search/problem.h"

/* In place of a number of geodes to beat: work the bound out in full, whatever it comes to. */
enum { TIGHTEST = -1 };

/* Four nodes, each in a lane of both halves. */
typedef struct {
    Lanes left;
    Lanes geodes;
    Lanes ore;
    Lanes ore_income;
    Lanes inputs; /* clay | obsidian */
    Lanes input_income;
} Quartet;

/* The one node, four times. */
static inline Quartet geode_quartet_of(const GeodeProblem *problem, const GeodeNode *node) {
    Lanes all = lanes_load(node);
    Lanes stock = LANES_PICK(all, all, 0, 8, 1, 9, 2, 10, 3, 11);
    Lanes robots = LANES_PICK(all, all, 4, 12, 5, 13, 6, 14, 7, 15);
    return (Quartet){
        .left = lanes_all(problem->minutes - node->minute),
        .geodes = LANES_PICK(stock, stock, 6, 7, 6, 7, 6, 7, 6, 7),
        .ore = LANES_PICK(stock, stock, 0, 1, 0, 1, 0, 1, 0, 1),
        .ore_income = LANES_PICK(robots, robots, 0, 1, 0, 1, 0, 1, 0, 1),
        .inputs = LANES_PICK(stock, stock, 2, 3, 2, 3, 4, 5, 4, 5),
        .input_income = LANES_PICK(robots, robots, 2, 3, 2, 3, 4, 5, 4, 5),
    };
}

/* The bounds of the nodes that are `wanted`, in the low half. Each is left at the four-factory
 * bound if even that does not beat `best`. */
Lanes geode_bound_four(const GeodeProblem *problem, const Quartet *four, Lanes wanted,
                       int32_t best);
int32_t geode_bound_of(const GeodeProblem *problem, const GeodeNode *node, int32_t best);

static inline int32_t geode_tight_bound(const GeodeProblem *problem, const GeodeNode *node) {
    return geode_bound_of(problem, node, TIGHTEST);
}

#endif
