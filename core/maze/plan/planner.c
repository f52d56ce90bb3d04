#include "maze/plan/planner.h"

static void end_with_path(Chart *chart) {
    for (uint32_t cell = chart->at; cell != chart->maze->start;) {
        Side side = planner_way_in(chart, cell);
        if (!LIST_PUSH(chart->heap, &chart->moves, (uint8_t)side)) {
            chart->moves.count = 0;
            return;
        }
        cell = maze_neighbour(chart->maze, cell, side_opposite(side));
    }
    uint8_t *moves = chart->moves.items;
    for (size_t first = 0, end = chart->moves.count; first + 1 < end; first++, end--) {
        uint8_t move = moves[first];
        moves[first] = moves[end - 1];
        moves[end - 1] = move;
    }
    chart_end(chart, MAZE_FOUND, 0);
}

void planner_conclude(MazeSearch *search) {
    Chart *chart = &search->chart;
    if (maze_is_goal(chart->maze, chart->at)) end_with_path(chart);
    else if (search->waiting == 0) chart_end(chart, MAZE_UNREACHABLE, 0);
}
