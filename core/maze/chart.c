#include "maze/search.h"

enum { SIDE_MASK = (1 << CHART_SIDE_BITS) - 1 };

/* A side is kept once, with the cell to its south or west. */
static uint32_t keeper(const MazeSearch *search, uint32_t cell, Side side) {
    return side < SOUTH ? cell : maze_neighbour(&search->maze, cell, side);
}

static unsigned shift_of(Side side) { return (side & 1U) * CHART_SIDE_BITS; }

unsigned chart_side(const MazeSearch *search, uint32_t cell, Side side) {
    return (unsigned)search->chart[keeper(search, cell, side)] >> shift_of(side) & SIDE_MASK;
}

void chart_set_side(MazeSearch *search, uint32_t cell, Side side, unsigned bits) {
    uint16_t *word = &search->chart[keeper(search, cell, side)];
    *word = (uint16_t)((*word & ~((unsigned)SIDE_MASK << shift_of(side))) | bits << shift_of(side));
}

void chart_visit(MazeSearch *search, uint32_t cell) {
    search->at = cell;
    search->revisiting = search->chart[cell] & CHART_VISITED;
    search->visited += !search->revisiting;
    search->chart[cell] |= CHART_VISITED;
}

void maze_search_end(MazeSearch *search, MazeOutcome outcome, size_t route_from) {
    search->outcome = outcome;
    uint32_t cell = search->at;
    for (size_t i = search->moves.count; i > route_from; i--) {
        Side back = side_opposite((Side)search->moves.items[i - 1]);
        chart_set_side(search, cell, back, chart_side(search, cell, back) | CHART_ROUTE);
        cell = maze_neighbour(&search->maze, cell, back);
    }
    bool proved = !search->algorithm->walks || outcome != MAZE_FOUND;
    run_end(search->run, proved ? "proved" : "finished");
}
