/* The set of places that one robot could have reached since its last target, grown by one step at a
 * time. Turning does not hinder moving, so the search is over cells: a cell first reached at depth
 * d is reached after a quarter turn at d + 1, and after a half turn at d + 2. */
#ifndef SPELUNK_MINE_SCOUT_H
#define SPELUNK_MINE_SCOUT_H

#include "mine/board.h"

enum { SCOUT_LAYERS = 4, NO_MOVE = FACING_COUNT };

/* The first four are the moves, by direction. */
typedef enum {
    ACT_LEFT = FACING_COUNT,
    ACT_RIGHT,
    ACT_WAIT,
    ACT_ATTACH,
    ACT_WHEELS,
    ACT_CLONE,
} Act;

typedef struct {
    const Board *board;
    uint16_t *marks; /* for each cell: the search that last reached it, and by what move */
    uint16_t search;
    LIST(Place) queue;
    uint32_t layer_at[SCOUT_LAYERS]; /* in the queue, newest first */
    Place origin;
    uint32_t fast_steps; /* how long the wheels last */
    uint32_t depth;
} Scout;

typedef struct {
    const Place *first;
    const Place *end;
} Layer;

/* One way to be somewhere at the scout's present depth. */
typedef struct {
    Place via;          /* a place in the set */
    uint32_t fast_move; /* the direction of one more move from there, on wheels; or NO_MOVE */
    uint32_t turns;     /* quarter turns anticlockwise, from 0 to 3 */
} Way;

/* A scout starts with only its board set. These fail if memory runs out. */
bool scout_begin(Scout *scout, Heap *heap, Place origin, uint32_t fast_steps);
bool scout_grow(Scout *scout, Heap *heap);
/* Whether beginning this search took a pass over the whole board. */
bool scout_swept(const Scout *scout);
/* Writes `depth` acts. */
void scout_trace(const Scout *scout, Way way, uint8_t *acts);

/* The cells first reached `age` steps ago. */
static inline Layer scout_layer(const Scout *scout, uint32_t age) {
    size_t end = age == 0 ? scout->queue.count : scout->layer_at[age - 1];
    return (Layer){scout->queue.items + scout->layer_at[age], scout->queue.items + end};
}

static inline bool scout_is_fast(const Scout *scout) { return scout->depth <= scout->fast_steps; }

/* Where a move on wheels ends, given that its first cell is free. */
static inline Place fast_move_end(const Board *board, Place first, uint32_t direction) {
    Place second = first + place_step(direction);
    return board_has(board, board->walls, second) ? first : second;
}

#endif
