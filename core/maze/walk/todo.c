/* The guide's to-do list: a stack of directions. One of the four pushed after a move is the way
 * back, which is open, so older entries are never read and the walker remembers nothing. */
#include "maze/algorithm.h"

typedef LIST(uint8_t) Todo;

enum { TRY = 3, EMPTY = 6 };

#define TODO_CODE(order)                                                                           \
    {                                                                                              \
        {"todo = [N, E, S, W]", NULL}, {"until on the goal:", NULL},                               \
            {"  side = todo.pop()", NULL},                                                         \
            [TRY] = {"  if move(side):", "that was the top open side on its to-do list"},          \
            {"    push the way back", NULL},                                                       \
            {"    push the rest, " order, NULL}, [EMPTY] = {"  if todo is empty: stop", NULL},     \
            {NULL, NULL},                                                                          \
    }

static const CodeLine fixed_code[] = TODO_CODE("N, E, S, W");
static const CodeLine rotating_code[] = TODO_CODE("clockwise");

static void push_all(Drone *drone, Todo *todo, Side first, bool rotating) {
    if (!LIST_RESERVE(drone_heap(drone), todo, todo->count + SIDE_COUNT)) return;
    todo->items[todo->count++] = (uint8_t)first;
    for (unsigned turns = 0; turns < SIDE_COUNT; turns++) {
        Side side = side_turned(rotating ? first : NORTH, turns);
        if (side != first) todo->items[todo->count++] = (uint8_t)side;
    }
}

static void start(Drone *drone, void *memory) { push_all(drone, memory, NORTH, false); }

static void work_through(Drone *drone, Todo *todo, bool rotating, const CodeLine *code) {
    while (todo->count > 0) {
        Side side = (Side)todo->items[--todo->count];
        if (!drone_move(drone, side, &code[TRY])) continue;
        if (!drone_has_stopped(drone)) push_all(drone, todo, side_opposite(side), rotating);
        return;
    }
    drone_stop(drone, true, &code[EMPTY]);
}

static void step_fixed(Drone *drone, void *memory) {
    work_through(drone, memory, false, fixed_code);
}

static void step_rotating(Drone *drone, void *memory) {
    work_through(drone, memory, true, rotating_code);
}

static size_t recall(const Drone *drone, const void *memory, Json *json) {
    (void)drone;
    const Todo *todo = memory;
    for (size_t depth = 1; depth <= todo->count && depth <= WALKER_MOST_RECALLED; depth++) {
        json_put_text(json, NULL, maze_side_names[todo->items[todo->count - depth]]);
    }
    return todo->count;
}

#define TODO_LIST                                                                                  \
    .repeats = REPEATS_WITH_A_MOVE, .memory_size = sizeof(Todo), .start = start, .recall = recall, \
    .memory_title = "To-do list, from the top"

const MazeAlgorithm maze_todo_fixed = {
    .choice = {"todo-fixed", "To-do list, fixed order",
               "The guide's stack of directions, pushed in compass order. A junction can trap it "
               "even with no loops."},
    .walker = {TODO_LIST, .code = fixed_code, .step = step_fixed},
};

const MazeAlgorithm maze_todo_rotating = {
    .choice =
        {"todo-rotating", "To-do list, rotating order",
         "The guide's stack, pushed clockwise from the way back. It is a right hand on the wall "
         "in disguise."},
    .walker = {TODO_LIST, .code = rotating_code, .step = step_rotating},
};
