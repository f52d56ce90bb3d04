/* docs/geodes.md gives the argument for each cut. */
#include "geode/node.h"

const spl_choice *const geode_cuts[] = {
    [CUT_BOUND] = &(const spl_choice){"bound", "Upper bound",
                                      "Cuts a branch that could not beat the best plan even with a "
                                      "factory for each kind of robot."},
    [CUT_ROBOT_CAPS] = &(const spl_choice){"robot-caps", "Robot caps",
                                           "Cuts a robot whose resource already comes in as fast "
                                           "as it can be spent."},
    NULL,
};

/* The last minute in which a robot can still help, counted back from the end: a geode robot needs a
 * minute to work, and each robot that feeds another needs that and a minute to build the other. */
static const int32_t minutes_needed[KIND_COUNT] = {
    [ORE] = 3, [CLAY] = 5, [OBSIDIAN] = 3, [GEODE] = 1};

GeodeProblem geode_problem(const Blueprint *blueprint, int32_t minutes, unsigned without) {
    GeodeProblem problem = {*blueprint, minutes, without, {[GEODE] = INT32_MAX}};
    for (Kind robot = CLAY; robot < KIND_COUNT; robot++) {
        for (Kind resource = ORE; resource < GEODE; resource++) {
            int32_t cost = blueprint->cost[robot][resource];
            if (cost > problem.most_spent[resource]) problem.most_spent[resource] = cost;
        }
    }
    return problem;
}

/* Gives each kind of robot its own factory and its own copy of the ore. Nothing then competes, so
 * building whenever possible is best. */
static int32_t upper_bound(const GeodeProblem *problem, const GeodeNode *node) {
    const uint8_t(*cost)[KIND_COUNT] = problem->blueprint.cost;
    int32_t ore[KIND_COUNT] = {node->stock[ORE], node->stock[ORE], node->stock[ORE],
                               node->stock[ORE]};
    int32_t robots[GEODE] = {node->robots[ORE], node->robots[CLAY], node->robots[OBSIDIAN]};
    int32_t clay = node->stock[CLAY];
    int32_t obsidian = node->stock[OBSIDIAN];
    int32_t geodes = node->geodes;
    for (int32_t left = problem->minutes - node->minute - 1; left > 0; left--) {
        int32_t builds[KIND_COUNT] = {
            ore[ORE] >= cost[ORE][ORE],
            ore[CLAY] >= cost[CLAY][ORE],
            (ore[OBSIDIAN] >= cost[OBSIDIAN][ORE]) & (clay >= cost[OBSIDIAN][CLAY]),
            (ore[GEODE] >= cost[GEODE][ORE]) & (obsidian >= cost[GEODE][OBSIDIAN]),
        };
        for (Kind kind = ORE; kind < KIND_COUNT; kind++) {
            ore[kind] += robots[ORE] - (-builds[kind] & cost[kind][ORE]);
        }
        clay += robots[CLAY] - (-builds[OBSIDIAN] & cost[OBSIDIAN][CLAY]);
        obsidian += robots[OBSIDIAN] - (-builds[GEODE] & cost[GEODE][OBSIDIAN]);
        for (Kind kind = ORE; kind < GEODE; kind++) robots[kind] += builds[kind];
        geodes += -builds[GEODE] & left;
    }
    return geodes;
}

GeodeNode geode_root(const GeodeProblem *problem) {
    GeodeNode root = {.robot = KIND_COUNT, .robots = {[ORE] = 1}, .cut = NOT_CUT};
    root.bound = upper_bound(problem, &root);
    return root;
}

/* Fails if the robot could not be built in time to help. */
static bool build(const GeodeProblem *problem, const GeodeNode *parent, Kind robot,
                  GeodeNode *child) {
    const uint8_t *cost = problem->blueprint.cost[robot];
    int32_t wait = 0;
    for (Kind resource = ORE; resource < GEODE; resource++) {
        int32_t lack = cost[resource] - parent->stock[resource];
        int32_t income = parent->robots[resource];
        if (lack <= wait * income) continue;
        if (income == 0) return false;
        wait = (lack + income - 1) / income;
    }
    int32_t minute = parent->minute + wait + 1;
    if (minute > problem->minutes - minutes_needed[robot]) return false;

    *child = *parent;
    child->minute = minute;
    child->robot = robot;
    for (Kind resource = ORE; resource < GEODE; resource++) {
        child->stock[resource] += (wait + 1) * parent->robots[resource] - cost[resource];
    }
    child->robots[robot]++;
    if (robot == GEODE) child->geodes += problem->minutes - minute;
    return true;
}

static bool applies(const GeodeProblem *problem, Cut cut) { return !(problem->without >> cut & 1); }

bool geode_next_child(const GeodeProblem *problem, const GeodeNode *parent, uint8_t *untried,
                      int32_t best, GeodeNode *child) {
    while (*untried > 0) {
        Kind robot = (Kind)-- * untried;
        if (!build(problem, parent, robot, child)) continue;
        if (applies(problem, CUT_ROBOT_CAPS) &&
            parent->robots[robot] >= problem->most_spent[robot]) {
            child->cut = CUT_ROBOT_CAPS;
            return true;
        }
        child->bound = upper_bound(problem, child);
        child->cut = applies(problem, CUT_BOUND) && child->bound <= best ? CUT_BOUND : NOT_CUT;
        return true;
    }
    return false;
}
