/* Plans and nodes, put into JSON and into words. */
#ifndef SPELUNK_GEODE_DESCRIBE_H
#define SPELUNK_GEODE_DESCRIBE_H

#include "base/json.h"
#include "geode/node.h"

/* The member `plan` of the open object. */
void geode_write_plan(const Plan *plan, Json *json);
/* The member `minutes`: the factory at the end of each minute, as the checker plays the plan. */
void geode_write_minutes(const GeodeProblem *problem, const Plan *plan, Json *json);
/* The same as a table for people. */
void geode_tabulate_minutes(const GeodeProblem *problem, const Plan *plan, Buffer *out);
/* One sentence on a node, given the most geodes found before it. */
void geode_narrate_node(const GeodeProblem *problem, const GeodeNode *node, int32_t best,
                        Buffer *out);

#endif
