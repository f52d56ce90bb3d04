/* Trémaux's rule. Each crossing marks a passage, and none is crossed a third time. */
#include "maze/search.h"

static bool take_passage(MazeSearch *search, unsigned marks, const char *reason) {
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (drone_can_move(search, side) && drone_marks(search, side) == marks) {
            drone_move(search, side, reason);
            return true;
        }
    }
    return false;
}

static void step(MazeSearch *search) {
    Side back = side_opposite(search->heading);
    if (search->revisiting && drone_marks(search, back) == 1) {
        drone_move(search, back, "a new passage led to a cell it knows, so it turns back");
        return;
    }
    if (take_passage(search, 0, "that passage has no mark yet")) return;
    if (take_passage(search, 1, "nothing here is unmarked, so it leaves the way it first came")) {
        return;
    }
    maze_search_end(search, MAZE_UNREACHABLE, 0);
}

const MazeAlgorithm maze_tremaux = {
    .choice = {"tremaux", "Trémaux",
               "Marks each passage it walks and never takes one a third time. Works in any maze."},
    .walks = true,
    .leaves_marks = true,
    .step = step,
};
