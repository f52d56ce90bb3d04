/* What the commands that make a mine share: checking it, reporting it and showing it. */
#ifndef SPELUNK_MINE_MADE_H
#define SPELUNK_MINE_MADE_H

#include "base/run.h"
#include "mine/draw/cells.h"

#define TASK_OUTPUT                                                                                \
    { .name = "task", .label = "Task", .help = "The mine.", .extension = ".desc" }
#define CELLS_QUERY(function)                                                                      \
    { {"cells", "A byte a cell, from the bottom row: 1 if it is free.", true}, function }

/* Writes the cells as a .desc file, and reads that back strictly into `checked`. A file that the
 * reader refuses is an internal error of the run. */
bool made_write(spl_run *run, const Task *cells, Buffer *text, Task *checked);
/* `width`, `height`, `start` and `items`, as members of the open object. */
void made_put_places(const Task *task, Json *json);

/* These take a state that starts with a Task that has been read. */
void made_report(const spl_run *run, const void *state, Json *json);
void made_summarise(const spl_run *run, const void *state, Buffer *out);
extern const Query made_queries[];

#endif
