/* A block puzzle: the contents of a .cond file, and the checker of its answers. */
#ifndef SPELUNK_MINE_PUZZLE_H
#define SPELUNK_MINE_PUZZLE_H

#include "base/json.h"
#include "mine/task.h"

/* A number and its byte offset in the file, for messages. */
typedef struct {
    int32_t value;
    uint32_t at;
} Figure;

typedef LIST(Spot) Spots;

typedef struct {
    Figure size;
    Figure fewest_vertices;
    Figure most_vertices;
    Figure items[ITEM_COUNT];
    Spots inside;
    Spots outside;
} Puzzle;

#define PUZZLE_INPUT                                                                               \
    {                                                                                              \
        .name = "puzzle", .label = "Puzzle", .help = "The conditions that the map must meet.",     \
        .extension = ".cond"                                                                       \
    }

/* `lenient` is as for task_read(). */
bool puzzle_read(const Source *source, bool lenient, Heap *heap, Puzzle *puzzle);
/* Records a fault and returns false if it can show that no map will do. */
bool puzzle_seems_possible(const Source *source, Heap *heap, const Puzzle *puzzle);

static inline int32_t puzzle_least_side(const Puzzle *puzzle) {
    return puzzle->size.value - puzzle->size.value / 10;
}
static inline int64_t puzzle_least_area(const Puzzle *puzzle) {
    return ((int64_t)puzzle->size.value * puzzle->size.value + 4) / 5;
}
static inline int64_t puzzle_item_count(const Puzzle *puzzle) {
    int64_t count = 0;
    for (int kind = 0; kind < ITEM_COUNT; kind++) count += puzzle->items[kind].value;
    return count;
}

enum { CONDITION_COUNT = 8 };

typedef struct {
    bool judged;
    bool met;
    Buffer detail;
} Finding;

typedef struct {
    Finding findings[CONDITION_COUNT];
    Buffer reason; /* every failure; empty if there is none */
} PuzzleVerdict;

/* The task must have been read. */
void puzzle_judge(const Puzzle *puzzle, const Task *task, Heap *heap, PuzzleVerdict *verdict);
/* For a puzzle or a task that could not be read. */
void puzzle_judge_malformed(const spl_error *fault, Heap *heap, PuzzleVerdict *verdict);
static inline bool puzzle_is_met(const PuzzleVerdict *verdict) { return verdict->reason.size == 0; }

/* `valid`, `reason` and `conditions`, as members of the open object. */
void puzzle_put_verdict(const PuzzleVerdict *verdict, Json *json);
/* A line for each condition that was judged. */
void puzzle_list_findings(const PuzzleVerdict *verdict, Buffer *out);
/* `inside`, `outside` and `misplaced`, as members of the open object. */
void puzzle_put_points(const Puzzle *puzzle, const Task *task, Json *json);

#endif
