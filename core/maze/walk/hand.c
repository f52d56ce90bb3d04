/* A hand on the wall. It needs no memory, and so cannot tell when it is circling an island. */
#include "maze/algorithm.h"

enum { RIGHT = 1, LEFT = 3 }; /* quarter turns clockwise */
enum { FIRST_TRY = 1, WALLED_IN = FIRST_TRY + SIDE_COUNT };

#define HAND_CODE(near, far)                                                                       \
    {                                                                                              \
        {"until on the goal:", NULL},                                                              \
            {"  if move(" near "): continue",                                                      \
             "its " near " hand finds an opening, so it turns " near},                             \
            {"  if move(ahead): continue",                                                         \
             "its " near " hand is on a wall and the way ahead is open"},                          \
            {"  if move(" far "): continue",                                                       \
             "there are walls to its " near " and ahead, so it turns " far},                       \
            {"  if move(back): continue", "it is in a dead end, so it turns round"},               \
            {"  stop: walled in", NULL}, {NULL, NULL},                                             \
    }

static const CodeLine left_code[] = HAND_CODE("left", "right");
static const CodeLine right_code[] = HAND_CODE("right", "left");

static void follow(Drone *drone, unsigned hand, const CodeLine *code) {
    for (unsigned tried = 0; tried < SIDE_COUNT; tried++) {
        Side side = side_turned(drone_heading(drone), hand + tried * (SIDE_COUNT - hand));
        if (drone_move(drone, side, &code[FIRST_TRY + tried])) return;
    }
    drone_stop(drone, true, &code[WALLED_IN]);
}

static void step_left(Drone *drone, void *memory) {
    (void)memory;
    follow(drone, LEFT, left_code);
}

static void step_right(Drone *drone, void *memory) {
    (void)memory;
    follow(drone, RIGHT, right_code);
}

static size_t recall(const Drone *drone, const void *memory, Json *json) {
    (void)memory;
    json_put_text(json, NULL, maze_side_names[drone_heading(drone)]);
    return 1;
}

#define HAND .repeats = REPEATS_WITH_A_MOVE, .recall = recall, .memory_title = "Its heading"

const MazeAlgorithm maze_left_hand = {
    .choice = {"left-hand", "Left hand",
               "Keeps its left hand on the wall. Sure to work only if the maze has no loops."},
    .walker = {HAND, .code = left_code, .step = step_left},
};

const MazeAlgorithm maze_right_hand = {
    .choice = {"right-hand", "Right hand",
               "Keeps its right hand on the wall. Sure to work only if the maze has no loops."},
    .walker = {HAND, .code = right_code, .step = step_right},
};
