/* How many steps each task takes with each candidate purchase: measured, or read from a table. */
#ifndef SPELUNK_MINE_TRIALS_H
#define SPELUNK_MINE_TRIALS_H

#include "mine/score/roster.h"
#include "mine/solution.h"

enum { MOST_BOOSTERS_BOUGHT = 15 };

typedef struct {
    char letters[MOST_BOOSTERS_BOUGHT + 1]; /* in the order B F L R C; empty for no purchase */
    uint32_t cost;
} Purchase;

typedef struct {
    Purchase purchase;
    uint32_t steps; /* 0 until it is known */
} Trial;

typedef struct {
    uint32_t grid_cells;
    bool can_clone;
    LIST(Trial) trials; /* the first buys nothing */
} TaskTrials;

typedef struct {
    Roster roster;
    TaskTrials *tasks; /* for each of the roster's entries */
} Trials;

/* Reads the tasks, and lists the trials of the input `table` or else of the option `candidates`. */
bool trials_read(spl_run *run, Trials *trials);

/* Solves this island's share of the trials, one child run of `mine solve` at a time. */
typedef struct {
    spl_run *child;
    size_t task;
    size_t trial;
    LIST(uint32_t) news; /* task, trial and steps of each result not yet sent to other islands */
} Measurer;

void measurer_start(const spl_run *run, Measurer *measurer);
void measurer_advance(spl_run *run, Measurer *measurer, const Trials *trials);
void measurer_export(Measurer *measurer, Buffer *out);
void measurer_import(const Trials *trials, spl_bytes news);

#endif
