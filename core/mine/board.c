#include "mine/board.h"

#include <stdlib.h>

static Point turned(Point offset, uint32_t facing) {
    for (; facing > 0; facing--) offset = (Point){-offset.y, offset.x};
    return offset;
}

/* 0, 1, -1, 2, -2, ... across the front. */
static int32_t sideways(uint32_t arm) {
    int32_t distance = (int32_t)(arm + 1) / 2;
    return arm % 2 == 1 ? distance : -distance;
}

Point board_arm_offset(uint32_t arm, uint32_t facing) {
    return turned((Point){1, sideways(arm)}, facing);
}

static int32_t offset_of(const Board *board, Point offset) {
    return offset.y * board->stride + offset.x;
}

/* The line to (1,k) runs beside the body for its first half, and along the arms for its second. */
static Arm make_arm(const Board *board, uint32_t index, uint32_t facing) {
    Arm arm = {.target = offset_of(board, board_arm_offset(index, facing))};
    int32_t length = abs(sideways(index));
    int32_t sign = sideways(index) < 0 ? -1 : 1;
    for (int32_t k = 1; k < length; k++) {
        for (int32_t ahead = 2 * k > length; ahead <= (2 * k >= length); ahead++) {
            arm.between[arm.in_between++] =
                offset_of(board, turned((Point){ahead, sign * k}, facing));
        }
    }
    return arm;
}

Board *board_create(Heap *heap, const Task *task) {
    Board *board = HEAP_NEW(heap, Board, 1);
    if (!board) return NULL;
    board->stride = task->width + 2 * BOARD_MARGIN;
    board->size = (size_t)board->stride * (size_t)(task->height + 2 * BOARD_MARGIN);
    for (uint32_t facing = 0; facing < FACING_COUNT; facing++) {
        board->step[facing] = offset_of(board, turned((Point){1, 0}, facing));
        for (uint32_t i = 0; i < MAX_ARMS; i++) board->arms[facing][i] = make_arm(board, i, facing);
    }
    return board;
}

uint8_t *board_tiles(const Board *board, Heap *heap, const Task *task) {
    uint8_t *tiles = HEAP_NEW(heap, uint8_t, board->size);
    for (Point cell = {0, 0}; tiles && cell.y < task->height; cell.y++) {
        for (cell.x = 0; cell.x < task->width; cell.x++) {
            if (task_is_free(task, cell)) tiles[board_cell(board, cell)] = TILE_BARE;
        }
    }
    return tiles;
}
