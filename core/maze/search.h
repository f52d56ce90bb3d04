/* What every maze algorithm works on. A walker has a drone, and learns of walls only through it. A
 * planner has the whole map. Both leave their knowledge in the chart, which the page draws. */
#ifndef SPELUNK_MAZE_SEARCH_H
#define SPELUNK_MAZE_SEARCH_H

#include "base/run.h"
#include "maze/maze.h"

/* A cell's word in the chart. It holds the north side, then the east side CHART_SIDE_BITS higher.
 */
enum {
    CHART_CROSSINGS = 3, /* counts up to 3 */
    CHART_KNOWN = 4,
    CHART_ROUTE = 8, /* on the path found, or on the cycle */
    CHART_SIDE_BITS = 4,
    CHART_VISITED = 1 << 8,
    CHART_WAITING = 1 << 9,   /* in a planner's queue */
    CHART_PARENT_SHIFT = 10,  /* two bits: the side by which a planner reached the cell */
    CHART_DEPARTED_SHIFT = 12 /* four bits: the sides by which a walker has left it */
};

typedef enum { MAZE_SEARCHING, MAZE_FOUND, MAZE_UNREACHABLE, MAZE_LOOPS } MazeOutcome;
typedef enum { MAZE_EVENT_MOVE, MAZE_EVENT_BUMP, MAZE_EVENT_EXPAND, MAZE_EVENT_REACH } MazeEvent;

typedef struct MazeSearch MazeSearch;

typedef struct {
    spl_choice choice; /* first, so that the option's choice converts back */
    bool walks;
    bool leaves_marks;
    size_t memory_size;
    void (*start)(MazeSearch *search); /* optional */
    void (*step)(MazeSearch *search);
    /* Planners only: why the last cell was the one to expand. Walkers give a reason as they move.
     */
    void (*explain)(const MazeSearch *search, Buffer *out);
} MazeAlgorithm;

struct MazeSearch {
    spl_run *run;
    const MazeAlgorithm *algorithm;
    void *memory; /* the algorithm's own */
    Maze maze;
    uint16_t *chart;
    MazeOutcome outcome;

    uint32_t at; /* the drone's cell, or the cell last expanded */
    Side heading;
    bool revisiting;
    const char *reason;
    LIST(uint8_t) moves; /* the walk so far, or the path once found */
    size_t cycle_from;

    uint32_t visited;
    uint32_t bumps;
    uint32_t waiting;
    uint32_t just_reached;
};

extern const spl_choice *const maze_algorithms[];

/* The chart's bits for one side of a cell. The side must have a neighbour. */
unsigned chart_side(const MazeSearch *search, uint32_t cell, Side side);
void chart_set_side(MazeSearch *search, uint32_t cell, Side side, unsigned bits);
void chart_visit(MazeSearch *search, uint32_t cell);
/* Ends the search, and charts the moves from `route_from` on as the route. */
void maze_search_end(MazeSearch *search, MazeOutcome outcome, size_t route_from);

/* Walkers */

bool drone_can_move(MazeSearch *search, Side side);
/* How often the drone has crossed an open side of its cell. */
unsigned drone_marks(const MazeSearch *search, Side side);
void drone_move(MazeSearch *search, Side side, const char *reason);
/* For a walker whose future depends only on the move it is making: if it has made this move before,
 * ends the search with the cycle instead. */
void drone_move_unless_looping(MazeSearch *search, Side side, const char *reason);

/* Planners */

/* Takes a cell from the queue. Returns false if it is a goal, which ends the search. */
bool planner_expand(MazeSearch *search, uint32_t cell);
/* Records the best way yet to the neighbour of the cell being expanded, and returns that cell. */
uint32_t planner_reach(MazeSearch *search, Side side);
/* Ends the search if the queue is empty. */
void planner_check_exhausted(MazeSearch *search);

#endif
