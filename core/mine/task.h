/* A mine: the contents of a .desc file. x grows eastwards and y northwards. */
#ifndef SPELUNK_MINE_TASK_H
#define SPELUNK_MINE_TASK_H

#include "base/scanner.h"

enum { MINE_MAX_SIDE = 2000 };

/* In the order of `mine_item_letters`. All but the spawn point are boosters. */
typedef enum {
    ITEM_ARM,
    ITEM_WHEELS,
    ITEM_DRILL,
    ITEM_BEACON,
    ITEM_CLONE,
    ITEM_SPAWN,
    ITEM_COUNT,
    BOOSTER_COUNT = ITEM_SPAWN,
} ItemKind;

extern const char mine_item_letters[];

typedef struct {
    int32_t x;
    int32_t y;
} Point;

/* A point and its byte offset in the file, for messages. */
typedef struct {
    Point point;
    uint32_t at;
} Spot;

typedef struct {
    size_t first; /* in the task's vertices */
    size_t count;
} Polygon;

typedef struct {
    ItemKind kind;
    Spot spot;
} Item;

typedef struct {
    LIST(Spot) vertices;
    LIST(Polygon) polygons; /* the outline, then the obstacles */
    Spot start;
    LIST(Item) items;

    /* Filled in by task_rasterise(). */
    int32_t width;
    int32_t height;
    uint8_t *free; /* 1 for a free cell, row by row from the bottom */
    uint32_t free_count;
} Task;

#define TASK_INPUT                                                                                 \
    { .name = "task", .label = "Task", .help = "The mine to wrap.", .extension = ".desc" }

#define LENIENT_OPTION                                                                             \
    {                                                                                              \
        .name = "lenient", .label = "Forgive the spelling",                                        \
        .help = "Accept what the official checker would not: lower case, a BOM, UTF-16, a "        \
                "heading or a code fence.",                                                        \
        .type = SPL_OPTION_FLAG, .initial = "false"                                                \
    }

/* Reads and validates a task. A strict reader takes only what the official checker does; a lenient
 * one, whose source must be tidy, also takes lower case, a title and a code fence. */
bool task_read(const Source *source, bool lenient, Heap *heap, Task *task);
/* Checks the geometry and finds the free cells. task_read() calls it. */
bool task_rasterise(const Source *source, Heap *heap, Task *task);

bool scan_point(Scanner *scanner, Point *point);
/* ITEM_COUNT if the letter names none. */
ItemKind item_of_letter(char letter);

static inline bool point_equals(Point a, Point b) { return a.x == b.x && a.y == b.y; }
static inline Point point_plus(Point a, Point b) { return (Point){a.x + b.x, a.y + b.y}; }

static inline bool task_covers(const Task *task, Point cell) {
    return (uint32_t)cell.x < (uint32_t)task->width && (uint32_t)cell.y < (uint32_t)task->height;
}
static inline size_t task_index(const Task *task, Point cell) {
    return (size_t)cell.y * (size_t)task->width + (size_t)cell.x;
}
static inline size_t task_size(const Task *task) {
    return (size_t)task->width * (size_t)task->height;
}
static inline bool task_is_free(const Task *task, Point cell) {
    return task_covers(task, cell) && task->free[task_index(task, cell)];
}

#endif
