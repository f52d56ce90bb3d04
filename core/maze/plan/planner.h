/* The bookkeeping that BFS and A* share. */
#ifndef SPELUNK_MAZE_PLAN_PLANNER_H
#define SPELUNK_MAZE_PLAN_PLANNER_H

#include "maze/search.h"

enum { CHART_REACHED = CHART_VISITED | CHART_WAITING };

/* The state of a cell in the queue, whose best way yet ends with a move to this side. */
static inline uint8_t planner_state(Side way_in) {
    return (uint8_t)(CHART_WAITING | way_in << CHART_PARENT_SHIFT);
}

static inline Side planner_way_in(const Chart *chart, uint32_t cell) {
    return (Side)(chart->states[cell] >> CHART_PARENT_SHIFT & 3);
}

/* Ends the search if the cell last expanded is a goal, or if the queue is empty. */
void planner_conclude(MazeSearch *search);

#endif
