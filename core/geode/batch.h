/* The state of `geode solve`: blueprints searched one after another. */
#ifndef SPELUNK_GEODE_BATCH_H
#define SPELUNK_GEODE_BATCH_H

#include "base/run.h"
#include "geode/search.h"

typedef enum { GEODE_EVENT_NODE, GEODE_EVENT_CUT, GEODE_EVENT_BEST, GEODE_EVENT_DONE } GeodeEvent;

typedef struct {
    Blueprints blueprints;
    size_t count_in_file;
    GeodeAnswer *answers;
    bool *searched; /* whether anyone has begun on the blueprint */
    int32_t minutes;
    unsigned without;

    /* Of n islands, each takes every nth blueprint. */
    size_t current;
    size_t next_to_export;
    GeodeSearch search;
} GeodeBatch;

extern const Query geode_queries[];
extern const spl_event_info geode_events[];

void geode_batch_report(const spl_run *run, const void *state, Json *json);
void geode_batch_summarise(const spl_run *run, const void *state, Buffer *out);

#endif
