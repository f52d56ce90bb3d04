/* Alpha-beta below one move of the root, on an explicit stack. Nothing is pruned by guesswork and
 * the table matches only at the same ply, so a value is exactly that of minimax. */
#ifndef SPELUNK_SALTA_THINK_TREE_H
#define SPELUNK_SALTA_THINK_TREE_H

#include "base/heap.h"
#include "salta/think/judge.h"

enum { SALTA_TREE_HEIGHT = SALTA_MAX_DEPTH + 24 }; /* with room for the jumps at the horizon */

typedef struct {
    int alpha;
    int beta;
    int best;
    int depth;
    int cost[SALTA_SIDES];
    uint64_t key;
    bool raised;   /* some move has beaten alpha */
    bool scouting; /* the move in hand has only to be shown no better than alpha */
    SaltaMove move;
    SaltaMove best_move;
    SaltaMove killer;
    int left;
    int line_length;
    SaltaMove moves[SALTA_MOST_MOVES];
    int merits[SALTA_MOST_MOVES];
    SaltaMove line[SALTA_TREE_HEIGHT];
} SaltaNode;

typedef struct {
    uint64_t key;
    int32_t value;
    uint8_t depth;
    bool at_least : 1; /* with both of these, the value is exact */
    bool at_most : 1;
    SaltaMove move;
} SaltaEntry;

/* What a side's verdict costs it in this search. */
typedef struct {
    int risk;   /* the share that counts, in hundredths */
    int offset; /* takes away the risk at the root, so that a value stays a lead in moves */
} SaltaWeights;

typedef struct {
    SaltaJudge *judge;
    SaltaEntry *table;
    size_t table_size;
    bool plain;
    SaltaWeights weights[SALTA_SIDES];
    bool hasty;
    bool met_horizon; /* a deeper search would see more */

    Squares squares[SALTA_SIDES];
    SaltaArmy armies[SALTA_SIDES];
    int ply;
    int height; /* of the node in hand; -1 when the search has ended */
    int history[SALTA_SIDES][SALTA_PIECES][SALTA_BITS];
    SaltaNode nodes[SALTA_TREE_HEIGHT];
} SaltaTree;

/* `table_size` is a power of two. */
bool salta_tree_create(SaltaTree *tree, Heap *heap, SaltaJudge *judge, size_t table_size);
/* Forgets the last position, so that a move depends on nothing but this one. */
void salta_tree_plant(SaltaTree *tree, const SaltaPosition *position, const SaltaStyle *style);
/* Begins to search one move. A value of `alpha` or less will be only an upper bound. */
void salta_tree_begin(SaltaTree *tree, SaltaMove move, int depth, int alpha);
/* Visits at most `work` nodes, and returns how many. Node 0 ends with the value and the line. */
uint64_t salta_tree_search(SaltaTree *tree, uint64_t work);

#endif
