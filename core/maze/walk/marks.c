/* Two walkers that mark each crossing, and cross no passage a third time: the guide's, and
 * Trémaux's. They differ only in when they turn back. A note holds two bits for each side. */
#include "maze/algorithm.h"

enum { WALL = 3 }; /* the guide counts a wall as 2; either way it is never tried again */

typedef struct {
    bool has_moved;
    bool knew_cell; /* before the last move */
} Marker;

static unsigned marks_at(const Drone *drone, Side side) {
    return drone_notes(drone)[drone_cell(drone)] >> 2 * side & 3;
}

static void add_marks(uint8_t *note, Side side, unsigned marks) {
    *note = (uint8_t)(*note + (marks << 2 * side));
}

static bool cross(Drone *drone, Marker *marker, Side side, const CodeLine *line) {
    uint8_t *left = &drone_notes(drone)[drone_cell(drone)];
    bool moved = drone_move(drone, side, line);
    add_marks(left, side, moved ? 1 : WALL);
    if (!moved) return false;
    uint8_t *reached = &drone_notes(drone)[drone_cell(drone)];
    *marker = (Marker){.has_moved = true, .knew_cell = *reached != 0};
    add_marks(reached, side_opposite(side), 1);
    return true;
}

static bool take_exit(Drone *drone, Marker *marker, unsigned marks, const CodeLine *line) {
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (marks_at(drone, side) == marks && cross(drone, marker, side, line)) return true;
    }
    return false;
}

static bool turn_back(Drone *drone, Marker *marker, const CodeLine *line) {
    Side back = side_opposite(drone_heading(drone));
    return marker->has_moved && marks_at(drone, back) == 1 && cross(drone, marker, back, line);
}

static size_t recall(const Drone *drone, const void *memory, Json *json) {
    (void)memory;
#define COUNTS(side)                                                                               \
    { side ": 0", side ": 1", side ": 2", side ": wall" }
    static const char *const texts[SIDE_COUNT][WALL + 1] = {COUNTS("north"), COUNTS("east"),
                                                            COUNTS("south"), COUNTS("west")};
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        json_put_text(json, NULL, texts[side][marks_at(drone, side)]);
    }
    return SIDE_COUNT;
}

#define MARKER                                                                                     \
    .leaves_marks = true, .memory_size = sizeof(Marker), .recall = recall,                         \
    .memory_title = "Marks in this cell"

enum { GUIDE_FRESH = 3, GUIDE_BACK = 5, GUIDE_ONCE = 7, GUIDE_END };

static const CodeLine guide_code[] = {
    {"# a move adds a mark, a wall two", NULL},
    {"until on the goal:", NULL},
    {"  if an exit has no mark:", NULL},
    [GUIDE_FRESH] = {"    take the first: N, E, S, W", "that is the first exit with no mark"},
    {"  elif the way back has one:", NULL},
    [GUIDE_BACK] = {"    go back", "no exit is unmarked, and the way back has only one mark"},
    {"  elif an exit has one:", NULL},
    [GUIDE_ONCE] = {"    take it", "the way back is used up, and that exit has only one mark"},
    [GUIDE_END] = {"  else: give up", "every side of its cell has two marks"},
    {NULL, NULL},
};

static void step_guide(Drone *drone, void *memory) {
    if (take_exit(drone, memory, 0, &guide_code[GUIDE_FRESH])) return;
    if (turn_back(drone, memory, &guide_code[GUIDE_BACK])) return;
    if (take_exit(drone, memory, 1, &guide_code[GUIDE_ONCE])) return;
    drone_stop(drone, false, &guide_code[GUIDE_END]);
}

const MazeAlgorithm maze_marks = {
    .choice = {"marks", "Marks, unmarked exit first",
               "The guide's marks. It never circles, but with loops it may give up too soon."},
    .walker = {MARKER, .code = guide_code, .step = step_guide},
};

enum { TREMAUX_BACK = 4, TREMAUX_FRESH = 6, TREMAUX_ONCE = 8, TREMAUX_END };

static const CodeLine tremaux_code[] = {
    {"# each move adds a mark", NULL},
    {"until on the goal:", NULL},
    {"  if the cell is known and", NULL},
    {"     the way back has one mark:", NULL},
    [TREMAUX_BACK] = {"    go back", "a new passage led to a cell it knows, so it turns back"},
    {"  elif an exit has no mark:", NULL},
    [TREMAUX_FRESH] = {"    take the first: N, E, S, W", "that passage has no mark yet"},
    {"  elif an exit has one:", NULL},
    [TREMAUX_ONCE] = {"    take it",
                      "nothing here is unmarked, so it leaves the way it first came"},
    [TREMAUX_END] = {"  else: there is no way", NULL},
    {NULL, NULL},
};

static void step_tremaux(Drone *drone, void *memory) {
    Marker *marker = memory;
    if (marker->knew_cell && turn_back(drone, marker, &tremaux_code[TREMAUX_BACK])) return;
    if (take_exit(drone, marker, 0, &tremaux_code[TREMAUX_FRESH])) return;
    if (take_exit(drone, marker, 1, &tremaux_code[TREMAUX_ONCE])) return;
    drone_stop(drone, true, &tremaux_code[TREMAUX_END]);
}

const MazeAlgorithm maze_tremaux = {
    .choice = {"tremaux", "Trémaux",
               "Marks each passage it walks and never takes one a third time. Works in any maze."},
    .walker = {MARKER, .code = tremaux_code, .step = step_tremaux},
};
