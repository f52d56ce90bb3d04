/* `mine batch`: solves a set of mines into a store. */
#ifndef SPELUNK_CLI_BATCH_H
#define SPELUNK_CLI_BATCH_H

#include "cli/request.h"
#include "cli/store.h"

typedef enum {
    OUTCOME_UNFINISHED, /* interrupted before it had a solution */
    OUTCOME_NEW,
    OUTCOME_IMPROVED,
    OUTCOME_KEPT,
    OUTCOME_SKIPPED,
    OUTCOME_FAILED,
    OUTCOME_COUNT,
} Outcome;

typedef struct {
    const NamedFile *file;
    Outcome outcome;
    /* Steps, or 0 for none */
    uint32_t before;
    uint32_t found;
    uint32_t stored;
    char *fault;
    ExitCode code;
} BatchTask;

typedef struct {
    Request solve;    /* the options for mine solve */
    uint64_t options; /* a fingerprint of them */
    bool again;
    bool merges; /* solutions come from `offered`, and nothing is solved */
    NamedFiles tasks;
    NamedFiles purchases;
    NamedFiles offered;
    Store store;
    BatchTask *results; /* in the order of `tasks` */
} Batch;

/* Checks the options, and works out their fingerprint and how many threads a solve takes. */
ExitCode batch_prepare(Batch *batch, uint32_t *threads);
/* Any number of threads may each be at a different task. */
void batch_do_task(Batch *batch, BatchTask *task);
void batch_print(const Batch *batch, bool json);

#endif
