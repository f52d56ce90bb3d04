/* The pruning rules. docs/geode-rules.md has the argument or the counterexample for each. */
#ifndef SPELUNK_GEODE_RULES_H
#define SPELUNK_GEODE_RULES_H

#include "geode/blueprint.h"

typedef enum {
    RULE_BOUND,
    RULE_FACTORIES_BOUND,
    RULE_OBSIDIAN_BOUND,
    RULE_TRIANGLE_BOUND,
    RULE_GREEDY_BOUND,
    RULE_SHORT_BOUND,
    RULE_ROBOT_CAPS,
    RULE_STOCK_CAPS,
    RULE_PASSED_OVER,
    RULE_MEMO,
    RULE_DEMAND_MASK,
    RULE_IDLE_LAST,
    RULE_ONLY_GEODES_LATE,
    RULE_NO_LATE_CLAY,
    RULE_GEODE_AT_N3,
    RULE_GEODE_AT_N4,
    RULE_NO_CLAY_AT_N5,
    RULE_NO_ORE_AT_N5,
    RULE_GREEDY_GEODE,
    RULE_GREEDY_OBSIDIAN,
    RULE_NO_HOARDING,
    RULE_ORE_FIRST,
    SWITCH_COUNT,
    /* These are not switches: other options bring them in. */
    RULE_OWN_CUT = SWITCH_COUNT,
    RULE_OWN_BOUND,
    RULE_BEAM_WIDTH,
    RULE_COUNT,
    NOT_CUT = RULE_COUNT,
} GeodeRule;

typedef uint32_t RuleSet;
#define RULE_BIT(rule) ((RuleSet)1 << (rule))

typedef enum { RULE_PROVED, RULE_UNREFUTED, RULE_UNSAFE, RULE_UNTESTED } RuleStatus;

typedef struct {
    spl_choice choice;
    const char *group;
    const char *because; /* ends the sentence "... is cut: " */
    const char *range;   /* where no counterexample was found */
    RuleStatus status;
    struct {
        uint8_t costs[GEODE_COST_COUNT];
        uint8_t minutes;
    } counterexample;
} RuleInfo;

extern const RuleInfo geode_rules[RULE_COUNT];
/* The switches, for an option. */
extern const spl_choice *const geode_rule_choices[];

const char *geode_status_name(RuleStatus status);
RuleSet geode_rules_with_status(RuleStatus status);

static inline bool geode_is_bound(unsigned rule) {
    return rule <= RULE_SHORT_BOUND || rule == RULE_OWN_BOUND;
}

#endif
