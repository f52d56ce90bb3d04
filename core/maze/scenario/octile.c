#include "maze/scenario/octile.h"

static const int8_t steps_east[OCTILE_DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int8_t steps_north[OCTILE_DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};

static uint32_t stride_of(const Maze *map, unsigned direction) {
    return (uint32_t)(steps_north[direction] * (int32_t)map->width + steps_east[direction]);
}

static uint8_t exits_of(const Maze *map, uint32_t cell) {
    unsigned exits = 0;
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (!maze_is_open(map, cell, side)) continue;
        Side next = side_turned(side, 1);
        bool diagonal = maze_is_open(map, cell, next) &&
                        maze_is_open(map, maze_neighbour(map, cell, side), next) &&
                        maze_is_open(map, maze_neighbour(map, cell, next), side);
        exits |= (diagonal ? 3U : 1U) << 2 * side;
    }
    return (uint8_t)exits;
}

bool octile_open(Octile *octile, const Maze *map, Heap *heap, Heap *kept) {
    uint8_t *exits = HEAP_NEW(kept, uint8_t, maze_size(map));
    *octile = (Octile){.map = map, .heap = heap, .exits = exits};
    octile->nodes = HEAP_NEW(heap, OctileNode, maze_size(map));
    if (!exits || !octile->nodes) return false;
    for (uint32_t cell = 0; cell < maze_size(map); cell++) exits[cell] = exits_of(map, cell);
    return LIST_RESERVE(heap, &octile->open, 1);
}

/* `east` and `north` are the way from the goal to the cell. */
static void reach(Octile *octile, uint32_t cell, uint64_t length, unsigned way_in, int32_t east,
                  int32_t north) {
    uint64_t across = (uint64_t)(east < 0 ? -east : east);
    uint64_t along = (uint64_t)(north < 0 ? -north : north);
    uint64_t diagonals = across < along ? across : along;
    uint64_t left =
        (across + along - 2 * diagonals) * OCTILE_STRAIGHT + diagonals * OCTILE_DIAGONAL;
    octile->nodes[cell] = (OctileNode){length, octile->search, (uint8_t)way_in, false};
    cell_queue_push(&octile->open, (QueuedCell){length + left, (uint32_t)(left >> 32), cell});
}

void octile_begin(Octile *octile, uint32_t start, uint32_t goal) {
    const Maze *map = octile->map;
    octile->search++;
    octile->start = octile->last.cell = start;
    octile->goal = goal;
    octile->open.count = octile->expanded = 0;
    octile->is_over = octile->found = false;
    reach(octile, start, 0, 0, maze_x(map, start) - maze_x(map, goal),
          maze_y(map, start) - maze_y(map, goal));
}

static void reach_neighbours(Octile *octile, uint32_t cell) {
    const Maze *map = octile->map;
    int32_t east = maze_x(map, cell) - maze_x(map, octile->goal);
    int32_t north = maze_y(map, cell) - maze_y(map, octile->goal);
    uint64_t so_far = octile->nodes[cell].length;
    for (unsigned exits = octile->exits[cell]; exits != 0; exits &= exits - 1) {
        unsigned direction = (unsigned)__builtin_ctz(exits);
        uint32_t neighbour = cell + stride_of(map, direction);
        uint64_t length = so_far + (direction & 1 ? OCTILE_DIAGONAL : OCTILE_STRAIGHT);
        const OctileNode *node = &octile->nodes[neighbour];
        if (node->search == octile->search && node->length <= length) continue;
        reach(octile, neighbour, length, direction, east + steps_east[direction],
              north + steps_north[direction]);
    }
}

void octile_step(Octile *octile) {
    CellQueue *open = &octile->open;
    if (!LIST_RESERVE(octile->heap, open, open->count + OCTILE_DIRECTIONS)) return;
    octile->last = cell_queue_pop(open);
    uint32_t cell = octile->last.cell;
    octile->nodes[cell].expanded = true;
    octile->expanded++;
    octile->found = cell == octile->goal;
    if (!octile->found) reach_neighbours(octile, cell);
    /* A cell reached again by a shorter way leaves its old entry behind. */
    while (open->count > 0 && octile->nodes[open->items[0].cell].expanded) cell_queue_pop(open);
    octile->is_over = octile->found || open->count == 0;
}

uint32_t octile_parent(const Octile *octile, uint32_t cell) {
    return cell - stride_of(octile->map, octile->nodes[cell].way_in);
}
