/* What to search, and how. */
#ifndef SPELUNK_GEODE_PROBLEM_H
#define SPELUNK_GEODE_PROBLEM_H

#include "base/lanes.h"
#include "geode/rules/expression.h"
#include "geode/rules/rules.h"
#include "geode/search/node.h"

typedef struct {
    RuleSet rules;
    bool by_minute; /* branches on each minute's move, not on the next robot */
    uint32_t width; /* of the beam; 0 for a depth-first search */
    const Expression *own_cut;
    const Expression *own_bound;
} GeodeMethod;

enum {
    LATE_RULES =
        RULE_BIT(RULE_IDLE_LAST) | RULE_BIT(RULE_ONLY_GEODES_LATE) | RULE_BIT(RULE_NO_LATE_CLAY),
    BEST_RULES = RULE_BIT(RULE_BOUND) | RULE_BIT(RULE_ROBOT_CAPS) | LATE_RULES,
    FORCING_RULES =
        RULE_BIT(RULE_GREEDY_OBSIDIAN) | RULE_BIT(RULE_NO_HOARDING) | RULE_BIT(RULE_OWN_CUT),
};

/* An algorithm's method with some rules switched. The late rules are right because a useless robot
 * can be left out, so the algorithm drops them when it is given a rule that may force one. */
static inline GeodeMethod geode_switched(GeodeMethod method, RuleSet added, RuleSet removed) {
    if (added & FORCING_RULES) removed |= LATE_RULES & ~added;
    method.rules = (method.rules | added) & ~removed;
    return method;
}

static inline GeodeMethod geode_best_with(RuleSet rules) {
    return geode_switched((GeodeMethod){.rules = BEST_RULES}, rules, 0);
}

typedef struct {
    Blueprint blueprint;
    int32_t minutes;
    GeodeMethod method;
    int16_t most_spent[KIND_COUNT]; /* the most of a resource that one minute can use */
    RuleSet slow_rules;             /* those that are not built into the making of children */

    /* The same facts, laid out for vectors. */
    Lanes change[MOVE_COUNT]; /* what each move adds to the first eight numbers of a node */
    Lanes ore_costs;          /* by robot, in both halves */
    Lanes robot_caps;         /* by robot */
    Lanes minutes_needed;     /* by robot: after its own minute, to be of any use */
    Lanes early_cost;         /* the ore for an ore robot | for a clay robot */
    Lanes late_cost;          /* the ore for an obsidian robot | for a geode robot */
    Lanes input_cost;         /* the clay for an obsidian robot | the obsidian for a geode robot */
} GeodeProblem;

void geode_problem_set(GeodeProblem *problem, const Blueprint *blueprint, int32_t minutes,
                       GeodeMethod method);

static inline bool geode_applies(const GeodeProblem *problem, GeodeRule rule) {
    return problem->method.rules >> rule & 1;
}

/* Whether a search that runs to its end has proved its answer. */
bool geode_is_exact(GeodeMethod method);

static inline GeodeNode geode_start(void) {
    return (GeodeNode){.robots = {[ORE] = 1}, .bound = NO_BOUND, .move = NO_MOVE, .cut = NOT_CUT};
}

/* The move, made in the last of `elapsed` minutes. It must be affordable by then. */
static inline void geode_move_after(const GeodeProblem *problem, const GeodeNode *from,
                                    unsigned move, int32_t elapsed, GeodeNode *to) {
    int32_t minute = from->minute + elapsed;
    Lanes now = lanes_load(from);
    Lanes income = HIGH_HALVES(now, (Lanes){0}) & (Lanes){-1, -1, -1};
    Lanes change = problem->change[move];
    Lanes new_geode_robots = HIGH_HALVES(change, (Lanes){0}) & (Lanes){0, 0, 0, -1};
    *to = (GeodeNode){
        .bound = NO_BOUND, .minute = (uint8_t)minute, .move = (uint8_t)move, .cut = NOT_CUT};
    for (Kind robot = ORE; move == WAIT && robot < KIND_COUNT; robot++) {
        to->passed |= (uint8_t)(geode_affords(&problem->blueprint, from, robot) << robot);
    }
    lanes_store(to, now + change + income * lanes_all(elapsed) +
                        new_geode_robots * lanes_all(problem->minutes - minute));
}

/* Waits until the robot is affordable and builds it, or waits one minute. Fails if time runs out.
 */
bool geode_make_move(const GeodeProblem *problem, const GeodeNode *from, unsigned move,
                     GeodeNode *to);

#endif
