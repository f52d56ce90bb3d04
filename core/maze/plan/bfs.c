/* Breadth-first search: expands cells in the order in which it reached them. */
#include "maze/plan/planner.h"

#include <string.h>

enum { MOST_AT_ONCE = 1024 };

typedef struct {
    LIST(uint32_t) queue; /* from `head`; what is spent is dropped, so checkpoints stay small */
    size_t head;
    size_t ring_end; /* where the cells of the next distance begin */
    uint32_t distance;
} Bfs;

static void start(MazeSearch *search) {
    Bfs *bfs = search->memory;
    bfs->ring_end = 1;
    (void)LIST_PUSH(search->chart.heap, &bfs->queue, search->chart.at);
}

/* For the neighbours of this many more cells. */
static bool make_room(Bfs *bfs, Heap *heap, size_t cells) {
    size_t waiting = bfs->queue.count - bfs->head;
    if (bfs->head > waiting) {
        memcpy(bfs->queue.items, bfs->queue.items + bfs->head, waiting * sizeof(uint32_t));
        bfs->queue.count = waiting;
        bfs->ring_end -= bfs->head;
        bfs->head = 0;
    }
    return LIST_RESERVE(heap, &bfs->queue, bfs->queue.count + SIDE_COUNT * cells + 1);
}

/* In a large maze each row is a page of memory away, and waiting for those is most of the time. */
static inline void fetch_early(const Chart *chart, uint32_t cell) {
    if (cell >= maze_size(chart->maze)) return;
    __builtin_prefetch(&chart->maze->cells[cell]);
    __builtin_prefetch(&chart->states[cell]);
}

/* Adds the cell's new neighbours at `end`, and returns the new end. */
static inline uint32_t *reach_neighbours(const Chart *chart, uint32_t cell, uint32_t *end) {
    const Maze *maze = chart->maze;
    const uint32_t strides[SIDE_COUNT] = {maze->width, 1, 0U - maze->width, 0U - 1};
    unsigned sides = maze->cells[cell] & ((1U << SIDE_COUNT) - 1);
    if (cell != maze->start) sides ^= 1U << side_opposite(planner_way_in(chart, cell));
    for (; sides != 0; sides &= sides - 1) {
        Side side = (Side)__builtin_ctz(sides);
        uint32_t neighbour = cell + strides[side];
        /* Whether it is new cannot be predicted, so there is no branch on that. */
        unsigned is_new = chart->states[neighbour] == 0;
        chart->states[neighbour] |= (uint8_t)(planner_state(side) * is_new);
        *end = neighbour;
        end += is_new;
    }
    return end;
}

/* Expands cells until `most` are done, one is a goal or none is left, and returns how many. */
static size_t expand(MazeSearch *search, Bfs *bfs, size_t most) {
    enum { AHEAD = 8 };
    const Maze maze = search->field.maze;
    const Chart chart = {.maze = &maze, .states = search->chart.states};
    uint32_t *const queue = bfs->queue.items;
    const uint32_t *head = queue + bfs->head;
    const uint32_t *ring_end = queue + bfs->ring_end;
    uint32_t *end = queue + bfs->queue.count;
    uint32_t *end_before = end;
    uint32_t distance = bfs->distance;
    for (const uint32_t *last = head + most; head < last && head < end;) {
        distance += head == ring_end;
        ring_end = head == ring_end ? end : ring_end;
        uint32_t cell = *head++;
        /* A long queue shows what is coming. A short one is a few corridors, which stay near. */
        bool is_long = end - head > AHEAD;
        uint32_t soon = head[is_long ? AHEAD : -1];
        uint32_t rows = is_long ? maze.width : 2 * maze.width;
        fetch_early(&chart, soon);
        fetch_early(&chart, soon + rows);
        fetch_early(&chart, soon - rows);

        chart.states[cell] ^= CHART_REACHED;
        end_before = end;
        if (maze_is_goal(&maze, cell)) break;
        end = reach_neighbours(&chart, cell, end);
    }
    size_t done = (size_t)(head - queue) - bfs->head;
    bfs->head += done;
    bfs->ring_end = (size_t)(ring_end - queue);
    bfs->distance = distance;
    bfs->queue.count = (size_t)(end - queue);
    search->chart.at = head[-1];
    search->just_reached = (uint32_t)(end - end_before);
    return done;
}

static void trace_last(const MazeSearch *search, const Bfs *bfs) {
    const Chart *chart = &search->chart;
    chart_trace(chart, MAZE_EVENT_EXPAND, chart->at, planner_way_in(chart, chart->at));
    for (size_t i = bfs->queue.count - search->just_reached; i < bfs->queue.count; i++) {
        uint32_t cell = bfs->queue.items[i];
        chart_trace(chart, MAZE_EVENT_REACH, cell, planner_way_in(chart, cell));
    }
}

static uint64_t advance(MazeSearch *search, uint64_t most) {
    Bfs *bfs = search->memory;
    size_t batch = most < MOST_AT_ONCE ? (size_t)most : MOST_AT_ONCE;
    if (!make_room(bfs, search->chart.heap, batch)) return 1;
    size_t done = expand(search, bfs, batch);
    search->chart.visited += (uint32_t)done;
    search->waiting = (uint32_t)(bfs->queue.count - bfs->head);
    if (most == 1) trace_last(search, bfs);
    planner_conclude(search);
    return done;
}

static void explain(const MazeSearch *search, Buffer *out) {
    const Bfs *bfs = search->memory;
    buffer_text(out, "it has waited longest, at ");
    buffer_count(out, bfs->distance, "move");
    buffer_text(out, " from the start");
}

const MazeAlgorithm maze_bfs = {
    .choice = {"bfs", "Breadth-first search",
               "Has the map, and spreads evenly from the start. Finds a shortest path."},
    .planner = {.memory_size = sizeof(Bfs), .start = start, .advance = advance, .explain = explain},
};
