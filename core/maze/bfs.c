/* Breadth-first search: expands cells in the order in which it reached them. */
#include "maze/search.h"

typedef struct {
    uint32_t *queue; /* a ring, so that checkpoints hold only the frontier */
    uint32_t capacity;
    uint32_t head;
    uint32_t distance;
    uint32_t left_at_distance;
} Bfs;

/* Makes room for the neighbours of one more cell. */
static bool make_room(MazeSearch *search, Bfs *bfs) {
    if (search->waiting + SIDE_COUNT <= bfs->capacity) return true;
    uint32_t capacity = bfs->capacity > 0 ? 2 * bfs->capacity : 64;
    uint32_t *queue = HEAP_NEW(&search->run->heap, uint32_t, capacity);
    if (!queue) return false;
    for (uint32_t i = 0; bfs->queue && i < search->waiting; i++) {
        queue[i] = bfs->queue[(bfs->head + i) & (bfs->capacity - 1)];
    }
    heap_free(&search->run->heap, bfs->queue);
    bfs->queue = queue;
    bfs->capacity = capacity;
    bfs->head = 0;
    return true;
}

static void start(MazeSearch *search) {
    Bfs *bfs = search->memory;
    bfs->left_at_distance = 1;
    if (make_room(search, bfs)) bfs->queue[0] = search->maze.start;
}

static void step(MazeSearch *search) {
    Bfs *bfs = search->memory;
    if (!make_room(search, bfs)) return;
    if (bfs->left_at_distance == 0) {
        bfs->distance++;
        bfs->left_at_distance = search->waiting;
    }
    bfs->left_at_distance--;
    uint32_t mask = bfs->capacity - 1;
    uint32_t cell = bfs->queue[bfs->head++ & mask];
    if (!planner_expand(search, cell)) return;
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (!maze_is_open(&search->maze, cell, side)) continue;
        uint32_t neighbour = maze_neighbour(&search->maze, cell, side);
        if (search->chart[neighbour] & (CHART_VISITED | CHART_WAITING)) continue;
        bfs->queue[(bfs->head + search->waiting) & mask] = neighbour;
        planner_reach(search, side);
    }
    planner_check_exhausted(search);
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
    .memory_size = sizeof(Bfs),
    .start = start,
    .step = step,
    .explain = explain,
};
