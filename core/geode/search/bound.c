#include "geode/search/bound.h"

/* Below any number of geodes, even once a whole run's have been added to it. */
enum { UNREACHED = -8192 };

/* Four nodes run on with a factory for each kind of robot. Time counts the minutes since each node.
 * The low half is about obsidian robots and the high half about geode robots. */
typedef struct {
    Lanes built[GEODE_MAX_MINUTES]; /* new robots, once that minute's have been built */
    /* Low half: the most that obsidian, spent or not, and new geodes can add up to at the start of
     * that minute, if only one of those robots is built a minute. */
    Lanes output[GEODE_MAX_MINUTES];
    Lanes gathered; /* by the new robots, at the end */
    Lanes barren;   /* the minutes before the first */
} Forecast;

static void forecast_four(const GeodeProblem *problem, const Quartet *four, int32_t span,
                          Forecast *forecast) {
    /* The early pair is ore and clay robots, and the late pair obsidian and geode robots. Each
     * stock is held less the cost of its robot, so that its sign says whether it is short. */
    Lanes early_ore = four->ore - problem->early_cost;
    Lanes late_ore = four->ore - problem->late_cost;
    Lanes inputs = four->inputs - problem->input_cost;
    Lanes ore_income = four->ore_income;
    Lanes input_income = four->input_income;
    Lanes output = HIGH_HALVES(four->inputs, four->inputs);
    const Lanes obsidian_robots = HIGH_HALVES(input_income, input_income);
    Lanes past_ore_income[GEODE_MAX_MINUTES];
    Lanes built = {0};
    Lanes shared = {0}; /* late robots from one factory */
    Lanes gathered = {0};
    Lanes barren = {0};
    Lanes to_work = four->left - 1;

    for (int32_t time = 0, payback = problem->blueprint.cost[ORE][ORE]; time < span; time++) {
        /* A new ore robot adds nothing for the others until it has paid for itself. */
        past_ore_income[time] = ore_income;
        Lanes net_income = past_ore_income[time > payback ? time - payback : 0];
        Lanes early = early_ore > -1;
        Lanes late = (late_ore | inputs) > -1;
        early_ore += LOW_HALVES(ore_income, net_income) - (early & problem->early_cost);
        late_ore += net_income - (late & problem->late_cost);
        inputs += input_income - (late & problem->input_cost);
        ore_income -= LOW_HALVES(early, early);
        input_income -= LOW_HALVES(HIGH_HALVES(early, early), late);

        forecast->built[time] = built -= late;
        forecast->output[time] = output;
        output += obsidian_robots + shared;
        shared = lanes_min(shared + 1, built + HIGH_HALVES(built, built));
        gathered += built & (to_work > 0);
        to_work -= 1;
        barren -= built == 0;
    }
    forecast->gathered = gathered;
    forecast->barren = barren;
}

/* The most geodes from new robots, if obsidian and geode robots share a factory. Lane k holds the
 * most that exactly k new robots can have opened so far. The k-th can be built only when the
 * forecast has built it, and only if the output covers k robots' obsidian as well as those geodes.
 * Lanes are taken eight at a time, and `fewer` carries the last of each block to the next. */
static int32_t share_factory(const Forecast *forecast, int node, int32_t span, int32_t cost) {
    int32_t most_robots = forecast->built[span - 1][HALF_LANES + node];
    int32_t first = forecast->barren[HALF_LANES + node];
    Lanes fewer[GEODE_MAX_MINUTES];
    Lanes most = {0};
    Lanes robots = {1, 2, 3, 4, 5, 6, 7, 8};
    for (int32_t skipped = 0; skipped < most_robots; skipped += LANE_COUNT) {
        const Lanes spent = robots * lanes_all(cost);
        const Lanes zero = {0};
        Lanes opened = lanes_all(UNREACHED);
        for (int32_t time = first + skipped; time < span; time++) {
            Lanes before = LANES_PICK(opened, zero, 8, 0, 1, 2, 3, 4, 5, 6);
            if (skipped > 0) before |= fewer[time];
            fewer[time] = LANES_PICK(opened, zero, 7, 8, 8, 8, 8, 8, 8, 8);
            Lanes too_soon = robots > lanes_all(forecast->built[time][HALF_LANES + node]);
            Lanes room = lanes_all(forecast->output[time][node]) - spent + (too_soon & UNREACHED);
            opened = lanes_max(opened + robots, lanes_min(before, room) + (robots - 1));
        }
        most = lanes_max(most, opened + robots);
        robots += LANE_COUNT;
    }
    return lanes_greatest(most);
}

Lanes geode_bound_four(const GeodeProblem *problem, const Quartet *four, Lanes wanted,
                       int32_t best) {
    /* A robot built in the last minute gathers nothing, so the forecast stops short of it. */
    Forecast forecast;
    forecast_four(problem, four, lanes_greatest(four->left & wanted) - 1, &forecast);
    Lanes more = HIGH_HALVES(forecast.gathered, forecast.gathered);
    Lanes bounds = four->geodes + more;

    Lanes doubtful = wanted & (bounds > lanes_all(best)) & (more > 1);
    for (unsigned nodes = lanes_bits(doubtful); nodes; nodes &= nodes - 1) {
        int node = __builtin_ctz(nodes);
        int32_t shared =
            share_factory(&forecast, node, four->left[node] - 1, problem->most_spent[OBSIDIAN]);
        Lanes is_node = (Lanes){0, 1, 2, 3, 4, 5, 6, 7} == lanes_all(node);
        bounds += (lanes_all(shared) - more) & is_node;
    }
    return bounds;
}

int32_t geode_bound_of(const GeodeProblem *problem, const GeodeNode *node, int32_t best) {
    Quartet four = geode_quartet_of(problem, node);
    return geode_bound_four(problem, &four, (Lanes){-1}, best)[0];
}
