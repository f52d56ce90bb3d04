/* The children of a node. The search goes through them, and so does a query that walks the tree
 * again. Most are cut, so a child is made into a node only when it is taken. */
#ifndef SPELUNK_GEODE_FAMILY_H
#define SPELUNK_GEODE_FAMILY_H

#include "geode/rules/apply.h"
#include "geode/search/memo.h"

enum {
    ALL_KINDS = (1 << KIND_COUNT) - 1,
    KEY_RANKS = 8,      /* a key is a promise times this, plus a rank that tells the move */
    LIVE_KEY = 1 << 14, /* added to the key of a child that may yet be searched */
};

/* A lane is a move. */
typedef struct {
    Lanes elapsed;
    Lanes bounds; /* -1 where the move is forbidden */
    Lanes keys;   /* the highest goes first; 0 once it has been taken */
    uint8_t untried;
    uint8_t demand;   /* the demand mask: a bit for each kind that is worth trying */
    uint8_t unopened; /* the kinds below this have not yet had their turn to add to it */
    struct {
        uint8_t rule; /* the slow rule that forbids the move, or the one that gave its bound */
        uint8_t wait_cut;
    } slow[MOVE_COUNT];
} GeodeFamily;

/* `best` is the most geodes found so far, or TIGHTEST. */
void geode_family_open(const GeodeProblem *problem, const GeodeNode *parent, int32_t best,
                       GeodeFamily *family);
/* With `cut` set only if the move is forbidden. */
void geode_family_child(const GeodeProblem *problem, const GeodeNode *parent,
                        const GeodeFamily *family, unsigned move, GeodeNode *child);
/* Lets the kinds down to this one have their turn, and returns the demand mask. */
unsigned geode_family_demand(const GeodeProblem *problem, const GeodeNode *parent,
                             GeodeFamily *family, unsigned kind);

/* The key of the next child. Those that are cut come last, unless the demand mask needs the order.
 */
static inline int32_t geode_family_pick(const GeodeProblem *problem, const GeodeFamily *family,
                                        int32_t best) {
    int32_t to_beat = geode_applies(problem, RULE_DEMAND_MASK) ? INT16_MIN : best;
    Lanes live = (family->bounds > lanes_all(to_beat)) & (family->keys > 0);
    return lanes_greatest(family->keys | (live & LIVE_KEY));
}

void geode_family_take(const GeodeProblem *problem, const GeodeNode *parent, GeodeFamily *family,
                       int32_t key, GeodeNode *child);

/* Passes over all the children that are left, and returns how many that is. */
static inline unsigned geode_family_drop(GeodeFamily *family) {
    static const uint8_t bits_set[1 << KIND_COUNT] = {0, 1, 1, 2, 1, 2, 2, 3,
                                                      1, 2, 2, 3, 2, 3, 3, 4};
    unsigned count = bits_set[family->untried & ALL_KINDS] + (unsigned)(family->untried >> WAIT);
    family->untried = 0;
    return count;
}

/* The cuts that depend on what was searched before this step. */
static inline void geode_judge(const GeodeProblem *problem, GeodeNode *node, int32_t best,
                               GeodeMemo *memo, uint64_t step) {
    if (node->cut != NOT_CUT) return;
    if (node->bound <= best) {
        node->cut = node->bound_rule;
    } else if (geode_applies(problem, RULE_MEMO) && geode_memo_visit(memo, problem, node, step)) {
        node->cut = RULE_MEMO;
    }
}

static inline void geode_family_judge(const GeodeProblem *problem, GeodeFamily *family,
                                      GeodeNode *child, int32_t best, GeodeMemo *memo,
                                      uint64_t step) {
    if (child->cut != NOT_CUT) return;
    geode_judge(problem, child, best, memo, step);
    /* Nobody knows what a subtree that is skipped would have waited for. */
    if (child->cut != NOT_CUT) family->demand = ALL_KINDS;
}

#endif
