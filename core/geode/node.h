/* The nodes of the search tree. A node is the factory just after a robot is finished, and its
 * children are the choices of the next robot, built as soon as it can be paid for. */
#ifndef SPELUNK_GEODE_NODE_H
#define SPELUNK_GEODE_NODE_H

#include "geode/blueprint.h"

/* In the order of the choices of `--without`. */
typedef enum { CUT_BOUND, CUT_ROBOT_CAPS, CUT_COUNT, NOT_CUT = CUT_COUNT } Cut;

extern const spl_choice *const geode_cuts[];

typedef struct {
    Blueprint blueprint;
    int32_t minutes;
    unsigned without;               /* a bit for each cut that is switched off */
    int32_t most_spent[KIND_COUNT]; /* the most of a resource that one minute can use */
} GeodeProblem;

typedef struct {
    int32_t minute; /* the one in which its robot was built; 0 at the root */
    Kind robot;
    int32_t stock[GEODE];
    int32_t robots[KIND_COUNT];
    int32_t geodes; /* by the end, if nothing more is built */
    int32_t bound;  /* no plan through this node opens more */
    Cut cut;
} GeodeNode;

GeodeProblem geode_problem(const Blueprint *blueprint, int32_t minutes, unsigned without);
GeodeNode geode_root(const GeodeProblem *problem);

/* Makes the next child of `parent`, most valuable robot first. `*untried` starts as KIND_COUNT.
 * `best` is the most geodes found so far. Returns false when there are no more. */
bool geode_next_child(const GeodeProblem *problem, const GeodeNode *parent, uint8_t *untried,
                      int32_t best, GeodeNode *child);

#endif
