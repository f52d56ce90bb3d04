/* A search of one blueprint, depth first or as a beam. A step visits one node: it is cut, or its
 * children are made. Steps are numbered from 1, and the root is node 0. */
#ifndef SPELUNK_GEODE_SEARCH_H
#define SPELUNK_GEODE_SEARCH_H

#include "base/run.h"
#include "geode/search/family.h"
#include "geode/search/subtrees.h"

typedef struct {
    uint64_t nodes; /* those that were not cut, the root included */
    uint64_t steps;
    int16_t geodes;
    int16_t bound; /* no plan at all opens more */
    bool complete; /* the search came to its end */
    Plan plan;
} GeodeAnswer;

typedef struct {
    GeodeNode node;
    uint64_t number;
    GeodeFamily family;
} GeodeLevel;

typedef struct {
    GeodeNode node;
    uint32_t parent;
    uint32_t first_child;
    uint8_t child_count;
} BeamNode;

/* All its nodes, a minute after another, in the order of the steps. */
typedef struct {
    LIST(BeamNode) nodes;
    size_t layer_end;
    int32_t least_bound; /* of the nodes that this minute keeps */
    uint32_t tie_places; /* for those with just that bound */
} GeodeBeam;

/* What is kept only for those who watch a search. */
typedef struct {
    Subtrees *subtrees; /* NULL if queries are to do without */
    uint64_t cuts[RULE_COUNT][GEODE_MAX_MINUTES + 1];
} GeodeWatch;

/* It points into itself, so it cannot be moved. */
typedef struct {
    GeodeProblem problem;
    GeodeAnswer answer;
    const GeodeNode *last;
    bool last_improved;

    Heap *heap;
    GeodeMemo *memo;
    GeodeMemo own_memo;
    GeodeWatch *watch;
    GeodeBeam beam;
    uint32_t depth;
    uint32_t last_depth;
    GeodeLevel stack[GEODE_MAX_MINUTES + 1]; /* the root is first, in a beam too */
} GeodeSearch;

/* Once, on a zeroed search. It may then be begun any number of times. */
void geode_search_attach(GeodeSearch *search, Heap *heap);
void geode_search_begin(GeodeSearch *search, const Blueprint *blueprint, int32_t minutes,
                        GeodeMethod method);
/* With `best`, from a node. It looks only for more geodes than `to_beat`, which is the answer if
 * there are none. Its plan has only the robots after that node. */
void geode_search_begin_at(GeodeSearch *search, const GeodeProblem *problem, const GeodeNode *root,
                           int32_t to_beat);

/* Takes up to this many steps, and returns how many it took. `last` is sure to be the last node
 * only if that is one step, or if the search is watched. */
uint64_t geode_search_take(GeodeSearch *search, uint64_t steps);
/* Spends the run's work on it, at least one unit and at most `steps`. Returns whether it ended. */
bool geode_search_work(GeodeSearch *search, spl_run *run, uint64_t steps);

/* Has the checker replay the best plan so far. A refusal is the run's error. */
bool geode_search_confirm(const GeodeSearch *search, spl_run *run);
/* The best plan so far, with its bound. */
GeodeAnswer geode_search_answer(const GeodeSearch *search, bool exact);
/* The robots of `before`, and then those of a plan that was searched from where that ends. */
Plan geode_plans_joined(const Plan *before, const Plan *after);
/* The way to the last node visited. Either may be NULL. */
void geode_search_line(const GeodeSearch *search, Plan *plan, GeodePath *path);

/* Between search.c and beam.c. */
void geode_search_note(GeodeSearch *search, const GeodeNode *node);
void geode_beam_begin(GeodeSearch *search);
void geode_beam_step(GeodeSearch *search);

#endif
