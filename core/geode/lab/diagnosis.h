/* The state of `geode diagnose`. */
#ifndef SPELUNK_GEODE_DIAGNOSIS_H
#define SPELUNK_GEODE_DIAGNOSIS_H

#include "geode/lab/counts.h"
#include "geode/search/search.h"

enum { MOST_SUSPECTS = 32 };

/* A common mistake: unsafe rules, or the wrong number of minutes. */
typedef struct {
    RuleSet rules;
    int32_t minutes;
    bool times_id;   /* the quality level was given in place of the count */
    size_t fits;     /* how many of the user's counts it gives */
    size_t explains; /* and how many of the wrong ones */
} Suspect;

typedef struct {
    int32_t best;
    uint32_t suspects; /* a bit for each that gives the user's count */
} Finding;

typedef struct {
    Blueprints blueprints;
    int32_t *counts;
    Finding *findings;
    size_t given;
    size_t wrong;

    /* The first is no mistake at all. Each is tried on every blueprint that has a count. */
    Suspect suspects[MOST_SUSPECTS];
    size_t suspect_count;
    size_t suspect;
    size_t current;
    GeodeSearch search;
} Diagnosis;

void geode_diagnosis_report(const spl_run *run, const void *state, Json *json);
void geode_diagnosis_summarise(const spl_run *run, const void *state, Buffer *out);

#endif
