#include "base/random.h"
#include "geode/checker.h"
#include "samples.h"

typedef struct {
    int ore, clay, obsidian_ore, obsidian_clay, geode_ore, geode_obsidian;
} Costs;

static char *solve(Costs costs, int minutes, const char *more_options) {
    char text[256];
    char options[64];
    snprintf(
        text, sizeof text,
        "Blueprint 1: Each ore robot costs %d ore. Each clay robot costs %d ore. Each obsidian "
        "robot costs %d ore and %d clay. Each geode robot costs %d ore and %d obsidian.",
        costs.ore, costs.clay, costs.obsidian_ore, costs.obsidian_clay, costs.geode_ore,
        costs.geode_obsidian);
    snprintf(options, sizeof options, "minutes=%d %s", minutes, more_options);
    return job_report((Job){"geode solve", options, {text}});
}

static void expect_geodes(Costs costs, int minutes, const char *options, long long wanted) {
    char *report = solve(costs, minutes, options);
    cr_expect(json_number(report, "geodes") == wanted && json_is(report, "stopped", "proved"),
              "wanted %lld: %s", wanted, report);
    free(report);
}

typedef struct {
    int stock[4], robots[4];
} Factory;

/* Every choice in every minute, waiting included, with no cut. */
static int brute_force(const int cost[4][3], Factory now, int left) {
    if (left == 0) return now.stock[3];
    int best = 0;
    for (int robot = 0; robot <= 4; robot++) {
        Factory next = now;
        bool affordable = true;
        for (int kind = 0; kind < 4; kind++) {
            if (robot < 4 && kind < 3) next.stock[kind] -= cost[robot][kind];
            affordable &= next.stock[kind] >= 0;
            next.stock[kind] += now.robots[kind];
        }
        if (!affordable) continue;
        if (robot < 4) next.robots[robot]++;
        int geodes = brute_force(cost, next, left - 1);
        if (geodes > best) best = geodes;
    }
    return best;
}

Test(geode_search, agrees_with_brute_force) {
    Random random = random_seeded(3, 0);
    int fruitful = 0;
    for (int round = 0; round < 150; round++) {
        int c[6];
        for (int i = 0; i < 6; i++) c[i] = 1 + (int)random_below(&random, round % 2 ? 2 : 4);
        int minutes = round < 10 ? round + 1 : 10 + (c[0] + c[1] + c[3]) / 3;
        const int cost[4][3] = {{c[0]}, {c[1]}, {c[2], c[3]}, {c[4], 0, c[5]}};
        int wanted = brute_force(cost, (Factory){.robots = {1}}, minutes);
        Costs costs = {c[0], c[1], c[2], c[3], c[4], c[5]};
        expect_geodes(costs, minutes, "", wanted);
        expect_geodes(costs, minutes, "without=bound,robot-caps", wanted);
        fruitful += wanted > 0;
    }
    cr_expect_gt(fruitful, 100);
}

Test(geode_search, matches_the_reference_answers) {
    char *table = read_project_file("tests/core/data/geode-answers.csv");
    int rows = 0;
    for (char *at = strchr(table, '\n'); at[1]; rows++) {
        int v[8];
        for (int i = 0; i < 8; i++) v[i] = (int)strtol(at + 1, &at, 10);
        Costs costs = {v[0], v[1], v[2], v[3], v[4], v[5]};
        expect_geodes(costs, 24, "", v[6]);
        expect_geodes(costs, 32, "", v[7]);
    }
    cr_expect_gt(rows, 80);
    free(table);
}

Test(geode_search, answers_both_parts_of_the_example) {
    char *first = job_report((Job){"geode solve", "", {SAMPLE_BLUEPRINTS}});
    char *second = job_report((Job){"geode solve", "minutes=32 first=3", {SAMPLE_BLUEPRINTS}});
    cr_expect_eq(json_number(first, "quality_sum"), 1 * 9 + 2 * 12);
    cr_expect_eq(json_number(second, "first_three_product"), 56LL * 62);
    free(first);
    free(second);
}

Test(geode_search, names_a_part_only_when_it_has_solved_all_of_it) {
    static const char *const cases[][2] = {{"", "33  (part 1)"},
                                           {"first=1", " 9\n"},
                                           {"minutes=32", "3472  (part 2)"},
                                           {"minutes=32 blueprint=2", " 62\n"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        spl_run *run = job_complete((Job){"geode solve", cases[i][0], {SAMPLE_BLUEPRINTS}});
        const char *summary = spl_summary(run).data;
        cr_expect_not_null(strstr(summary, cases[i][1]), "%s", summary);
        cr_expect_eq(strstr(summary, "(part") != NULL, i % 2 == 0);
        spl_destroy(run);
    }
}

Test(geode_search, handles_the_extremes) {
    /* Clay in minute 2, obsidian in 4, then a geode robot in each minute from 6. */
    expect_geodes((Costs){1, 1, 1, 1, 1, 1}, 64, "", 58 * 59 / 2);
    expect_geodes((Costs){255, 255, 255, 255, 255, 255}, 64, "", 0);
}

Test(geode_search, an_early_stop_brackets_the_answer) {
    for (int work = 1; work < 12000; work += 1 + work / 3) {
        char options[32];
        snprintf(options, sizeof options, "work=%d", work);
        char *report = solve((Costs){4, 2, 3, 14, 2, 7}, 32, options);
        cr_expect(json_is(report, "stopped", "budget"));
        cr_expect(json_number(report, "geodes") <= 56 && json_number(report, "upper_bound") >= 56);
        free(report);
    }
    char *report = job_report((Job){"geode solve", "work=1", {SAMPLE_BLUEPRINTS}});
    cr_expect_geq(json_number(strstr(report, "\"id\":2"), "upper_bound"), 12);
    free(report);
}

Test(geode_checker, refuses_what_cannot_be_built) {
    const Blueprint blueprint = {1, {{4}, {2}, {3, 14}, {2, 0, 7}}};
    FactoryMinute log[GEODE_MAX_MINUTES + 1];
    cr_expect(geode_replay(&blueprint, &(Plan){1, {{3, CLAY}}}, 5, log));
    cr_expect(log[5].stock[ORE] == 3 && log[5].stock[CLAY] == 2);
    cr_expect_not(geode_replay(&blueprint, &(Plan){1, {{2, CLAY}}}, 5, log));
    cr_expect_not(geode_replay(&blueprint, &(Plan){2, {{5, CLAY}, {5, CLAY}}}, 5, log));
    cr_expect_not(geode_replay(&blueprint, &(Plan){1, {{6, CLAY}}}, 5, log));
}
