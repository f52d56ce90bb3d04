/* Depth-first search with a visited set. The calls are a list of cells, and the note of each holds
 * the side that its call is trying. */
#include "maze/algorithm.h"

typedef LIST(uint32_t) Calls;

typedef struct {
    bool looks;
    const CodeLine *enter, *recoil, *leave, *end;
} Manner;

#define RETURN_REASON "the last cell's call has tried every side, and returns"

static const CodeLine blind_code[] = {
    {"def search():", NULL},
    {"  add the cell to visited", NULL},
    {"  for side in N, E, S, W:", NULL},
    {"    if move(side):", "it is the next side for this call to try"},
    {"      if the cell is visited:", NULL},
    {"        move back", "its last step led to a visited cell, so it steps straight back"},
    {"      else:", NULL},
    {"        search()", NULL},
    {"        move back", RETURN_REASON},
    {"search(); there is no way", NULL},
    {NULL, NULL},
};
static const Manner blind = {false, &blind_code[3], &blind_code[5], &blind_code[8], &blind_code[9]};

static const CodeLine looking_code[] = {
    {"def search():", NULL},
    {"  add the cell to visited", NULL},
    {"  for side in N, E, S, W:", NULL},
    {"    if the cell there is new:", NULL},
    {"      if move(side):", "it is this call's next side with a new cell behind it"},
    {"        search()", NULL},
    {"        move back", RETURN_REASON},
    {"search(); there is no way", NULL},
    {NULL, NULL},
};
static const Manner looking = {true, &looking_code[4], NULL, &looking_code[6], &looking_code[7]};

static void call_if_new(Drone *drone, void *memory) {
    Calls *calls = memory;
    uint8_t *note = &drone_notes(drone)[drone_cell(drone)];
    if (*note == 0 && LIST_PUSH(drone_heap(drone), calls, drone_cell(drone))) *note = NOTE_VISITED;
}

static void move_back(Drone *drone, const Calls *calls, const CodeLine *line) {
    Side tried = (Side)(drone_notes(drone)[calls->items[calls->count - 1]] & NOTE_SIDE);
    drone_move(drone, side_opposite(tried), line);
}

static bool leads_somewhere_new(const Drone *drone, Side side) {
    const Maze *grid = drone_grid(drone);
    return maze_has_neighbour(grid, drone_cell(drone), side) &&
           drone_notes(drone)[maze_neighbour(grid, drone_cell(drone), side)] == 0;
}

static void search(Drone *drone, Calls *calls, const Manner *manner) {
    if (drone_cell(drone) != calls->items[calls->count - 1]) {
        move_back(drone, calls, manner->recoil);
        return;
    }
    uint8_t *note = &drone_notes(drone)[drone_cell(drone)];
    for (Side side = *note & NOTE_ARROW ? (Side)((*note & NOTE_SIDE) + 1) : NORTH;
         side < SIDE_COUNT; side++) {
        *note = (uint8_t)(NOTE_VISITED | NOTE_ARROW | side);
        if (manner->looks && !leads_somewhere_new(drone, side)) continue;
        if (drone_move(drone, side, manner->enter)) {
            call_if_new(drone, calls);
            return;
        }
    }
    *note = NOTE_VISITED;
    if (--calls->count > 0) move_back(drone, calls, manner->leave);
    else drone_stop(drone, true, manner->end);
}

static void step_blind(Drone *drone, void *memory) { search(drone, memory, &blind); }
static void step_looking(Drone *drone, void *memory) { search(drone, memory, &looking); }

static size_t recall(const Drone *drone, const void *memory, Json *json) {
    const Calls *calls = memory;
    const Maze *grid = drone_grid(drone);
    Buffer text = {.heap = json->out->heap};
    for (size_t depth = 1; depth <= calls->count && depth <= WALKER_MOST_RECALLED; depth++) {
        uint32_t cell = calls->items[calls->count - depth];
        uint8_t note = drone_notes(drone)[cell];
        buffer_reset(&text);
        buffer_format(&text, "(%d,%d)", maze_x(grid, cell), maze_y(grid, cell));
        if (note & NOTE_ARROW) buffer_format(&text, " %s", maze_side_names[note & NOTE_SIDE]);
        json_put_bytes(json, NULL, buffer_bytes(&text));
    }
    buffer_free(&text);
    return calls->count;
}

#define RECURSION                                                                                  \
    .leaves_arrows = true, .memory_size = sizeof(Calls), .start = call_if_new, .recall = recall,   \
    .memory_title = "Calls, from the newest"

const MazeAlgorithm maze_recursive = {
    .choice = {"recursive", "Recursive search",
               "Depth first, with a visited set. It steps into each cell to see if it is new. "
               "Works in any maze."},
    .walker = {RECURSION, .code = blind_code, .step = step_blind},
};

const MazeAlgorithm maze_recursive_look = {
    .choice = {"recursive-look", "Recursive search, looking first",
               "Depth first, but it checks the visited set before it steps, which saves every "
               "wasted move."},
    .walker = {RECURSION, .code = looking_code, .step = step_looking},
};
