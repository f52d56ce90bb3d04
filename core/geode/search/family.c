#include "geode/search/family.h"

#include "geode/search/bound.h"

typedef float RealLanes __attribute__((vector_size(16)));

enum {
    /* The bound takes ore to be nearly free, so with more minutes left than this it underrates an
     * ore robot. */
    ORE_PAYS_FROM = 20,
    MOST_PROMISE = LIVE_KEY / KEY_RANKS - 1,
};

/* Of equal promise the highest rank goes first. Ore has two, as it may go before or after clay. */
static const uint8_t moves_by_rank[KEY_RANKS] = {NO_MOVE, WAIT, ORE, CLAY, ORE, OBSIDIAN, GEODE};
static const Lanes ranks_by_value = {2, 3, 5, 6, 1};
static const Lanes ranks_by_promise = {4, 3, 5, 6, 1};
static const Lanes move_numbers = {ORE, CLAY, OBSIDIAN, GEODE, WAIT, NO_MOVE, NO_MOVE, NO_MOVE};

/* The minutes until a robot is built, its own included. With no income that is past any horizon.
 * Floats are exact for numbers this small, and there is no vector division of integers. */
static Lanes minutes_to_build(WideLanes lack, WideLanes income) {
    WideLanes idle = income == 0;
    WideLanes total = (lack + income - 1 + (idle & (GEODE_MAX_MINUTES + 1))) & (lack > 0);
    RealLanes quotient = __builtin_convertvector(total, RealLanes) /
                         __builtin_convertvector(income - idle, RealLanes);
    return lanes_narrowed(__builtin_convertvector(quotient, WideLanes)) + 1;
}

static Lanes time_each_robot(const GeodeProblem *problem, const GeodeNode *parent) {
    Lanes costs = problem->ore_costs;
    WideLanes ore_costs = {costs[ORE], costs[CLAY], costs[OBSIDIAN], costs[GEODE]};
    const int16_t *most = problem->most_spent;
    const int16_t *stock = parent->stock;
    const int16_t *robots = parent->robots;
    return lanes_max(minutes_to_build(ore_costs - stock[ORE], (WideLanes){0} + robots[ORE]),
                     minutes_to_build((WideLanes){0, 0, most[CLAY] - stock[CLAY],
                                                  most[OBSIDIAN] - stock[OBSIDIAN]},
                                      (WideLanes){0, 0, robots[CLAY], robots[OBSIDIAN]}));
}

/* geode_move_after() for all four robots at once. */
static Quartet build_each(const GeodeProblem *problem, const GeodeNode *parent, Lanes elapsed) {
    Quartet four = geode_quartet_of(problem, parent);
    four.left -= elapsed;
    four.ore += four.ore_income * elapsed - problem->ore_costs;
    four.inputs +=
        four.input_income * elapsed - (problem->input_cost & (Lanes){0, 0, -1, 0, 0, 0, 0, -1});
    four.ore_income += (Lanes){1, 0, 0, 0, 1, 0, 0, 0};
    four.input_income += (Lanes){0, 1, 0, 0, 0, 0, 1, 0};
    four.geodes += four.left & (Lanes){0, 0, 0, -1};
    return four;
}

static void apply_slow_rules(const GeodeProblem *problem, const GeodeNode *parent, int32_t best,
                             GeodeFamily *family) {
    for (unsigned move = 0; move < MOVE_COUNT; move++) {
        family->slow[move].rule = NOT_CUT;
        if (family->bounds[move] < 0) continue;
        GeodeNode child;
        geode_move_after(problem, parent, move, family->elapsed[move], &child);
        child.bound = family->bounds[move];
        geode_apply_cuts(problem, parent, &child);
        if (child.cut == NOT_CUT) {
            if (move == WAIT && geode_applies(problem, RULE_BOUND)) {
                child.bound = (int16_t)geode_bound_of(problem, &child, best);
            }
            geode_apply_bounds(problem, &child);
        }
        family->bounds[move] = (int16_t)(child.cut == NOT_CUT ? child.bound : -1);
        family->slow[move].rule = child.cut == NOT_CUT ? child.bound_rule : child.cut;
        family->slow[move].wait_cut = child.wait_cut;
    }
}

static bool has_slow_part(const GeodeProblem *problem) {
    return problem->slow_rules || problem->method.by_minute;
}

static Lanes keys_by_promise(const GeodeProblem *problem, const GeodeNode *parent, Lanes bounds) {
    int32_t early = problem->minutes - parent->minute - ORE_PAYS_FROM;
    int32_t missing = problem->most_spent[ORE] - parent->robots[ORE];
    int32_t bonus = (early > 0 ? early : 0) * (missing > 0 ? missing : 0) / 2;
    Lanes promise = bounds + 1 + (Lanes){(int16_t)bonus};
    return lanes_min(promise, lanes_all(MOST_PROMISE)) * KEY_RANKS + ranks_by_promise;
}

void geode_family_open(const GeodeProblem *problem, const GeodeNode *parent, int32_t best,
                       GeodeFamily *family) {
    const Lanes none = {0};
    const Lanes now = lanes_load(parent);
    int32_t left = problem->minutes - parent->minute;
    int32_t patience = problem->method.by_minute && left > 0 ? 1 : left;
    Lanes elapsed = time_each_robot(problem, parent);
    Lanes made = LOW_HALVES(~(elapsed > lanes_all(patience)), none);
    elapsed = lanes_min(elapsed, lanes_all(left));
    Lanes open = made & ~(problem->minutes_needed > lanes_all(left) - elapsed) &
                 (problem->robot_caps > HIGH_HALVES(now, now));

    bool bounded = geode_applies(problem, RULE_BOUND);
    Lanes bounds = lanes_all(NO_BOUND);
    if (bounded) {
        Quartet four = build_each(problem, parent, elapsed);
        bounds = geode_bound_four(problem, &four, open, best);
    }
    family->elapsed = elapsed;
    family->bounds = bounds | ~open;
    if (problem->method.by_minute && left > 0) {
        made[WAIT] = -1;
        family->elapsed[WAIT] = 1;
        family->bounds[WAIT] = NO_BOUND;
    }
    if (has_slow_part(problem)) apply_slow_rules(problem, parent, best, family);

    bool by_promise = bounded && !geode_applies(problem, RULE_DEMAND_MASK);
    family->keys =
        made & (by_promise ? keys_by_promise(problem, parent, family->bounds) : ranks_by_value);
    family->untried = (uint8_t)lanes_bits(made);
    family->demand = 1U << GEODE;
    family->unopened = KIND_COUNT;
}

void geode_family_child(const GeodeProblem *problem, const GeodeNode *parent,
                        const GeodeFamily *family, unsigned move, GeodeNode *child) {
    geode_move_after(problem, parent, move, family->elapsed[move], child);
    unsigned slow_rule = has_slow_part(problem) ? family->slow[move].rule : NOT_CUT;
    if (family->bounds[move] >= 0) {
        child->bound = family->bounds[move];
        child->bound_rule = (uint8_t)(slow_rule == NOT_CUT ? RULE_BOUND : slow_rule);
    } else if (slow_rule != NOT_CUT) {
        child->cut = (uint8_t)slow_rule;
        child->wait_cut = family->slow[move].wait_cut;
    } else if (parent->robots[move] >= problem->robot_caps[move]) {
        child->cut = RULE_ROBOT_CAPS;
    } else {
        child->cut = (uint8_t)geode_late_rule(move, problem->minutes - child->minute);
    }
}

void geode_family_take(const GeodeProblem *problem, const GeodeNode *parent, GeodeFamily *family,
                       int32_t key, GeodeNode *child) {
    unsigned move = moves_by_rank[key & (KEY_RANKS - 1)];
    family->keys &= ~(move_numbers == lanes_all((int32_t)move));
    family->untried &= (uint8_t) ~(1U << move);
    geode_family_child(problem, parent, family, move, child);
    if (geode_applies(problem, RULE_DEMAND_MASK) &&
        !(geode_family_demand(problem, parent, family, move) >> move & 1)) {
        child->cut = RULE_DEMAND_MASK;
        child->wait_cut = 0;
    }
}

unsigned geode_family_demand(const GeodeProblem *problem, const GeodeNode *parent,
                             GeodeFamily *family, unsigned kind) {
    while (family->unopened > kind) {
        unsigned robot = --family->unopened;
        if (family->demand >> robot & 1) {
            family->demand |= (uint8_t)geode_lacks(&problem->blueprint, parent, robot);
        }
    }
    return family->demand;
}
