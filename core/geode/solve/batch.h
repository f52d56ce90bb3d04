/* The state of `geode solve`. Blueprints take turns, so that a hard one does not use up the budget
 * of the rest. Of n islands, each takes every nth blueprint. */
#ifndef SPELUNK_GEODE_BATCH_H
#define SPELUNK_GEODE_BATCH_H

#include "geode/search/search.h"

typedef enum { GEODE_EVENT_NODE, GEODE_EVENT_CUT, GEODE_EVENT_BEST, GEODE_EVENT_DONE } GeodeEvent;

enum { GEODE_MOST_SEATS = 1024 };

typedef struct {
    size_t index; /* of its blueprint */
    GeodeSearch search;
} GeodeSeat;

typedef struct {
    Blueprints blueprints;
    size_t count_in_file;
    int32_t minutes;
    GeodeMethod method;
    bool exact;
    GeodeAnswer *answers; /* with no nodes until someone has begun on the blueprint */

    GeodeSeat *seats[GEODE_MOST_SEATS]; /* the searches that are under way */
    size_t seat_count;
    size_t turn;
    uint64_t steps_in_turn;
    size_t next_to_begin;
    size_t finished;
    LIST(size_t) unexported;

    /* Queries are about the first blueprint, so its seat is never given to another. */
    GeodeSeat first;
    GeodeWatch watch;
} GeodeBatch;

extern const Query geode_queries[];
extern const spl_event_info geode_events[];

void geode_batch_begin(spl_run *run, GeodeBatch *batch);
void geode_batch_advance(spl_run *run, void *state);
/* Brings the answers of the searches under way up to date. */
void geode_batch_keep_answers(GeodeBatch *batch);

void geode_batch_report(const spl_run *run, const void *state, Json *json);
void geode_batch_summarise(const spl_run *run, const void *state, Buffer *out);

#endif
