#include "mine/bananas/scout.h"

#include <string.h>

/* A mark's low bits. Walls are marked as reached by a search later than any. */
enum {
    MARK_DIRECTION = 3,
    MARK_ON_WHEELS = 4,
    MARK_TWO_CELLS = 8,
    MARK_SEARCH = 16,
    MARK_WALL = UINT16_MAX,
    LAST_SEARCH = MARK_WALL + 1 - 2 * MARK_SEARCH,
};

static void clear_marks(Scout *scout) {
    const Board *board = scout->board;
    uint16_t *marks = scout->marks;
    for (uint32_t i = 0, size = board->size; i < size; i++) {
        marks[i] = marks[i] == MARK_WALL ? MARK_WALL : 0;
    }
    scout->search = 0;
}

static bool create_marks(Scout *scout, Heap *heap) {
    const Board *board = scout->board;
    scout->marks = HEAP_NEW(heap, uint16_t, board->size);
    for (uint32_t i = 0; scout->marks && i < board->size; i++) {
        uint32_t bit = board->rows_at + i;
        scout->marks[i] = board->walls[bit / 8] >> bit % 8 & 1 ? MARK_WALL : 0;
    }
    return scout->marks && LIST_RESERVE(heap, &scout->queue, 1);
}

bool scout_begin(Scout *scout, Heap *heap, Place origin, uint32_t fast_steps) {
    if (!scout->marks && !create_marks(scout, heap)) return false;
    if (scout->search == LAST_SEARCH) clear_marks(scout);
    scout->search += MARK_SEARCH;
    scout->marks[board_index(scout->board, origin)] = scout->search;
    scout->queue.items[0] = scout->origin = origin;
    scout->queue.count = 1;
    memset(scout->layer_at, 0, sizeof scout->layer_at);
    scout->fast_steps = fast_steps;
    scout->depth = 0;
    return true;
}

bool scout_swept(const Scout *scout) { return scout->search == MARK_SEARCH; }

/* Written without branches, since whether a neighbour is new cannot be predicted. */
static void walk_from(Scout *scout, size_t from) {
    const Board *board = scout->board;
    const uint32_t offsets[] = {1, board->width, 0U - 1, 0U - board->width};
    uint16_t *marks = scout->marks;
    uint32_t search = scout->search;
    Place *queue = scout->queue.items;
    size_t count = scout->queue.count;
    for (size_t i = from, end = count; i < end; i++) {
        Place place = queue[i];
        uint32_t index = board_index(board, place);
        for (uint32_t direction = 0; direction < FACING_COUNT; direction++) {
            uint16_t *mark = &marks[index + offsets[direction]];
            uint32_t is_new = *mark < search;
            *mark = (uint16_t)(*mark ^ ((*mark ^ (search + direction)) & (0 - is_new)));
            queue[count] = place + place_step(direction);
            count += is_new;
        }
    }
    scout->queue.count = count;
}

static void drive_from(Scout *scout, size_t from) {
    const Board *board = scout->board;
    for (size_t i = from, end = scout->queue.count; i < end; i++) {
        for (uint32_t direction = 0; direction < FACING_COUNT; direction++) {
            Place first = scout->queue.items[i] + place_step(direction);
            if (board_has(board, board->walls, first)) continue;
            Place last = fast_move_end(board, first, direction);
            uint16_t *mark = &scout->marks[board_index(board, last)];
            if (*mark >= scout->search) continue;
            *mark = (uint16_t)(scout->search + direction + MARK_ON_WHEELS +
                               (last == first ? 0 : MARK_TWO_CELLS));
            scout->queue.items[scout->queue.count++] = last;
        }
    }
}

/* Keeps the queue near the size of the frontier, however far the search goes. */
static void drop_old_layers(Scout *scout) {
    enum { WORTH_DROPPING = 4096 };
    uint32_t old = scout->layer_at[SCOUT_LAYERS - 1];
    size_t kept = scout->queue.count - old;
    if (old < WORTH_DROPPING || old < kept) return;
    memcpy(scout->queue.items, scout->queue.items + old, kept * sizeof(Place));
    scout->queue.count = kept;
    for (uint32_t age = 0; age < SCOUT_LAYERS; age++) scout->layer_at[age] -= old;
}

bool scout_grow(Scout *scout, Heap *heap) {
    /* The waiting rule: when the wheels run out, the robot may have waited anywhere in the set. */
    size_t from = scout->depth == scout->fast_steps ? 0 : scout->layer_at[0];
    size_t count = scout->queue.count;
    if (!LIST_RESERVE(heap, &scout->queue, count + FACING_COUNT * (count - from))) return false;
    for (uint32_t age = SCOUT_LAYERS - 1; age > 0; age--) {
        scout->layer_at[age] = scout->layer_at[age - 1];
    }
    scout->layer_at[0] = (uint32_t)count;
    scout->depth++;
    if (scout_is_fast(scout)) {
        drive_from(scout, from);
    } else {
        walk_from(scout, from);
        drop_old_layers(scout);
    }
    return true;
}

static uint32_t mark_at(const Scout *scout, Place place) {
    return scout->marks[board_index(scout->board, place)];
}

static Place place_before(const Scout *scout, Place place) {
    uint32_t mark = mark_at(scout, place);
    return place - place_step(mark & MARK_DIRECTION) * (mark & MARK_TWO_CELLS ? 2 : 1);
}

/* The moves on wheels come first and those on foot last, with any waiting between them. Turns come
 * before a last move on wheels, since that wraps on its way, and otherwise at the end. */
void scout_trace(const Scout *scout, Way way, uint8_t *acts) {
    memset(acts, ACT_WAIT, scout->depth);
    uint32_t turn_count = way.turns == 3 ? 1 : way.turns;
    bool turns_first = way.fast_move != NO_MOVE;
    uint8_t *front = turns_first ? acts + turn_count : acts;
    uint8_t *back = acts + scout->depth - (turns_first ? 0 : turn_count);
    memset(turns_first ? acts : back, way.turns == 3 ? ACT_RIGHT : ACT_LEFT, turn_count);
    if (way.fast_move != NO_MOVE) *--back = (uint8_t)way.fast_move;

    Place place = way.via;
    for (; place != scout->origin && !(mark_at(scout, place) & MARK_ON_WHEELS);
         place = place_before(scout, place)) {
        *--back = mark_at(scout, place) & MARK_DIRECTION;
    }
    for (Place at = place; at != scout->origin; at = place_before(scout, at)) front++;
    for (; place != scout->origin; place = place_before(scout, place)) {
        *--front = mark_at(scout, place) & MARK_DIRECTION;
    }
}
