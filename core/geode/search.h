/* Depth-first branch and bound on one blueprint. One step makes one node. */
#ifndef SPELUNK_GEODE_SEARCH_H
#define SPELUNK_GEODE_SEARCH_H

#include "geode/node.h"
#include "geode/subtrees.h"

typedef struct {
    uint64_t nodes;
    int32_t geodes;
    int32_t bound; /* equals `geodes` once that is proved the most */
    Plan plan;
} GeodeAnswer;

typedef struct {
    GeodeNode node;
    uint64_t number; /* nodes are numbered as they are made, and the root is 0 */
    uint8_t untried;
} GeodeLevel;

typedef struct {
    GeodeProblem problem;
    GeodeAnswer answer;
    uint64_t cuts[CUT_COUNT];
    Subtrees *subtrees; /* NULL unless the tree is being watched */

    /* The next node is made a step ahead, so that the step that makes the last one ends the search.
     * It hangs from the top of the stack. */
    bool has_next;
    GeodeNode next;
    uint32_t depth;
    GeodeLevel stack[GEODE_MAX_MINUTES + 1];

    GeodeNode last;
    bool last_improved;
} GeodeSearch;

void geode_search_begin(GeodeSearch *search, GeodeProblem problem, Subtrees *subtrees);
/* Only while `has_next`. */
void geode_search_step(GeodeSearch *search);
/* The best plan so far, with a bound on what the rest of the search could find. */
GeodeAnswer geode_search_answer(const GeodeSearch *search);

#endif
