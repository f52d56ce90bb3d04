/* A hand on the wall. It needs no memory, and so cannot tell when it is circling an island. */
#include "maze/search.h"

enum { RIGHT = 1, LEFT = 3 }; /* quarter turns clockwise */

static void follow(MazeSearch *search, unsigned hand, const char *const reasons[SIDE_COUNT]) {
    for (unsigned tried = 0; tried < SIDE_COUNT; tried++) {
        Side side = side_turned(search->heading, hand + tried * (SIDE_COUNT - hand));
        if (drone_can_move(search, side)) {
            drone_move_unless_looping(search, side, reasons[tried]);
            return;
        }
    }
    maze_search_end(search, MAZE_UNREACHABLE, 0);
}

static void step_left(MazeSearch *search) {
    static const char *const reasons[] = {
        "its left hand finds an opening, so it turns left",
        "its left hand is on a wall and the way ahead is open",
        "there are walls to its left and ahead, so it turns right",
        "it is in a dead end, so it turns round",
    };
    follow(search, LEFT, reasons);
}

static void step_right(MazeSearch *search) {
    static const char *const reasons[] = {
        "its right hand finds an opening, so it turns right",
        "its right hand is on a wall and the way ahead is open",
        "there are walls to its right and ahead, so it turns left",
        "it is in a dead end, so it turns round",
    };
    follow(search, RIGHT, reasons);
}

const MazeAlgorithm maze_left_hand = {
    .choice = {"left-hand", "Left hand",
               "Keeps its left hand on the wall. Sure to work only if the maze has no loops."},
    .walks = true,
    .step = step_left,
};

const MazeAlgorithm maze_right_hand = {
    .choice = {"right-hand", "Right hand",
               "Keeps its right hand on the wall. Sure to work only if the maze has no loops."},
    .walks = true,
    .step = step_right,
};
