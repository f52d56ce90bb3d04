/* A*: expands the cell with the fewest moves so far plus the fewest that could be left. */
#include "base/order.h"
#include "maze/plan/planner.h"
#include "maze/plan/queue.h"

enum { MAX_TARGETS = 16 };

typedef struct {
    int32_t left, right, bottom, top;
} Box;

typedef struct {
    Box targets[MAX_TARGETS]; /* one per goal; the last grows to hold any further goals */
    uint32_t target_count;
    uint32_t *moves_to;
    CellQueue open;
    QueuedCell expanded;
} AStar;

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

static void push(AStar *astar, const Maze *maze, uint32_t cell, uint32_t moves) {
    uint32_t left = fewest_left(astar, maze, cell);
    cell_queue_push(&astar->open, (QueuedCell){moves + left, left, cell});
    astar->moves_to[cell] = moves;
}

static void start(MazeSearch *search) {
    AStar *astar = search->memory;
    const Maze *maze = search->chart.maze;
    for (uint32_t cell = 0; cell < maze_size(maze); cell++) {
        if (maze_is_goal(maze, cell)) add_target(astar, maze_x(maze, cell), maze_y(maze, cell));
    }
    astar->moves_to = HEAP_NEW(search->chart.heap, uint32_t, maze_size(maze));
    if (astar->moves_to && LIST_RESERVE(search->chart.heap, &astar->open, 1)) {
        push(astar, maze, maze->start, 0);
    }
}

static void reach_neighbours(MazeSearch *search, AStar *astar) {
    Chart *chart = &search->chart;
    uint32_t moves = astar->moves_to[chart->at] + 1;
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (!maze_is_open(chart->maze, chart->at, side)) continue;
        uint32_t neighbour = maze_neighbour(chart->maze, chart->at, side);
        bool is_new = !(chart->states[neighbour] & CHART_REACHED);
        if (!is_new && moves >= astar->moves_to[neighbour]) continue;
        chart->states[neighbour] = planner_state(side);
        search->waiting += is_new;
        search->just_reached++;
        push(astar, chart->maze, neighbour, moves);
        chart_trace(chart, MAZE_EVENT_REACH, neighbour, side);
    }
}

static uint64_t advance(MazeSearch *search, uint64_t most) {
    (void)most;
    AStar *astar = search->memory;
    Chart *chart = &search->chart;
    if (!LIST_RESERVE(chart->heap, &astar->open, astar->open.count + SIDE_COUNT)) return 1;
    /* A cell reached again by a shorter way leaves its old entry behind. */
    do astar->expanded = cell_queue_pop(&astar->open);
    while (chart->states[astar->expanded.cell] & CHART_VISITED);

    chart->at = astar->expanded.cell;
    chart->states[chart->at] ^= CHART_REACHED;
    chart->visited++;
    search->waiting--;
    search->just_reached = 0;
    chart_trace(chart, MAZE_EVENT_EXPAND, chart->at, planner_way_in(chart, chart->at));
    if (!maze_is_goal(chart->maze, chart->at)) reach_neighbours(search, astar);
    planner_conclude(search);
    return 1;
}

static void explain(const MazeSearch *search, Buffer *out) {
    QueuedCell entry = ((const AStar *)search->memory)->expanded;
    buffer_count(out, entry.estimate - entry.left, "move");
    buffer_format(out, " so far and at least %u to go make %u, the lowest estimate in the queue",
                  (unsigned)entry.left, (unsigned)entry.estimate);
}

const MazeAlgorithm maze_astar = {
    .choice = {"astar", "A*",
               "Has the map, and tries first what looks nearest the goal. Finds a shortest path."},
    .planner = {.memory_size = sizeof(AStar),
                .start = start,
                .advance = advance,
                .explain = explain},
};
