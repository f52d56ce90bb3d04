/* All that a walker or a farming strategy can sense and do: what the game would show a script, and
 * a byte of memory for each cell. Nothing here tells of a wall that the drone is not beside. */
#ifndef SPELUNK_MAZE_WALK_DRONE_H
#define SPELUNK_MAZE_WALK_DRONE_H

#include "base/json.h"
#include "maze/maze.h"

typedef struct Drone Drone;

/* A line of pseudo-code. One that acts also says why, as the end of a sentence. */
typedef struct {
    const char *text;
    const char *reason;
} CodeLine;

/* A note that the page draws: a side in its low bits, or else just that the cell is known. */
enum { NOTE_SIDE = 3, NOTE_ARROW = 4, NOTE_VISITED = 8 };

/* move(): whether the drone went. If so, the walker's step is over but for its bookkeeping. */
bool drone_move(Drone *drone, Side side, const CodeLine *line);
/* can_move() */
bool drone_can_move(Drone *drone, Side side);
/* get_pos_x(), get_pos_y() and get_world_size(): the drone's cell, on a grid with no walls. */
uint32_t drone_cell(const Drone *drone);
const Maze *drone_grid(const Drone *drone);
/* The last move; at first, north. */
Side drone_heading(const Drone *drone);

/* The walker's dictionary, by cell. It starts as zeros. */
uint8_t *drone_notes(const Drone *drone);
Heap *drone_heap(const Drone *drone);

/* The walker has no move left. `thorough` if that proves that no goal is within reach. */
void drone_stop(Drone *drone, bool thorough, const CodeLine *line);
bool drone_has_stopped(const Drone *drone);

/* How to tell that a walker will go round for ever. It cannot tell that itself. */
typedef enum {
    REPEATS_NEVER,
    REPEATS_WITH_A_MOVE, /* each move fixes the next, so one repeated move is enough */
    REPEATS_WITH_A_LAP,  /* laps that begin with the first move grow until two are equal */
} Repeats;

enum { WALKER_MOST_RECALLED = 12 };

typedef struct {
    const CodeLine *code; /* ends with a NULL text */
    Repeats repeats;
    bool leaves_marks;
    bool leaves_arrows;
    size_t memory_size;
    void (*start)(Drone *drone, void *memory); /* optional */
    /* Makes one move, or stops. */
    void (*step)(Drone *drone, void *memory);
    /* Optional: adds a few texts on what it remembers to the open array, and returns how many there
     * are in all. */
    size_t (*recall)(const Drone *drone, const void *memory, Json *json);
    const char *memory_title;
} Walker;

#endif
