/* All that a walker can sense and do. */
#include "maze/search.h"

static void trace(MazeSearch *search, MazeEvent event, Side side) {
    const Maze *maze = &search->maze;
    run_trace(search->run, event, side, maze_x(maze, search->at), maze_y(maze, search->at));
}

bool drone_can_move(MazeSearch *search, Side side) {
    bool open = maze_is_open(&search->maze, search->at, side);
    if (maze_has_neighbour(&search->maze, search->at, side)) {
        unsigned bits = chart_side(search, search->at, side);
        chart_set_side(search, search->at, side, bits | CHART_KNOWN);
    }
    if (!open) {
        search->bumps++;
        trace(search, MAZE_EVENT_BUMP, side);
    }
    return open;
}

unsigned drone_marks(const MazeSearch *search, Side side) {
    return chart_side(search, search->at, side) & CHART_CROSSINGS;
}

void drone_move(MazeSearch *search, Side side, const char *reason) {
    if (!LIST_PUSH(&search->run->heap, &search->moves, (uint8_t)side)) return;
    unsigned bits = chart_side(search, search->at, side) | CHART_KNOWN;
    chart_set_side(search, search->at, side, bits + (drone_marks(search, side) < CHART_CROSSINGS));
    search->chart[search->at] |= (uint16_t)(1U << (CHART_DEPARTED_SHIFT + side));
    search->heading = side;
    search->reason = reason;
    chart_visit(search, maze_neighbour(&search->maze, search->at, side));
    trace(search, MAZE_EVENT_MOVE, side);
    if (maze_is_goal(&search->maze, search->at)) {
        maze_search_end(search, MAZE_FOUND, search->moves.count);
    }
}

void drone_move_unless_looping(MazeSearch *search, Side side, const char *reason) {
    if (!(search->chart[search->at] >> (CHART_DEPARTED_SHIFT + side) & 1)) {
        drone_move(search, side, reason);
        return;
    }
    size_t first = 0;
    for (uint32_t cell = search->maze.start;
         cell != search->at || search->moves.items[first] != side; first++) {
        cell = maze_neighbour(&search->maze, cell, (Side)search->moves.items[first]);
    }
    search->heading = side;
    search->cycle_from = first;
    maze_search_end(search, MAZE_LOOPS, first);
}
