/* Plans, nodes and rules, put into JSON and into words. */
#ifndef SPELUNK_GEODE_DESCRIBE_H
#define SPELUNK_GEODE_DESCRIBE_H

#include "base/json.h"
#include "geode/checker.h"
#include "geode/search/problem.h"

/* A kind of robot, "wait", or NULL. */
const char *geode_move_name(unsigned move);

/* The member `plan` of the open object. */
void geode_write_plan(const Plan *plan, Json *json);
/* The members `builds`, `stock` and `robots`. */
void geode_write_minute(const FactoryMinute *minute, Json *json);
/* The member `minutes`: the factory at the end of each minute, as the checker plays the plan. */
void geode_write_minutes(const GeodeProblem *problem, const Plan *plan, Json *json);
/* The same for people. Neither of the first two ends its line. */
void geode_tabulate_head(Buffer *out);
void geode_tabulate_minute(int32_t number, const FactoryMinute *minute, Buffer *out);
void geode_tabulate_minutes(const GeodeProblem *problem, const Plan *plan, Buffer *out);

void geode_write_rule_names(RuleSet rules, Json *json, const char *key);
/* Their names, with this between them. */
void geode_list_rules(RuleSet rules, const char *separator, Buffer *out);

/* One sentence on a node, given the most geodes found before it. */
void geode_narrate_node(const GeodeProblem *problem, const GeodeNode *node, int32_t best,
                        Buffer *out);

#endif
