/* Breadth-first search: expands cells in the order in which it reached them. */
#include "maze/plan/planner.h"

typedef LIST(uint32_t) Ring;

/* The queue is the rest of one ring of cells around the start, then the next ring. */
typedef struct {
    Ring ring;
    Ring next;
    size_t taken;
    uint32_t distance;
} Bfs;

static void start(MazeSearch *search) {
    Bfs *bfs = search->memory;
    Heap *heap = search->chart.heap;
    (void)(LIST_PUSH(heap, &bfs->ring, search->chart.at) &&
           LIST_RESERVE(heap, &bfs->next, SIDE_COUNT + 1));
}

static bool begin_next_ring(Bfs *bfs, Heap *heap) {
    Ring spent = bfs->ring;
    bfs->ring = bfs->next;
    bfs->next = spent;
    bfs->next.count = bfs->taken = 0;
    bfs->distance++;
    return LIST_RESERVE(heap, &bfs->next, SIDE_COUNT * bfs->ring.count + 1);
}

/* In a large maze each row is a page of memory away, and waiting for those is most of the time. */
static inline void fetch_early(const Chart *chart, uint32_t cell) {
    if (cell >= maze_size(chart->maze)) return;
    __builtin_prefetch(&chart->maze->cells[cell]);
    __builtin_prefetch(&chart->words[cell]);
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
        unsigned is_new = chart->words[neighbour] == 0;
        chart->words[neighbour] |= (uint16_t)(planner_word(side) * is_new);
        *end = neighbour;
        end += is_new;
    }
    return end;
}

/* Expands cells of the ring until `most` are done or one is a goal, and returns how many. */
static size_t expand(MazeSearch *search, Bfs *bfs, size_t most) {
    enum { AHEAD = 8 };
    const Maze maze = search->field.maze;
    const Chart chart = {.maze = &maze, .words = search->chart.words};
    const uint32_t *ring = bfs->ring.items + bfs->taken;
    uint32_t *end = bfs->next.items + bfs->next.count;
    uint32_t *end_before = end;
    size_t done = 0;
    while (done < most) {
        uint32_t cell = ring[done++];
        /* A wide ring shows what is coming. A narrow one is a corridor, which stays near. */
        bool is_wide = done + AHEAD < most;
        uint32_t soon = is_wide ? ring[done + AHEAD] : cell;
        uint32_t rows = is_wide ? maze.width : 2 * maze.width;
        fetch_early(&chart, soon);
        fetch_early(&chart, soon + rows);
        fetch_early(&chart, soon - rows);

        chart.words[cell] ^= CHART_REACHED;
        end_before = end;
        if (maze_is_goal(&maze, cell)) break;
        end = reach_neighbours(&chart, cell, end);
    }
    bfs->taken += done;
    bfs->next.count = (size_t)(end - bfs->next.items);
    search->chart.at = ring[done - 1];
    search->just_reached = (uint32_t)(end - end_before);
    return done;
}

static void trace_last(const MazeSearch *search, const Bfs *bfs) {
    const Chart *chart = &search->chart;
    chart_trace(chart, MAZE_EVENT_EXPAND, chart->at, planner_way_in(chart, chart->at));
    for (size_t i = bfs->next.count - search->just_reached; i < bfs->next.count; i++) {
        uint32_t cell = bfs->next.items[i];
        chart_trace(chart, MAZE_EVENT_REACH, cell, planner_way_in(chart, cell));
    }
}

static uint64_t advance(MazeSearch *search, uint64_t most) {
    Bfs *bfs = search->memory;
    if (bfs->taken == bfs->ring.count && !begin_next_ring(bfs, search->chart.heap)) return 1;
    size_t left = bfs->ring.count - bfs->taken;
    size_t done = expand(search, bfs, most < left ? (size_t)most : left);
    search->chart.visited += (uint32_t)done;
    search->waiting = (uint32_t)(left - done + bfs->next.count);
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
