/* One row of the table of commands. Each list ends with a zeroed entry and may be left out. */
#ifndef SPELUNK_BASE_COMMAND_H
#define SPELUNK_BASE_COMMAND_H

#include "base/json.h"

typedef struct {
    spl_query_info info;
    /* Writes the answer to `json`, or straight to `json->out` if it is binary. */
    void (*answer)(spl_run *run, void *state, const char *argument, Json *json);
} Query;

typedef struct {
    spl_command info; /* first, so that the public pointer converts back */
    const spl_file_info *inputs;
    const spl_file_info *outputs;
    const spl_option *options;
    const Query *queries;
    const spl_event_info *events;

    bool searches;  /* takes seconds, work, schedule, seed and threads */
    uint64_t round; /* work that takes some milliseconds */
    size_t state_size;
    bool reports_options; /* it has `options` of its own, so the run's go under `settings` */

    /* Failures are recorded in the run. `state` starts zeroed. */
    void (*start)(spl_run *run, void *state);
    /* Takes steps while run_has_work(). Left out if `start` does everything. */
    void (*advance)(spl_run *run, void *state);
    /* Optional: how far it has come, from 0 to 1. */
    double (*fraction)(const void *state);
    /* Optional: has the checker replay the best answer so far, and adds the outputs. */
    void (*finish)(spl_run *run, void *state);
    void (*report)(const spl_run *run, const void *state, Json *json);
    void (*summarise)(const spl_run *run, const void *state, Buffer *out);

    /* Optional, for islands. An import may come after the run's own search has ended. */
    void (*export_best)(spl_run *run, void *state, Buffer *out);
    void (*import_best)(spl_run *run, void *state, spl_bytes data);
} Command;

static inline const Command *command_of(const spl_command *info) { return (const Command *)info; }

#endif
