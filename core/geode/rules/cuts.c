/* Rules that forbid a move. Each looks at the factory at the start of one minute. */
#include "geode/rules/apply.h"

enum {
    MOVE_RULES = RULE_BIT(RULE_STOCK_CAPS) | RULE_BIT(RULE_PASSED_OVER) |
                 (RULE_BIT(RULE_OWN_CUT + 1) - RULE_BIT(RULE_IDLE_LAST)),
};

int32_t geode_stock_cap(const GeodeProblem *problem, const GeodeNode *node, Kind resource) {
    int32_t builds = problem->minutes - node->minute - 1;
    int32_t most = problem->most_spent[resource];
    int32_t shortfall = most - node->robots[resource];
    return most + (builds > 1 && shortfall > 0 ? (builds - 1) * shortfall : 0);
}

/* Whether building geode robots from now on, each as soon as possible, is ever short of ore. */
static bool geodes_wait_for_ore(const GeodeProblem *problem, GeodeNode now) {
    while (geode_make_move(problem, &now, GEODE, &now) && now.minute < problem->minutes - 1) {
        if (geode_lacks(&problem->blueprint, &now, GEODE) >> ORE & 1) return true;
    }
    return false;
}

static bool forces_obsidian(const GeodeProblem *problem, const GeodeNode *now) {
    return geode_affords(&problem->blueprint, now, OBSIDIAN) &&
           !geode_affords(&problem->blueprint, now, GEODE) &&
           now->robots[OBSIDIAN] < problem->most_spent[OBSIDIAN];
}

static bool is_hoarding(const GeodeProblem *problem, const GeodeNode *now) {
    return now->stock[ORE] >= problem->most_spent[ORE] &&
           geode_affords(&problem->blueprint, now, ORE);
}

static bool forbids(const GeodeProblem *problem, GeodeRule rule, const GeodeNode *now,
                    unsigned move) {
    int32_t before_last = problem->minutes - now->minute - 1;
    bool spurns_geode = move != GEODE && geode_affords(&problem->blueprint, now, GEODE);
    switch (rule) {
    case RULE_STOCK_CAPS:
        return move < GEODE && now->stock[move] >= geode_stock_cap(problem, now, move);
    case RULE_PASSED_OVER: return now->passed >> move & 1;
    case RULE_IDLE_LAST:
    case RULE_ONLY_GEODES_LATE:
    case RULE_NO_LATE_CLAY: return geode_late_rule(move, before_last) == rule;
    case RULE_GEODE_AT_N3: return spurns_geode && before_last == 3;
    case RULE_GEODE_AT_N4: return spurns_geode && before_last == 4;
    case RULE_NO_CLAY_AT_N5: return spurns_geode && before_last == 5 && move == CLAY;
    case RULE_NO_ORE_AT_N5:
        return spurns_geode && before_last == 5 && move == ORE &&
               !geodes_wait_for_ore(problem, *now);
    case RULE_GREEDY_GEODE: return spurns_geode;
    case RULE_GREEDY_OBSIDIAN: return move != OBSIDIAN && forces_obsidian(problem, now);
    case RULE_NO_HOARDING: return move == WAIT && is_hoarding(problem, now);
    case RULE_ORE_FIRST: return move == ORE && now->robots[CLAY] > 0;
    default:
        return geode_evaluate(problem->method.own_cut,
                              (Situation){&problem->blueprint, problem->minutes, now, move});
    }
}

void geode_apply_cuts(const GeodeProblem *problem, const GeodeNode *parent, GeodeNode *child) {
    RuleSet in_force = problem->slow_rules & MOVE_RULES;
    if (!in_force) return;
    for (GeodeNode now = *parent; now.minute < child->minute; geode_gather(&now)) {
        bool on_the_way = now.minute + 1 < child->minute;
        for (RuleSet rules = in_force; rules; rules &= rules - 1) {
            GeodeRule rule = (GeodeRule)__builtin_ctz(rules);
            if (!forbids(problem, rule, &now, on_the_way ? WAIT : child->move)) continue;
            child->cut = (uint8_t)rule;
            if (on_the_way) child->wait_cut = (uint8_t)(now.minute + 1);
            return;
        }
    }
}
