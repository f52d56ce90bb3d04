/* The record of a search: where it has been, the moves it has made and how it ended. The page draws
 * it and the checker replays it. */
#ifndef SPELUNK_MAZE_CHART_H
#define SPELUNK_MAZE_CHART_H

#include "base/run.h"
#include "maze/maze.h"

/* A cell's byte of sides holds the north side, then the east side CHART_SIDE_BITS higher. */
enum {
    CHART_CROSSINGS = 3, /* by a drone; counts up to 3 */
    CHART_KNOWN = 4,
    CHART_ROUTE = 8, /* on the path found, or on the cycle */
    CHART_SIDE_BITS = 4,
};

/* A cell's byte of state. It is kept apart, as a planner needs nothing else. */
enum {
    CHART_VISITED = 1,
    CHART_WAITING = 2,       /* in a planner's queue */
    CHART_PARENT_SHIFT = 2,  /* two bits: the side by which a planner reached the cell */
    CHART_DEPARTED_SHIFT = 4 /* four bits: the sides by which a walker has left it */
};

typedef enum { MAZE_SEARCHING, MAZE_FOUND, MAZE_UNREACHABLE, MAZE_LOOPS, MAZE_GAVE_UP } MazeOutcome;
typedef enum { MAZE_EVENT_MOVE, MAZE_EVENT_BUMP, MAZE_EVENT_EXPAND, MAZE_EVENT_REACH } MazeEvent;

#define MAZE_DRONE_EVENTS                                                                          \
    [MAZE_EVENT_MOVE] = {"move", {"side", "x", "y"}}, [MAZE_EVENT_BUMP] = {"bump",                 \
                                                                           {"side", "x", "y"}}

typedef struct {
    const Maze *maze;
    Heap *heap;
    spl_run *watcher; /* the run that gets its events, or NULL */
    uint8_t *sides;
    uint8_t *states;
    uint32_t at; /* the drone's cell, or the cell last expanded */
    uint32_t visited;
    LIST(uint8_t) moves; /* the walk so far, or the path once found */
    size_t route_from;   /* the first move of the path or the cycle */
    MazeOutcome outcome;
} Chart;

bool chart_open(Chart *chart, const Maze *maze, Heap *heap, spl_run *watcher);
/* The bits for one side of a cell. The side must have a neighbour. */
unsigned chart_side(const Chart *chart, uint32_t cell, Side side);
void chart_set_side(Chart *chart, uint32_t cell, Side side, unsigned bits);
/* Ends the search, and charts the moves from `route_from` on as the route. */
void chart_end(Chart *chart, MazeOutcome outcome, size_t route_from);
/* Puts `mark` on each cell that the moves from `from` on pass through. */
void chart_mark_moves(const Chart *chart, size_t from, char *marks, char mark);

static inline void chart_trace(const Chart *chart, MazeEvent event, uint32_t cell, Side side) {
    if (!chart->watcher || !chart->watcher->tracing) return;
    run_record(chart->watcher, event, side, maze_x(chart->maze, cell), maze_y(chart->maze, cell));
}

#endif
