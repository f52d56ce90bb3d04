#include "salta/think/tree.h"

#include <string.h>

/* The order in which moves are tried. */
enum {
    TABLE_MERIT = 1 << 30,
    KILLER_MERIT = 1 << 29,
    PROGRESS_MERIT = 1 << 24,
    MOST_HISTORY = 1 << 23,
};

/* The share of a risk that counts. Counting the enemy's in full makes the engine hold jams instead
 * of racing. Near the move limit there is less time for either to come true. */
enum { OWN_RISK = 100, ENEMY_RISK = 40, LAST_RISK = 30, FADING_PLIES = 40 };

#define PLY_KEY 0x9E3779B97F4A7C15U

bool salta_tree_create(SaltaTree *tree, Heap *heap, SaltaJudge *judge, size_t table_size) {
    tree->judge = judge;
    tree->table_size = table_size;
    tree->table = HEAP_NEW(heap, SaltaEntry, table_size);
    return tree->table != NULL;
}

static inline int cost_of(SaltaTree *tree, int side) {
    const SaltaArmy *army = &tree->armies[side];
    if (tree->plain) return SALTA_MOVE_VALUE * army->distance;
    SaltaVerdict verdict = salta_judge(tree->judge, army);
    const SaltaWeights *weights = &tree->weights[side];
    return SALTA_MOVE_VALUE * verdict.bound + weights->risk * verdict.risk / 100 + weights->offset;
}

static SaltaWeights weights_of(SaltaTree *tree, int side) {
    int share = side == (tree->ply & 1) ? OWN_RISK : ENEMY_RISK;
    int left = SALTA_LAST_PLY - tree->ply;
    if (left < FADING_PLIES) share = LAST_RISK + (share - LAST_RISK) * left / FADING_PLIES;
    return (SaltaWeights){share,
                          -(share * salta_judge(tree->judge, &tree->armies[side]).risk / 100)};
}

void salta_tree_plant(SaltaTree *tree, const SaltaPosition *position, const SaltaStyle *style) {
    memset(tree->table, 0, tree->table_size * sizeof *tree->table);
    memset(tree->history, 0, sizeof tree->history);
    for (int i = 0; i < SALTA_TREE_HEIGHT; i++) tree->nodes[i].killer = salta_move(0, 0);
    tree->plain = style->plain;
    tree->hasty = style->hasty;
    tree->ply = position->ply;
    tree->height = -1;
    for (int side = 0; side < SALTA_SIDES; side++) {
        tree->squares[side] = position->army[side];
        tree->armies[side] = salta_army_of(&tree->judge->atlas, position, side);
        tree->weights[side] = weights_of(tree, side);
        tree->nodes[0].cost[side] = cost_of(tree, side);
    }
}

static inline void open_node(SaltaNode *node, int depth, int alpha, int beta) {
    node->depth = depth;
    node->alpha = alpha;
    node->beta = beta;
    node->best = -SALTA_INFINITE;
    node->raised = node->scouting = false;
}

void salta_tree_begin(SaltaTree *tree, SaltaMove move, int depth, int alpha) {
    SaltaNode *root = tree->nodes;
    open_node(root, depth, alpha, SALTA_INFINITE);
    root->move = move;
    root->left = 0;
    root->scouting = alpha > -SALTA_INFINITE;
    tree->height = 0;
}

static inline void shift(SaltaTree *tree, int side, int from, int to) {
    tree->squares[side] ^= salta_bit(from) | salta_bit(to);
    salta_army_move(&tree->judge->atlas, &tree->armies[side],
                    salta_move_seen_by(side, salta_move(from, to)));
}

/* Green moves first, so Red on the move is one move behind and has that one in hand. */
static inline int static_value(const SaltaNode *node, int side) {
    return node->cost[!side] - node->cost[side] + side * SALTA_MOVE_VALUE;
}

static int margin_of(SaltaTree *tree, int loser) {
    const SaltaArmy *army = &tree->armies[loser];
    int needs = tree->plain ? army->distance : salta_judge(tree->judge, army).bound;
    return needs > 0 ? SALTA_WIN + SALTA_MOVE_VALUE * needs : 0;
}

/* A game ends only after Red's move. */
static inline bool has_ended(SaltaTree *tree, const SaltaNode *node, int *value) {
    if (tree->ply & 1) return false;
    if (tree->armies[SALTA_GREEN].distance == 0) *value = margin_of(tree, SALTA_RED);
    else if (tree->armies[SALTA_RED].distance == 0) *value = -margin_of(tree, SALTA_GREEN);
    else if (tree->ply >= SALTA_LAST_PLY) *value = static_value(node, SALTA_GREEN);
    else return false;
    return true;
}

static inline void take_next_move(SaltaNode *node) {
    int best = 0;
    int merit = node->merits[0];
    for (int i = 1; i < node->left; i++) {
        best = node->merits[i] > merit ? i : best;
        merit = node->merits[i] > merit ? node->merits[i] : merit;
    }
    node->move = node->moves[best];
    node->left--;
    node->moves[best] = node->moves[node->left];
    node->merits[best] = node->merits[node->left];
}

static inline void rank_moves(const SaltaTree *tree, SaltaNode *node, SaltaMove from_table) {
    int side = tree->ply & 1;
    for (int i = 0; i < node->left; i++) {
        SaltaMove seen = salta_move_seen_by(side, node->moves[i]);
        int piece = tree->armies[side].piece_on[seen.from];
        const uint8_t *distance = tree->judge->atlas.distance[piece];
        node->merits[i] = tree->history[side][piece][seen.to] +
                          PROGRESS_MERIT * (distance[seen.from] - distance[seen.to]) +
                          KILLER_MERIT * salta_same_move(node->moves[i], node->killer) +
                          TABLE_MERIT * salta_same_move(node->moves[i], from_table);
    }
}

static inline SaltaEntry *entry_of(const SaltaTree *tree, const SaltaNode *node) {
    return &tree->table[node->key & (tree->table_size - 1)];
}

/* Whether the table settles the node. It never does on the expected line, which it would cut. */
static inline bool recall(const SaltaTree *tree, SaltaNode *node, SaltaMove *move, int *value) {
    uint64_t red = tree->armies[SALTA_RED].key;
    node->key =
        tree->armies[SALTA_GREEN].key + (red << 29 | red >> 35) * 3 + (uint64_t)tree->ply * PLY_KEY;
    const SaltaEntry *entry = entry_of(tree, node);
    if (entry->key != node->key) return false;
    *move = entry->move;
    *value = entry->value;
    return entry->depth == node->depth && node->beta - node->alpha == 1 &&
           (entry->value >= node->beta ? entry->at_least : entry->at_most);
}

static inline void remember(const SaltaTree *tree, const SaltaNode *node) {
    *entry_of(tree, node) = (SaltaEntry){
        .key = node->key,
        .value = node->best,
        .depth = (uint8_t)node->depth,
        .at_least = node->raised,
        .at_most = node->best < node->beta,
        .move = node->best_move,
    };
}

/* Plays the parent's move. Returns whether the child has moves to search; if not, its value. */
static inline bool descend(SaltaTree *tree, SaltaNode *parent, int *value) {
    SaltaNode *node = parent + 1;
    int side = ++tree->ply & 1;
    shift(tree, !side, parent->move.from, parent->move.to);
    node->cost[side] = parent->cost[side];
    node->cost[!side] = cost_of(tree, !side);
    node->line_length = 0;
    if (has_ended(tree, node, value)) return false;

    Squares own = tree->squares[side];
    Squares other = tree->squares[!side];
    bool at_horizon = parent->depth <= 1;
    if (at_horizon && (tree->hasty || !salta_can_jump(own, other, side) ||
                       node == &tree->nodes[SALTA_TREE_HEIGHT - 1])) {
        tree->met_horizon = true;
        *value = static_value(node, side);
        return false;
    }
    int beta = parent->scouting ? parent->alpha + 1 : parent->beta;
    open_node(node, parent->depth - 1, -beta, -parent->alpha);
    SaltaMove from_table = {0, 0};
    if (!at_horizon && recall(tree, node, &from_table, value)) return false;
    node->left = salta_list_moves(own, other, side, node->moves);
    if (node->left == 0) {
        *value = static_value(node, side);
        return false;
    }
    rank_moves(tree, node, from_table);
    take_next_move(node);
    return true;
}

static inline void credit_cutoff(SaltaTree *tree, SaltaNode *node) {
    if (salta_is_jump(node->move)) return;
    int side = tree->ply & 1;
    SaltaMove seen = salta_move_seen_by(side, node->move);
    int *history = &tree->history[side][tree->armies[side].piece_on[seen.from]][seen.to];
    if (*history < MOST_HISTORY) *history += node->depth * node->depth;
    node->killer = node->move;
}

/* Takes the node's move back, now that it has a value. Returns whether there is one to play. */
static inline bool ascend(SaltaTree *tree, SaltaNode *node, int value) {
    shift(tree, --tree->ply & 1, node->move.to, node->move.from);
    if (node->scouting && value > node->alpha && value < node->beta) {
        node->scouting = false;
        return true;
    }
    if (value > node->best) {
        node->best = value;
        node->best_move = node->move;
    }
    if (value > node->alpha) {
        node->raised = true;
        if (value >= node->beta) {
            credit_cutoff(tree, node);
            return false;
        }
        node->alpha = value;
        node->line[0] = node->move;
        memcpy(node->line + 1, node[1].line, (size_t)node[1].line_length * sizeof *node->line);
        node->line_length = node[1].line_length + 1;
    }
    if (node->left == 0) return false;
    take_next_move(node);
    node->scouting = node->depth > 1;
    return true;
}

uint64_t salta_tree_search(SaltaTree *tree, uint64_t work) {
    SaltaNode *node = &tree->nodes[tree->height];
    for (uint64_t done = 1; done <= work; done++) {
        int value = 0;
        if (descend(tree, node, &value)) {
            node++;
            continue;
        }
        for (; !ascend(tree, node, -value); node--) {
            if (node == tree->nodes) {
                tree->height = -1;
                return done;
            }
            if (node->depth > 0) remember(tree, node);
            value = node->best;
        }
    }
    tree->height = (int)(node - tree->nodes);
    return work;
}
