#include "geode/search/problem.h"

static int16_t greater(int16_t a, int16_t b) { return (int16_t)(a > b ? a : b); }

void geode_problem_set(GeodeProblem *problem, const Blueprint *blueprint, int32_t minutes,
                       GeodeMethod method) {
    const uint8_t(*cost)[KIND_COUNT] = blueprint->cost;
    problem->blueprint = *blueprint;
    problem->minutes = minutes;
    problem->method = method;
    int16_t *most = problem->most_spent;
    /* Ore spent on ore robots only makes more ore, so it is no reason to have more. */
    most[ORE] = greater(cost[CLAY][ORE], greater(cost[OBSIDIAN][ORE], cost[GEODE][ORE]));
    most[CLAY] = cost[OBSIDIAN][CLAY];
    most[OBSIDIAN] = cost[GEODE][OBSIDIAN];
    most[GEODE] = INT16_MAX;

    bool all_late = (method.rules & LATE_RULES) == LATE_RULES;
    problem->slow_rules =
        method.rules & ~(RULE_BIT(RULE_BOUND) | RULE_BIT(RULE_ROBOT_CAPS) |
                         RULE_BIT(RULE_DEMAND_MASK) | (all_late ? LATE_RULES : 0));
    problem->minutes_needed = all_late ? (Lanes){3, 5, 3, 1} : (Lanes){0};
    problem->robot_caps = geode_applies(problem, RULE_ROBOT_CAPS)
                              ? (Lanes){most[ORE], most[CLAY], most[OBSIDIAN], most[GEODE]}
                              : lanes_all(INT16_MAX);
    problem->change[ORE] = -(Lanes){cost[ORE][ORE], 0, 0, 0, -1};
    problem->change[CLAY] = -(Lanes){cost[CLAY][ORE], 0, 0, 0, 0, -1};
    problem->change[OBSIDIAN] = -(Lanes){cost[OBSIDIAN][ORE], most[CLAY], 0, 0, 0, 0, -1};
    problem->change[GEODE] = -(Lanes){cost[GEODE][ORE], 0, most[OBSIDIAN], 0, 0, 0, 0, -1};
    problem->change[WAIT] = (Lanes){0};
    Lanes ore_costs = {cost[ORE][ORE], cost[CLAY][ORE], cost[OBSIDIAN][ORE], cost[GEODE][ORE]};
    problem->ore_costs = LOW_HALVES(ore_costs, ore_costs);
    problem->early_cost = lanes_of_halves(cost[ORE][ORE], cost[CLAY][ORE]);
    problem->late_cost = lanes_of_halves(cost[OBSIDIAN][ORE], cost[GEODE][ORE]);
    problem->input_cost = lanes_of_halves(most[CLAY], most[OBSIDIAN]);
}

bool geode_is_exact(GeodeMethod method) {
    return (method.rules & ~geode_rules_with_status(RULE_PROVED)) == 0;
}

bool geode_make_move(const GeodeProblem *problem, const GeodeNode *from, unsigned move,
                     GeodeNode *to) {
    GeodeNode node = *from;
    while (move != WAIT && node.minute < problem->minutes &&
           !geode_affords(&problem->blueprint, &node, move)) {
        geode_gather(&node);
    }
    if (node.minute == problem->minutes) return false;
    geode_move_after(problem, &node, move, 1, to);
    return true;
}
