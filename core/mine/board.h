/* The solvers' view of a mine: one array with a margin of wall, so that no step needs a bounds
 * check, and manipulators that grow in a line across the worker's front. */
#ifndef SPELUNK_MINE_BOARD_H
#define SPELUNK_MINE_BOARD_H

#include "mine/task.h"

enum {
    FACING_COUNT = 4, /* quarter turns anticlockwise from east */
    FIRST_ARMS = 3,
    MAX_ARMS = 63, /* a longer line is seldom in sight */
    BOARD_MARGIN = MAX_ARMS / 2,
};

typedef enum { TILE_WALL, TILE_WRAPPED, TILE_BARE } Tile;

typedef struct {
    int32_t target;     /* offsets in the array */
    uint8_t in_between; /* how many cells must be free for it to be seen */
    int32_t between[BOARD_MARGIN + 1];
} Arm;

typedef struct {
    int32_t stride;
    size_t size;
    int32_t step[FACING_COUNT];
    Arm arms[FACING_COUNT][MAX_ARMS];
} Board;

Board *board_create(Heap *heap, const Task *task);
/* A tile for each cell, with nothing wrapped. */
uint8_t *board_tiles(const Board *board, Heap *heap, const Task *task);
/* The offset of the nth manipulator, from 0. */
Point board_arm_offset(uint32_t arm, uint32_t facing);

static inline int32_t board_cell(const Board *board, Point point) {
    return (point.y + BOARD_MARGIN) * board->stride + point.x + BOARD_MARGIN;
}

static inline bool arm_would_wrap(const Arm *arm, const uint8_t *body) {
    if (body[arm->target] != TILE_BARE) return false;
    for (uint8_t i = 0; i < arm->in_between; i++) {
        if (body[arm->between[i]] == TILE_WALL) return false;
    }
    return true;
}

#endif
