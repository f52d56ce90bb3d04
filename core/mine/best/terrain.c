/* The survey: one flood from the start for sight, then one from each landmark. */
#include "mine/best/terrain.h"

enum {
    SURVEY_CELLS = 2048, /* in one step */
    MOST_KNOWN = 1 << 17,
    FARTHEST_BEARING = INT16_MAX - 1,
};

/* To the right and the left in turn, until the right is full. */
Point terrain_arm_offset(uint32_t arm, uint32_t facing) {
    int32_t number = (int32_t)arm;
    int32_t added = number - FIRST_ARMS;
    Point offset = {1, number - 1};
    if (added >= 2 * (ARMS_BEHIND - 1)) offset.y = number - ARMS_BEHIND;
    else if (added >= 0) offset.y = added % 2 == 0 ? -2 - added / 2 : 2 + added / 2;
    for (; facing > 0; facing--) offset = (Point){-offset.y, offset.x};
    return offset;
}

/* Where our 32 bits begin in the board's line. The left is upwards when facing east or south. */
static uint32_t line_shift(uint32_t facing) {
    return facing == 0 || facing == 3 ? MIDDLE_ARM - ARMS_BEHIND : MIDDLE_ARM + ARMS_BEHIND - 31;
}

static void lay_line(Terrain *terrain, uint32_t facing) {
    uint32_t body = MIDDLE_ARM - line_shift(facing);
    terrain->ahead[facing] = terrain->board->ahead[facing];
    terrain->ahead[facing].origin += line_shift(facing);
    terrain->first_offset[facing] = place_step(facing) - body * line_step(facing);
    for (uint32_t arm = 0; arm < MOST_ARMS; arm++) {
        Point offset = terrain_arm_offset(arm, facing);
        uint32_t bit = body + (uint32_t)(facing % 2 == 0 ? offset.y : offset.x);
        terrain->span[arm + 1][facing] = terrain->span[arm][facing] | 1U << bit;
    }
}

static void begin_flood(Terrain *terrain, Place source) {
    terrain_begin_search(terrain, source);
    terrain->queued = 1;
    terrain->flooded = 0;
    terrain->remotest = source;
    terrain->remoteness = 0;
}

bool terrain_create(Terrain *terrain, Heap *heap, const Board *board, const Task *task,
                    uint64_t *work) {
    uint32_t known = 256;
    while (known < MOST_KNOWN && known < 32 * task->free_count) known *= 2;
    *terrain = (Terrain){.board = board, .free_count = task->free_count, .known_mask = known - 1};
    terrain->work = work;
    terrain->sight = HEAP_NEW(heap, uint32_t, (size_t)board->size * FACING_COUNT);
    terrain->bearings = HEAP_NEW(heap, Bearings, board->size);
    terrain->visits = HEAP_NEW(heap, Visit, board->size);
    terrain->open = HEAP_NEW(heap, Place, task->free_count);
    terrain->later = HEAP_NEW(heap, Place, task->free_count);
    terrain->known = HEAP_NEW(heap, KnownDistance, known);
    terrain->plantable = board_free_cells(board, heap);
    if (error_failed(heap->memory->error)) return false;
    for (size_t i = 0; i < task->items.count; i++) {
        const Item *item = &task->items.items[i];
        if (item->kind != ITEM_SPAWN) continue;
        board_flip(board, terrain->plantable, place_of(item->spot.point));
    }
    for (uint32_t facing = 0; facing < FACING_COUNT; facing++) lay_line(terrain, facing);
    begin_flood(terrain, place_of(task->start.point));
    return true;
}

static void look_around(Terrain *terrain, Place place) {
    const Board *board = terrain->board;
    for (uint32_t facing = 0; facing < FACING_COUNT; facing++) {
        uint64_t ahead = line_read(board->ahead[facing], board->walls, place);
        uint64_t beside = line_read(board->beside[facing], board->walls, place);
        uint32_t shift = line_shift(facing);
        uint32_t seen = (uint32_t)(~ahead >> shift) & terrain->span[MOST_ARMS][facing];
        for (uint32_t left = seen; left != 0; left &= left - 1) {
            uint32_t bit = (uint32_t)__builtin_ctz(left);
            uint64_t in_the_way = (ahead & board->sight_ahead[bit + shift]) |
                                  (beside & board->sight_beside[bit + shift]);
            seen &= ~((uint32_t)(in_the_way != 0) << bit);
        }
        terrain->sight[(size_t)board_index(board, place) * FACING_COUNT + facing] = seen;
    }
    *terrain->work += 12;
}

/* Returns the distance to the nearest landmark so far. */
static uint32_t take_bearing(Terrain *terrain, Place place, uint32_t distance) {
    int16_t *from = terrain->bearings[board_index(terrain->board, place)].from;
    /* Neighbours must still differ by exactly one. */
    if (distance > FARTHEST_BEARING) distance = FARTHEST_BEARING + distance % 2;
    from[terrain->floods - 1] = (int16_t)distance;
    for (uint32_t i = 0; i < terrain->floods; i++) {
        if ((uint32_t)from[i] < distance) distance = (uint32_t)from[i];
    }
    return distance;
}

static void flood_from(Terrain *terrain, Place place) {
    uint32_t distance = terrain_visit(terrain, place)->distance;
    uint32_t remoteness = distance;
    if (terrain->floods == 0) look_around(terrain, place);
    else remoteness = take_bearing(terrain, place, distance);
    if (remoteness > terrain->remoteness) {
        terrain->remoteness = remoteness;
        terrain->remotest = place;
    }
    terrain->queued = terrain_spread(terrain, place, terrain->queued);
    *terrain->work += 2;
}

bool terrain_survey(Terrain *terrain) {
    for (int i = 0; i < SURVEY_CELLS && terrain->flooded < terrain->queued; i++) {
        flood_from(terrain, terrain->open[terrain->flooded++]);
    }
    if (terrain->flooded < terrain->queued) return false;
    if (terrain->floods++ == LANDMARKS) return true;
    begin_flood(terrain, terrain->remotest);
    return false;
}
