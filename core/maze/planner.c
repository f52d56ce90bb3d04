/* The bookkeeping that BFS and A* share. */
#include "maze/search.h"

static Side way_in(const MazeSearch *search, uint32_t cell) {
    return (Side)(search->chart[cell] >> CHART_PARENT_SHIFT & 3);
}

static uint32_t parent_of(const MazeSearch *search, uint32_t cell) {
    return maze_neighbour(&search->maze, cell, side_opposite(way_in(search, cell)));
}

static void end_with_path(MazeSearch *search) {
    size_t length = 0;
    for (uint32_t cell = search->at; cell != search->maze.start; cell = parent_of(search, cell)) {
        length++;
    }
    if (!LIST_RESERVE(&search->run->heap, &search->moves, length)) return;
    search->moves.count = length;
    for (uint32_t cell = search->at; length > 0; cell = parent_of(search, cell)) {
        search->moves.items[--length] = (uint8_t)way_in(search, cell);
    }
    maze_search_end(search, MAZE_FOUND, 0);
}

static void trace(MazeSearch *search, MazeEvent event, uint32_t cell) {
    if (!search->run->tracing) return;
    const Maze *maze = &search->maze;
    run_trace(search->run, event, way_in(search, cell), maze_x(maze, cell), maze_y(maze, cell));
}

bool planner_expand(MazeSearch *search, uint32_t cell) {
    search->chart[cell] &= (uint16_t)~CHART_WAITING;
    search->waiting--;
    search->just_reached = 0;
    chart_visit(search, cell);
    trace(search, MAZE_EVENT_EXPAND, cell);
    if (!maze_is_goal(&search->maze, cell)) return true;
    end_with_path(search);
    return false;
}

uint32_t planner_reach(MazeSearch *search, Side side) {
    uint32_t cell = maze_neighbour(&search->maze, search->at, side);
    uint16_t *word = &search->chart[cell];
    if (*word & CHART_WAITING) chart_set_side(search, cell, side_opposite(way_in(search, cell)), 0);
    else search->waiting++;
    *word = (uint16_t)((*word & ~(3U << CHART_PARENT_SHIFT)) | side << CHART_PARENT_SHIFT |
                       CHART_WAITING);
    chart_set_side(search, search->at, side, 1);
    search->just_reached++;
    trace(search, MAZE_EVENT_REACH, cell);
    return cell;
}

void planner_check_exhausted(MazeSearch *search) {
    if (search->waiting == 0) maze_search_end(search, MAZE_UNREACHABLE, 0);
}
