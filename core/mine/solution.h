/* The contents of .sol and .buy files. */
#ifndef SPELUNK_MINE_SOLUTION_H
#define SPELUNK_MINE_SOLUTION_H

#include "mine/task.h"

enum { MINE_MAX_ACTIONS = 10000000 };

typedef struct {
    char letter; /* NUL when a list has run out */
    Point point; /* for B and T */
    uint32_t at; /* its byte offset in the file */
} Action;

/* A worker's list is read from the text as it is played, so a solution takes no memory of its own.
 */
typedef struct {
    Source source;
    size_t from;
    size_t to;
} Solution;

typedef struct {
    uint32_t counts[BOOSTER_COUNT];
} Stock;

#define SOLUTION_FILE(text)                                                                        \
    { .name = "solution", .label = "Solution", .help = (text), .extension = ".sol" }
#define PURCHASES_INPUT                                                                            \
    {                                                                                              \
        .name = "buy", .label = "Purchases", .help = "Boosters bought beforehand, a letter each.", \
        .extension = ".buy", .optional = true                                                      \
    }

/* `lenient` is as for task_read(). */
bool solution_read(const Source *source, bool lenient, Solution *solution);
/* An input that was not given buys nothing. */
bool purchases_read(const Source *source, bool lenient, Stock *stock);

/* A list is a cursor into a solution that has been read. */
Scanner solution_first_list(const Solution *solution);
/* The list after this one, which is empty if there is none. */
Scanner solution_next_list(const Solution *solution, size_t previous_end);
Action solution_next_action(Scanner *list);

#endif
