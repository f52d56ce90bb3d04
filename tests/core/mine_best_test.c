#include "random_mine.h"
#include "samples.h"

/* The checker agrees with the report. Returns the solution, to be freed. */
static char *solve(const char *options, const char *task, const char *buy, long long *steps) {
    spl_run *run = job_complete((Job){"mine solve", options, {task, buy}});
    char *solution = copy_of(spl_output(run, 0).bytes);
    char *verdict = job_report((Job){"mine check", "", {task, solution, buy}});
    *steps = json_number(spl_report(run).data, "steps");
    cr_expect(json_is(verdict, "valid", "true"), "%s", verdict);
    cr_expect_eq(json_number(verdict, "steps"), *steps);
    free(verdict);
    spl_destroy(run);
    return solution;
}

static long long steps_of(const char *options, const char *task, const char *buy) {
    long long steps = 0;
    free(solve(options, task, buy, &steps));
    return steps;
}

Test(mine_best, solves_random_mines) {
    static const char *const purchases[] = {
        "", "BFLRC", "FFFFLLLLRRRR",
        "BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB",
        "CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCBBFL"};
    for (uint64_t seed = 0; seed < 60; seed++) {
        char *task = random_mine(seed);
        const char *options =
            seed % 3 == 0 ? "algorithm=best work=1" : "algorithm=best work=1000000";
        steps_of(options, task, purchases[seed % COUNT(purchases)]);
        free(task);
    }
}

Test(mine_best, is_a_fifth_shorter_than_greedy) {
    long long best = 0;
    long long greedy = 0;
    for (uint64_t seed = 100; seed < 110; seed++) {
        char *task = random_mine(seed);
        best += steps_of("algorithm=best work=1000000", task, "");
        greedy += steps_of("algorithm=greedy", task, "");
        free(task);
    }
    cr_expect_lt(5 * best, 4 * greedy, "%lld against %lld", best, greedy);
}

Test(mine_best, finds_the_shortest_on_tiny_mines) {
    const char *options = "algorithm=best work=100000";
    cr_expect_eq(steps_of(options, "(0,0),(1,0),(1,1),(0,1)#(0,0)##", ""), 1);
    cr_expect_eq(steps_of(options, "(0,0),(6,0),(6,1),(0,1)#(0,0)##", ""), 4);
    cr_expect_eq(steps_of(options, "(1,0),(3,0),(3,2),(0,2),(0,1),(1,1)#(1,0)##", ""), 1);
}

Test(mine_best, uses_each_booster_where_it_pays) {
    static const char room[] = "(0,0),(30,0),(30,30),(0,30)#(0,0)##X(1,0)";
    static const char corridor[] = "(0,0),(200,0),(200,1),(0,1)#(0,0)##";
    static const char from_its_middle[] = "(0,0),(200,0),(200,1),(0,1)#(100,0)##";
    /* It starts at the bend, and the two ends are a wall apart. */
    static const char hairpin[] = "(0,0),(90,0),(90,1),(1,1),(1,4),(90,4),(90,5),(0,5)#(0,2)##";
    static const char *const cases[][3] = {{room, "BBB", "B"},
                                           {room, "C", "C"},
                                           {corridor, "F", "F"},
                                           {hairpin, "L", "L"},
                                           {from_its_middle, "R", "T"}};
    const char *options = "algorithm=best work=2000000";
    for (size_t i = 0; i < COUNT(cases); i++) {
        long long steps = 0;
        char *solution = solve(options, cases[i][0], cases[i][1], &steps);
        cr_expect_not_null(strstr(solution, cases[i][2]), "%s", solution);
        cr_expect_lt(steps + 30, steps_of(options, cases[i][0], ""), "%s", cases[i][1]);
        free(solution);
    }
}
