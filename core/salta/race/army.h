/* One side alone on the board, seen as Green sees it: the race that the end score counts. */
#ifndef SPELUNK_SALTA_RACE_ARMY_H
#define SPELUNK_SALTA_RACE_ARMY_H

#include "salta/board.h"

enum { SALTA_FARTHEST = 9 };

/* The geometry of the empty board. */
typedef struct {
    uint8_t goal[SALTA_PIECES];
    uint8_t distance[SALTA_PIECES][SALTA_BITS];
    Squares ring[SALTA_PIECES][SALTA_FARTHEST + 1]; /* the squares at each distance from the goal */
    Squares lanes[SALTA_PIECES][SALTA_BITS];        /* those on any shortest path to it */
    Squares one_lane[SALTA_PIECES];                 /* those with only one shortest path */
    uint64_t key[SALTA_PIECES][SALTA_BITS];
} SaltaAtlas;

typedef struct {
    Squares squares;
    uint64_t key;
    int distance; /* the sum over its pieces */
    uint8_t at[SALTA_PIECES];
    uint8_t piece_on[SALTA_BITS]; /* meaningful only within `squares` */
} SaltaArmy;

void salta_atlas_fill(SaltaAtlas *atlas);
/* The side must be on the board. */
SaltaArmy salta_army_of(const SaltaAtlas *atlas, const SaltaPosition *position, int side);

static inline void salta_army_move(const SaltaAtlas *atlas, SaltaArmy *army, SaltaMove move) {
    uint8_t piece = army->piece_on[move.from];
    army->piece_on[move.to] = piece;
    army->at[piece] = move.to;
    army->squares ^= salta_bit(move.from) | salta_bit(move.to);
    army->key ^= atlas->key[piece][move.from] ^ atlas->key[piece][move.to];
    army->distance += atlas->distance[piece][move.to] - atlas->distance[piece][move.from];
}

static inline void salta_army_undo(const SaltaAtlas *atlas, SaltaArmy *army, SaltaMove move) {
    salta_army_move(atlas, army, salta_move(move.to, move.from));
}

static inline int salta_army_steps(const SaltaArmy *army, Squares movers, SaltaMove *moves) {
    return salta_list_steps(movers, SALTA_BOARD & ~army->squares, moves);
}

/* At least this many steps must lead away from a goal, because the pieces block each other. */
int salta_least_detours(const SaltaAtlas *atlas, const uint8_t at[SALTA_PIECES]);

/* No way home is shorter. A step away from a goal costs two: itself, and the step back. */
static inline int salta_lower_bound(const SaltaAtlas *atlas, const SaltaArmy *army) {
    return army->distance + 2 * salta_least_detours(atlas, army->at);
}

#endif
