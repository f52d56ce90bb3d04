#include "maze/chart.h"

enum { SIDE_MASK = (1 << CHART_SIDE_BITS) - 1 };

bool chart_open(Chart *chart, const Maze *maze, Heap *heap, spl_run *watcher) {
    *chart = (Chart){.maze = maze, .heap = heap, .watcher = watcher, .at = maze->start};
    chart->sides = HEAP_NEW(heap, uint8_t, maze_size(maze));
    chart->states = HEAP_NEW(heap, uint8_t, maze_size(maze));
    return chart->sides && chart->states;
}

/* A side is kept once, with the cell to its south or west. */
static uint8_t *keeper(const Chart *chart, uint32_t cell, Side side) {
    return &chart->sides[side < SOUTH ? cell : maze_neighbour(chart->maze, cell, side)];
}

static unsigned shift_of(Side side) { return (side & 1U) * CHART_SIDE_BITS; }

unsigned chart_side(const Chart *chart, uint32_t cell, Side side) {
    return (unsigned)*keeper(chart, cell, side) >> shift_of(side) & SIDE_MASK;
}

void chart_set_side(Chart *chart, uint32_t cell, Side side, unsigned bits) {
    uint8_t *byte = keeper(chart, cell, side);
    *byte = (uint8_t)((*byte & ~((unsigned)SIDE_MASK << shift_of(side))) | bits << shift_of(side));
}

void chart_end(Chart *chart, MazeOutcome outcome, size_t route_from) {
    chart->outcome = outcome;
    chart->route_from = route_from;
    uint32_t cell = chart->at;
    for (size_t i = chart->moves.count; i > route_from; i--) {
        Side back = side_opposite((Side)chart->moves.items[i - 1]);
        *keeper(chart, cell, back) |= (uint8_t)(CHART_ROUTE << shift_of(back));
        cell = maze_neighbour(chart->maze, cell, back);
    }
}

void chart_mark_moves(const Chart *chart, size_t from, char *marks, char mark) {
    uint32_t cell = chart->at;
    for (size_t i = chart->moves.count; i > from; i--) {
        marks[cell] = mark;
        cell = maze_neighbour(chart->maze, cell, side_opposite((Side)chart->moves.items[i - 1]));
        marks[cell] = mark;
    }
}
