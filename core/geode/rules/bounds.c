/* The upper bounds that people commonly write, right and wrong. */
#include "geode/rules/apply.h"
#include "geode/search/bound.h"

enum {
    OTHER_BOUNDS = (RULE_BIT(RULE_SHORT_BOUND + 1) - RULE_BIT(RULE_FACTORIES_BOUND)) |
                   RULE_BIT(RULE_OWN_BOUND),
};

static int32_t triangle(int32_t left) { return left > 0 ? left * (left - 1) / 2 : 0; }

/* Ore is free. If `greedy`, so is a clay robot every minute, and obsidian robots are paid for and
 * give way to geode robots; otherwise an obsidian robot is free every minute. */
static int32_t with_free_ore(const GeodeProblem *problem, const GeodeNode *node, bool greedy) {
    int32_t clay_cost = problem->blueprint.cost[OBSIDIAN][CLAY];
    int32_t obsidian_cost = problem->blueprint.cost[GEODE][OBSIDIAN];
    int32_t clay = node->stock[CLAY];
    int32_t obsidian = node->stock[OBSIDIAN];
    int32_t clay_robots = node->robots[CLAY];
    int32_t obsidian_robots = node->robots[OBSIDIAN];
    int32_t geodes = 0;
    for (int32_t left = problem->minutes - node->minute - 1; left > 0; left--) {
        bool builds_geode = obsidian >= obsidian_cost;
        bool builds_obsidian = !greedy || (!builds_geode && clay >= clay_cost);
        clay += clay_robots++ - (builds_obsidian ? clay_cost : 0);
        obsidian += obsidian_robots - (builds_geode ? obsidian_cost : 0);
        obsidian_robots += builds_obsidian;
        if (builds_geode) geodes += left;
    }
    return geodes;
}

static int64_t bound_by(const GeodeProblem *problem, GeodeRule rule, const GeodeNode *node) {
    int32_t left = problem->minutes - node->minute;
    switch (rule) {
    case RULE_FACTORIES_BOUND: return geode_bound_of(problem, node, NO_BOUND);
    case RULE_OBSIDIAN_BOUND: return node->geodes + with_free_ore(problem, node, false);
    case RULE_GREEDY_BOUND: return node->geodes + with_free_ore(problem, node, true);
    case RULE_TRIANGLE_BOUND: return node->geodes + triangle(left);
    case RULE_SHORT_BOUND: return node->geodes + triangle(left - 1);
    default:
        return geode_evaluate(problem->method.own_bound,
                              (Situation){&problem->blueprint, problem->minutes, node, NO_MOVE});
    }
}

void geode_apply_bounds(const GeodeProblem *problem, GeodeNode *node) {
    for (RuleSet rules = problem->method.rules & OTHER_BOUNDS; rules; rules &= rules - 1) {
        GeodeRule rule = (GeodeRule)__builtin_ctz(rules);
        int64_t bound = bound_by(problem, rule, node);
        if (bound >= node->bound) continue;
        node->bound = (int16_t)(bound > 0 ? bound : 0);
        node->bound_rule = (uint8_t)rule;
    }
}
