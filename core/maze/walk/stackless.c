/* The stackless walk: each cell keeps the last direction tried there, and turns it a quarter for
 * each try. This is a rotor-router, which comes to take every passage in both directions. */
#include "maze/algorithm.h"

enum { TRY = 5, WALLED_IN };

static const CodeLine code[] = {
    {"until on the goal:", NULL},
    {"  if the cell has no arrow:", NULL},
    {"    point one the way back", NULL},
    {"  up to four times:", NULL},
    {"    turn the arrow clockwise", NULL},
    [TRY] = {"    if move(arrow): break", "the arrow of the cell it left has turned to that side"},
    [WALLED_IN] = {"  else: stop, walled in", NULL},
    {NULL, NULL},
};

static void give_arrow(Drone *drone, void *memory) {
    (void)memory;
    uint8_t *note = &drone_notes(drone)[drone_cell(drone)];
    if (*note == 0) *note = (uint8_t)(NOTE_ARROW | side_opposite(drone_heading(drone)));
}

static void step(Drone *drone, void *memory) {
    uint8_t *note = &drone_notes(drone)[drone_cell(drone)];
    for (unsigned tried = 0; tried < SIDE_COUNT; tried++) {
        Side side = side_turned((Side)(*note & NOTE_SIDE), 1);
        *note = (uint8_t)(NOTE_ARROW | side);
        if (drone_move(drone, side, &code[TRY])) {
            give_arrow(drone, memory);
            return;
        }
    }
    drone_stop(drone, true, &code[WALLED_IN]);
}

static size_t recall(const Drone *drone, const void *memory, Json *json) {
    (void)memory;
    json_put_text(json, NULL, maze_side_names[drone_notes(drone)[drone_cell(drone)] & NOTE_SIDE]);
    return 1;
}

const MazeAlgorithm maze_stackless = {
    .choice = {"stackless", "Stackless walk",
               "Keeps an arrow in each cell, and turns it a quarter for each try. Loops slow it "
               "down, but cannot trap it."},
    .walker = {.code = code,
               .repeats = REPEATS_WITH_A_LAP,
               .leaves_arrows = true,
               .start = give_arrow,
               .step = step,
               .recall = recall,
               .memory_title = "Arrow in this cell"},
};
