/* What `best` knows of a mine's walls: what a worker sees from each pose, and how far apart two
 * places are. Manipulators grow in one line across the worker's front. */
#ifndef SPELUNK_MINE_TERRAIN_H
#define SPELUNK_MINE_TERRAIN_H

#include "base/lanes.h"
#include "mine/board.h"

#include <stdlib.h>

enum {
    LANDMARKS = 2 * LANE_COUNT,
    MOST_ARMS = 24,
    ARMS_BEHIND = 8, /* how far to the right a line of 32 bits reaches */
    FAR = 1 << 28,   /* more than any distance */
};

/* A cell's distance from each landmark. */
typedef struct {
    int16_t from[LANDMARKS];
} Bearings;

typedef struct {
    uint32_t search; /* the last one to reach the cell */
    uint32_t distance;
} Visit;

typedef struct {
    Place low;
    Place high;
    uint32_t distance;
    bool exact; /* if not, the places are at least that far apart */
} KnownDistance;

typedef struct {
    const Board *board;
    uint64_t *work;
    uint32_t free_count;

    /* Manipulators are bits of a line across the worker's front. */
    Line ahead[FACING_COUNT];
    uint32_t span[MOST_ARMS + 1][FACING_COUNT];
    uint32_t first_offset[FACING_COUNT]; /* from the body to the place of bit 0 */
    uint32_t *sight;                     /* by cell and facing, the bits that are visible */
    Bearings *bearings;
    uint8_t *plantable; /* the set of cells that can take a beacon */

    /* Scratch for searches. A cell enters each list at most once. */
    Visit *visits;
    uint32_t search;
    Place *open;
    Place *later;
    KnownDistance *known;
    uint32_t known_mask;

    /* The survey in progress */
    uint32_t floods;
    uint32_t flooded;
    uint32_t queued;
    Place remotest;
    uint32_t remoteness;
} Terrain;

bool terrain_create(Terrain *terrain, Heap *heap, const Board *board, const Task *task,
                    uint64_t *work);
/* Does a little of the survey that all else needs. Returns whether it is complete. */
bool terrain_survey(Terrain *terrain);
Point terrain_arm_offset(uint32_t arm, uint32_t facing);

/* The moves between two free cells; or FAR, which it may answer only if they exceed `limit`. */
uint32_t terrain_distance(Terrain *terrain, Place from, Place to, uint32_t limit);
/* For a breadth-first search through `open`, which starts as the source alone. Spreading from a
 * place queues its new neighbours, and returns how many are queued now. */
void terrain_begin_search(Terrain *terrain, Place source);
uint32_t terrain_spread(Terrain *terrain, Place place, uint32_t queued);
/* Finds a shortest way, for terrain_next_move() to follow until the next search. */
void terrain_find_way(Terrain *terrain, Place from, Place to);
uint32_t terrain_next_move(const Terrain *terrain, Place place);

static inline bool terrain_is_free(const Terrain *terrain, Place place) {
    return !board_has(terrain->board, terrain->board->walls, place);
}

static inline Visit *terrain_visit(const Terrain *terrain, Place place) {
    return &terrain->visits[board_index(terrain->board, place)];
}

/* The manipulators that wrap from this pose. */
static inline uint32_t terrain_reach(const Terrain *terrain, Place place, uint32_t facing,
                                     uint32_t arms) {
    size_t pose = (size_t)board_index(terrain->board, place) * FACING_COUNT + facing;
    return terrain->sight[pose] & terrain->span[arms][facing];
}

/* What one bit further along a line adds to a place. */
static inline uint32_t line_step(uint32_t facing) { return facing % 2 == 0 ? PLACE_ROW : 1; }

/* __builtin_popcount() is a library call on plain x86-64. */
static inline uint32_t count_bits(uint32_t bits) {
#if defined(__wasm__) || defined(__aarch64__) || defined(__POPCNT__)
    return (uint32_t)__builtin_popcount(bits);
#else
    bits -= bits >> 1 & 0x55555555U;
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U);
    return ((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24;
#endif
}

static inline uint32_t turns_between(uint32_t facing, uint32_t other) {
    uint32_t turns = (facing - other) % FACING_COUNT;
    return turns == 3 ? 1 : turns;
}

static inline uint32_t place_manhattan(Place a, Place b) {
    return (uint32_t)(abs((int32_t)(a % PLACE_ROW) - (int32_t)(b % PLACE_ROW)) +
                      abs((int32_t)(a / PLACE_ROW) - (int32_t)(b / PLACE_ROW)));
}

/* Never more than the distance, and mostly equal to it. */
static inline uint32_t terrain_estimate(const Terrain *terrain, Place a, Place b) {
    const int16_t *from_a = terrain->bearings[board_index(terrain->board, a)].from;
    const int16_t *from_b = terrain->bearings[board_index(terrain->board, b)].from;
    Lanes gaps = lanes_load(from_a) - lanes_load(from_b);
    Lanes more = lanes_load(from_a + LANE_COUNT) - lanes_load(from_b + LANE_COUNT);
    uint32_t most =
        (uint32_t)lanes_greatest(lanes_max(lanes_max(gaps, more), -lanes_min(gaps, more)));
    uint32_t manhattan = place_manhattan(a, b);
    return most > manhattan ? most : manhattan;
}

#endif
