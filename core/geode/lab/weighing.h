/* The state of `geode rules`. */
#ifndef SPELUNK_GEODE_WEIGHING_H
#define SPELUNK_GEODE_WEIGHING_H

#include "geode/search/search.h"

/* Each blueprint is searched in three settings, first as it is and then with each rule switched. */
typedef enum {
    IN_BEST, /* where a rule is only ever added */
    IN_CHOSEN,
    IN_UNBOUNDED, /* the chosen search without `bound`, which leaves other rules little to cut */
    SETTING_COUNT,
} TrialSetting;

/* The rules before this one are weighed, and its place is for the setting as it is. */
#define AS_IT_IS RULE_BEAM_WIDTH

typedef struct {
    uint64_t nodes;
    uint64_t steps;
    size_t ended; /* blueprints */
    size_t wrong;
    uint64_t lost;
} Tally;

typedef struct {
    Blueprints blueprints;
    int32_t minutes;
    GeodeMethod method;
    uint64_t limit;
    size_t current;
    TrialSetting setting;
    GeodeRule rule;
    int32_t exact;
    Tally tallies[SETTING_COUNT][AS_IT_IS + 1];
    GeodeSearch search;
} Weighing;

static inline bool geode_is_weighed(const Weighing *weighing, GeodeRule rule) {
    return rule < SWITCH_COUNT || weighing->method.rules & RULE_BIT(rule);
}

void geode_weighing_report(const spl_run *run, const void *state, Json *json);
void geode_weighing_summarise(const spl_run *run, const void *state, Buffer *out);

#endif
