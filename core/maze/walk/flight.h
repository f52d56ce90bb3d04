/* A drone as seen from outside, by the command that flies it. */
#ifndef SPELUNK_MAZE_WALK_FLIGHT_H
#define SPELUNK_MAZE_WALK_FLIGHT_H

#include "maze/chart.h"
#include "maze/field.h"
#include "maze/walk/drone.h"

struct Drone {
    Field *field;
    Chart *chart;
    Maze grid; /* the size alone */
    uint8_t *notes;
    Side heading;
    const CodeLine *line; /* the last to act */
    uint32_t bumps;
    Repeats repeats;
    size_t lap_from;
    size_t last_lap;
};

/* The chart must be open on the field's maze. */
bool drone_launch(Drone *drone, Field *field, Chart *chart, Repeats repeats);
/* For a new maze of the same size. The moves made stay in the chart. */
void drone_forget(Drone *drone);

#endif
