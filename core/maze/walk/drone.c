#include "maze/walk/flight.h"

#include <string.h>

static void arrive(Drone *drone) {
    Chart *chart = drone->chart;
    chart->at = drone->field->at;
    chart->visited += !(chart->states[chart->at] & CHART_VISITED);
    chart->states[chart->at] |= CHART_VISITED;
}

bool drone_launch(Drone *drone, Field *field, Chart *chart, Repeats repeats) {
    const Maze *maze = &field->maze;
    *drone = (Drone){.field = field,
                     .chart = chart,
                     .grid = {.width = maze->width, .height = maze->height},
                     .notes = HEAP_NEW(chart->heap, uint8_t, maze_size(maze)),
                     .repeats = repeats};
    arrive(drone);
    return drone->notes != NULL;
}

void drone_forget(Drone *drone) {
    memset(drone->notes, 0, maze_size(&drone->grid));
    memset(drone->chart->sides, 0, maze_size(&drone->grid));
    memset(drone->chart->states, 0, maze_size(&drone->grid));
    drone->chart->visited = 0;
    arrive(drone);
}

uint32_t drone_cell(const Drone *drone) { return drone->field->at; }
const Maze *drone_grid(const Drone *drone) { return &drone->grid; }
Side drone_heading(const Drone *drone) { return drone->heading; }
uint8_t *drone_notes(const Drone *drone) { return drone->notes; }
Heap *drone_heap(const Drone *drone) { return drone->chart->heap; }
bool drone_has_stopped(const Drone *drone) { return drone->chart->outcome != MAZE_SEARCHING; }

void drone_stop(Drone *drone, bool thorough, const CodeLine *line) {
    drone->line = line;
    chart_end(drone->chart, thorough ? MAZE_UNREACHABLE : MAZE_GAVE_UP, drone->chart->moves.count);
}

static void feel(Drone *drone, Side side, bool open) {
    Chart *chart = drone->chart;
    if (maze_has_neighbour(&drone->grid, chart->at, side)) {
        chart_set_side(chart, chart->at, side, chart_side(chart, chart->at, side) | CHART_KNOWN);
    }
    if (open) return;
    drone->bumps++;
    chart_trace(chart, MAZE_EVENT_BUMP, chart->at, side);
}

bool drone_can_move(Drone *drone, Side side) {
    bool open = field_can_move(drone->field, side);
    feel(drone, side, open);
    return open;
}

static size_t first_time_of(const Chart *chart, Side side) {
    size_t first = 0;
    for (uint32_t cell = chart->maze->start; cell != chart->at || chart->moves.items[first] != side;
         first++) {
        cell = maze_neighbour(chart->maze, cell, (Side)chart->moves.items[first]);
    }
    return first;
}

/* Ends the search if this move would begin a cycle again. */
static bool catch_cycle(Drone *drone, Side side) {
    Chart *chart = drone->chart;
    bool made_before = chart->states[chart->at] >> (CHART_DEPARTED_SHIFT + side) & 1;
    if (drone->repeats == REPEATS_NEVER || !made_before) return false;
    if (drone->repeats == REPEATS_WITH_A_MOVE) {
        chart_end(chart, MAZE_LOOPS, first_time_of(chart, side));
    } else if (chart->at == chart->maze->start && side == chart->moves.items[0]) {
        size_t lap = chart->moves.count - drone->lap_from;
        if (lap == drone->last_lap) chart_end(chart, MAZE_LOOPS, drone->lap_from);
        drone->last_lap = lap;
        drone->lap_from = chart->moves.count;
    }
    return drone_has_stopped(drone);
}

bool drone_move(Drone *drone, Side side, const CodeLine *line) {
    Chart *chart = drone->chart;
    if (!maze_is_open(chart->maze, chart->at, side)) {
        feel(drone, side, field_move(drone->field, side));
        return false;
    }
    drone->heading = side;
    drone->line = line;
    if (catch_cycle(drone, side) || !LIST_PUSH(chart->heap, &chart->moves, (uint8_t)side)) {
        return true;
    }
    unsigned bits = chart_side(chart, chart->at, side) | CHART_KNOWN;
    chart_set_side(chart, chart->at, side, bits + ((bits & CHART_CROSSINGS) < CHART_CROSSINGS));
    chart->states[chart->at] |= (uint8_t)(1U << (CHART_DEPARTED_SHIFT + side));
    field_move(drone->field, side);
    arrive(drone);
    chart_trace(chart, MAZE_EVENT_MOVE, chart->at, side);
    return true;
}
