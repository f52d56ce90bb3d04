/* The state of `geode audit`. A case is a blueprint and a horizon, and cases are numbered with the
 * shorter horizons first. Of n islands, each takes every nth case. */
#ifndef SPELUNK_GEODE_AUDIT_H
#define SPELUNK_GEODE_AUDIT_H

#include "geode/search/search.h"

typedef struct {
    int32_t least;
    int32_t most;
} Span;

typedef struct {
    uint64_t number;
    int32_t minutes; /* 0 while there is none */
    int32_t total_cost;
    Blueprint blueprint;
    int32_t best;
    int32_t found;
} Counterexample;

typedef struct {
    uint64_t island;
    uint64_t checked[GEODE_MAX_MINUTES + 1];
    uint64_t wrong[GEODE_MAX_MINUTES + 1];
    Counterexample smallest;
} Sweep;

typedef struct {
    GeodeMethod method;
    Span minutes;
    Span costs[GEODE_COST_COUNT];
    uint64_t blueprint_count;
    uint64_t case_count;

    Sweep *sweeps; /* by island */
    uint64_t current;
    int32_t best; /* of the case in hand, or -1 while that is being found */
    GeodeSearch search;
} Audit;

/* Fewer minutes, then lower costs in all, then the earlier case. */
void geode_audit_keep_smaller(Counterexample *kept, const Counterexample *other);

void geode_audit_report(const spl_run *run, const void *state, Json *json);
void geode_audit_summarise(const spl_run *run, const void *state, Buffer *out);

#endif
