/* A*: expands the cell with the fewest moves so far plus the fewest that could be left. */
#include "maze/search.h"

enum { MAX_TARGETS = 16 };

typedef struct {
    int32_t left, right, bottom, top;
} Box;

/* Ordered by estimate, then by distance left, then by cell: no two entries tie. */
typedef struct {
    uint32_t estimate;
    uint32_t left;
    uint32_t cell;
} Entry;

typedef struct {
    Box targets[MAX_TARGETS]; /* one per goal; the last grows to hold any further goals */
    uint32_t target_count;
    uint32_t *moves_to;
    LIST(Entry) open; /* a binary heap */
    Entry expanded;
} AStar;

static int32_t larger(int32_t a, int32_t b) { return a > b ? a : b; }
static int32_t smaller(int32_t a, int32_t b) { return a < b ? a : b; }

static void add_target(AStar *astar, int32_t x, int32_t y) {
    if (astar->target_count < MAX_TARGETS) {
        astar->targets[astar->target_count++] = (Box){x, x, y, y};
        return;
    }
    Box *box = &astar->targets[MAX_TARGETS - 1];
    *box = (Box){smaller(box->left, x), larger(box->right, x), smaller(box->bottom, y),
                 larger(box->top, y)};
}

/* The distance with no walls. It changes by at most 1 a move, so no cell is expanded twice. */
static uint32_t fewest_left(const AStar *astar, const Maze *maze, uint32_t cell) {
    int32_t x = maze_x(maze, cell);
    int32_t y = maze_y(maze, cell);
    int32_t fewest = astar->target_count > 0 ? INT32_MAX : 0;
    for (const Box *box = astar->targets; box < astar->targets + astar->target_count; box++) {
        fewest = smaller(fewest, larger(0, larger(box->left - x, x - box->right)) +
                                     larger(0, larger(box->bottom - y, y - box->top)));
    }
    return (uint32_t)fewest;
}

static bool precedes(Entry a, Entry b) {
    if (a.estimate != b.estimate) return a.estimate < b.estimate;
    return a.left != b.left ? a.left < b.left : a.cell < b.cell;
}

static void push(AStar *astar, const Maze *maze, uint32_t cell, uint32_t moves) {
    uint32_t left = fewest_left(astar, maze, cell);
    Entry entry = {moves + left, left, cell};
    Entry *heap = astar->open.items;
    size_t at = astar->open.count++;
    for (; at > 0 && precedes(entry, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
    astar->moves_to[cell] = moves;
}

static Entry pop(AStar *astar) {
    Entry *heap = astar->open.items;
    Entry first = heap[0];
    size_t count = --astar->open.count;
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * child + 1) {
        child += child + 1 < count && precedes(heap[child + 1], heap[child]);
        if (!precedes(heap[child], heap[count])) break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return first;
}

static void start(MazeSearch *search) {
    AStar *astar = search->memory;
    const Maze *maze = &search->maze;
    for (uint32_t cell = 0; cell < maze_size(maze); cell++) {
        if (maze_is_goal(maze, cell)) add_target(astar, maze_x(maze, cell), maze_y(maze, cell));
    }
    astar->moves_to = HEAP_NEW(&search->run->heap, uint32_t, maze_size(maze));
    if (astar->moves_to && LIST_RESERVE(&search->run->heap, &astar->open, 1)) {
        push(astar, maze, maze->start, 0);
    }
}

static void step(MazeSearch *search) {
    AStar *astar = search->memory;
    const Maze *maze = &search->maze;
    if (!LIST_RESERVE(&search->run->heap, &astar->open, astar->open.count + SIDE_COUNT)) return;
    /* A cell reached again by a shorter way leaves its old entry behind. */
    do astar->expanded = pop(astar);
    while (search->chart[astar->expanded.cell] & CHART_VISITED);

    uint32_t cell = astar->expanded.cell;
    if (!planner_expand(search, cell)) return;
    uint32_t moves = astar->moves_to[cell] + 1;
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (!maze_is_open(maze, cell, side)) continue;
        uint32_t neighbour = maze_neighbour(maze, cell, side);
        bool reached = search->chart[neighbour] & (CHART_VISITED | CHART_WAITING);
        if (!reached || moves < astar->moves_to[neighbour]) {
            push(astar, maze, planner_reach(search, side), moves);
        }
    }
    planner_check_exhausted(search);
}

static void explain(const MazeSearch *search, Buffer *out) {
    Entry entry = ((const AStar *)search->memory)->expanded;
    buffer_count(out, entry.estimate - entry.left, "move");
    buffer_format(out, " so far and at least %u to go make %u, the lowest estimate in the queue",
                  (unsigned)entry.left, (unsigned)entry.estimate);
}

const MazeAlgorithm maze_astar = {
    .choice = {"astar", "A*",
               "Has the map, and tries first what looks nearest the goal. Finds a shortest path."},
    .memory_size = sizeof(AStar),
    .start = start,
    .step = step,
    .explain = explain,
};
