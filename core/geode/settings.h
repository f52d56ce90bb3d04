/* The input and the options that the geode commands share. */
#ifndef SPELUNK_GEODE_SETTINGS_H
#define SPELUNK_GEODE_SETTINGS_H

#include "base/run.h"
#include "geode/search/problem.h"

enum { GEODE_MAX_WIDTH = 10000, GEODE_ROUND = 1 << 17 };

extern const spl_choice *const geode_algorithm_choices[];

// clang-format off
#define GEODE_BLUEPRINTS_INPUT \
    {.name = "blueprints", .label = "Blueprints", .extension = ".txt", \
     .help = "The puzzle input, one blueprint to a line or wrapped."}

#define GEODE_MINUTES_OPTION \
    {.name = "minutes", .label = "Minutes", .type = SPL_OPTION_INTEGER, .initial = "24", \
     .min = 1, .max = GEODE_MAX_MINUTES, \
     .help = "How long the factory runs: 24 in part 1, 32 in part 2."}

#define GEODE_ONE_BLUEPRINT_OPTION \
    {.name = "blueprint", .label = "Blueprint", .type = SPL_OPTION_INTEGER, .initial = "0", \
     .max = GEODE_MAX_ID, .help = "The number of the blueprint; 0 for the first."}

#define GEODE_SELECTION_OPTIONS \
    {.name = "first", .label = "First blueprints", .type = SPL_OPTION_INTEGER, .initial = "0", \
     .max = GEODE_MAX_BLUEPRINTS, .advanced = true, \
     .help = "Take only this many from the top, as part 2 does with 3; 0 for all."}, \
    {.name = "blueprint", .label = "One blueprint", .type = SPL_OPTION_INTEGER, .initial = "0", \
     .max = GEODE_MAX_ID, .advanced = true, \
     .help = "Take only the blueprint with this number; 0 for all."}

#define GEODE_METHOD_OPTIONS \
    {.name = "algorithm", .label = "Algorithm", .type = SPL_OPTION_CHOICE, .initial = "best", \
     .choices = geode_algorithm_choices, .help = "How to search."}, \
    {.name = "width", .label = "Beam width", .type = SPL_OPTION_INTEGER, .initial = "20", \
     .min = 1, .max = GEODE_MAX_WIDTH, .help = "How many nodes the beam keeps each minute."}, \
    {.name = "rules", .label = "Switch on", .type = SPL_OPTION_SET, .initial = "", \
     .choices = geode_rule_choices, .help = "Rules to add to the algorithm's own."}, \
    {.name = "without", .label = "Switch off", .type = SPL_OPTION_SET, .initial = "", \
     .choices = geode_rule_choices, .help = "Rules of the algorithm's own to leave out."}, \
    {.name = "own-cut", .label = "Your own cut", .type = SPL_OPTION_TEXT, .initial = "", \
     .help = "Cuts every move for which this holds, as in 'builds_clay and left < 10'."}, \
    {.name = "own-bound", .label = "Your own bound", .type = SPL_OPTION_TEXT, .initial = "", \
     .help = "The most geodes that a state can lead to, as in 'geodes + (geode_robots + 3) * left'."}
// clang-format on

bool geode_read_blueprints(spl_run *run, Blueprints *blueprints);
/* Leaves only the blueprint with the number in the option `blueprint`, unless that is 0. */
bool geode_select_one(spl_run *run, Blueprints *blueprints);
/* By GEODE_SELECTION_OPTIONS. */
bool geode_select(spl_run *run, Blueprints *blueprints);

/* By GEODE_METHOD_OPTIONS. */
bool geode_read_method(spl_run *run, GeodeMethod *method);
/* The rules that are in force unless they are switched off. */
RuleSet geode_default_rules(const spl_run *run, GeodeMethod method);
/* Whether the rule can be added to the method at all. */
bool geode_rule_fits(GeodeMethod method, GeodeRule rule);

#endif
