/* A set of tasks, and the files and table rows that belong to each by name. */
#ifndef SPELUNK_MINE_ROSTER_H
#define SPELUNK_MINE_ROSTER_H

#include "base/run.h"

#define TASKS_INPUT                                                                                \
    { .name = "tasks", .label = "Tasks", .help = "The mines.", .extension = ".desc", .many = true }
#define BEST_INPUT                                                                                 \
    {                                                                                              \
        .name = "best", .label = "Best times",                                                     \
        .help = "A table of the best known steps, with the columns task and best.",                \
        .extension = ".csv", .optional = true                                                      \
    }
#define TASK_COLUMN "task name taskname problem map mine file filename id"

typedef struct {
    const char *name; /* the task's label without folders or extension */
    Source task;
    uint32_t listed_best; /* from the table of best times; 0 if it is not there */
} RosterEntry;

typedef struct {
    LIST(RosterEntry) entries;
    LIST(const char *) unmatched; /* labels of files with no task, or with a name already taken */
    uint32_t *slots;              /* a hash table of 1 + the entry */
    size_t slot_count;
} Roster;

/* Reads the inputs `tasks` and `best`. */
bool roster_read(spl_run *run, Roster *roster);
/* The entry for a name or a path, whatever its folder, case and extension; else the entry count. */
size_t roster_find(const Roster *roster, const char *label);
/* For each entry its file of this input, whose text is NULL if it has none. */
Source *roster_pair(spl_run *run, Roster *roster, const char *input);

void roster_put_unmatched(const Roster *roster, Json *json);
void roster_list_unmatched(const Roster *roster, Buffer *out);
/* Writes the first column of a table for people: a name, padded to the width of the longest. */
void roster_write_name(Buffer *out, const char *name, size_t width);
size_t roster_name_width(const Roster *roster);

#endif
