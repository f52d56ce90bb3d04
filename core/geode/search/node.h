/* A node of a search tree: the factory at the end of a minute, and the move that led there. */
#ifndef SPELUNK_GEODE_NODE_H
#define SPELUNK_GEODE_NODE_H

#include "geode/blueprint.h"

/* A move is a kind of robot, or one of these. */
enum { WAIT = KIND_COUNT, MOVE_COUNT, NO_MOVE = MOVE_COUNT };

enum { NO_BOUND = INT16_MAX };

typedef struct {
    /* These eight are also read and written as one vector. */
    int16_t stock[GEODE];
    int16_t geodes; /* by the last minute, if nothing more is built */
    int16_t robots[KIND_COUNT];

    int16_t bound; /* the least that any bound in force allows, or NO_BOUND */
    uint8_t minute;
    uint8_t move;
    uint8_t cut;        /* a GeodeRule, or NOT_CUT */
    uint8_t bound_rule; /* the rule that gave `bound` */
    uint8_t wait_cut;   /* if what was cut is a wait on the way here, its minute */
    uint8_t passed;     /* a bit for each robot that was affordable in the wait just before */
} GeodeNode;

/* Names a node by its moves: o ore, c clay, b obsidian, g geode, w wait. */
typedef struct {
    char letters[GEODE_MAX_MINUTES + 1];
} GeodePath;

static inline char geode_move_letter(unsigned move) { return "ocbgw"[move]; }

static inline int32_t geode_stock_now(const GeodeNode *node, int32_t minutes) {
    return node->geodes - node->robots[GEODE] * (minutes - node->minute);
}

/* A bit for each resource that is short. */
static inline unsigned geode_lacks(const Blueprint *blueprint, const GeodeNode *node,
                                   unsigned robot) {
    unsigned lacks = 0;
    for (Kind resource = ORE; resource < GEODE; resource++) {
        lacks |= (unsigned)(node->stock[resource] < blueprint->cost[robot][resource]) << resource;
    }
    return lacks;
}

static inline bool geode_affords(const Blueprint *blueprint, const GeodeNode *node,
                                 unsigned robot) {
    return geode_lacks(blueprint, node, robot) == 0;
}

static inline void geode_gather(GeodeNode *node) {
    for (Kind resource = ORE; resource < GEODE; resource++) {
        node->stock[resource] = (int16_t)(node->stock[resource] + node->robots[resource]);
    }
    node->minute++;
}

#endif
