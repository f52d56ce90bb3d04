#include "geode_support.h"

static void expect_words(Job job, const char *words) {
    spl_run *run = job_complete(job);
    const char *summary = spl_summary(run).data;
    cr_expect_not_null(strstr(summary, words), "wanted '%s' in:\n%s", words, summary);
    spl_destroy(run);
}

Test(geode_explain, names_a_node_that_the_tree_has_cut) {
    static const char *const methods[] = {"rules=greedy-geode",
                                          "rules=greedy-obsidian",
                                          "rules=short-bound",
                                          "algorithm=beam width=1",
                                          "algorithm=memo rules=ore-first",
                                          "algorithm=demand-mask own-cut=builds_clay&&minute>5"};
    Random random = random_seeded(4, 0);
    for (size_t i = 0; i < COUNT(methods); i++) {
        char options[96];
        snprintf(options, sizeof options, "minutes=19 %s", methods[i]);
        int losses = 0;
        for (int round = 0; round < 25; round++) {
            Costs costs = round == 0 ? GREEDY_FAILS : random_costs(&random, 4, 8);
            BlueprintText blueprint = blueprint_text(costs);
            char *report = job_report((Job){"geode explain", options, {blueprint.text}});
            spl_run *run = job_complete((Job){"geode solve", options, {blueprint.text}});
            long long best = geodes_found(costs, 19, "");
            bool loses = json_number(spl_report(run).data, "geodes") < best;
            cr_assert_eq(json_is(report, "loss", "null"), !loses);
            if (loses) {
                char *path = json_string(report, "path");
                char *rule = json_string(report, "rule");
                const char *node = spl_query(run, "node", path).data;
                cr_expect(json_is(node, "cut", rule), "%s", node);
                cr_expect_eq(json_number(node, "number"), json_number(report, "step"));
                cr_expect_eq(json_number(strstr(report, "\"optimal\""), "geodes"), best);
                free(path);
                free(rule);
                losses++;
            }
            free(report);
            spl_destroy(run);
        }
        cr_expect_gt(losses, 0, "%s", methods[i]);
    }
}

Test(geode_explain, shows_the_minute_of_the_cut) {
    BlueprintText blueprint = blueprint_text(GREEDY_FAILS);
    Job job = {"geode explain", "minutes=19 rules=greedy-geode", {blueprint.text}};
    expect_words(job, "An obsidian robot in minute 14 is cut by greedy-geode");
    job.inputs[0] = SAMPLE_BLUEPRINTS;
    expect_words(job, "lose no geodes");
}

Test(geode_audit, counts_the_failures_and_gives_the_smallest) {
    int wrong = 0;
    Costs smallest = {0};
    int least = 1000;
    for (int number = 0; number < 2 * 16 * 4; number++) {
        int minutes = 15 + number / 64;
        Costs c = {2 + (number >> 5 & 1), 2 + (number >> 4 & 1), 2 + (number >> 3 & 1),
                   6 + (number >> 2 & 1), 2 + (number >> 1 & 1), 5 + (number & 1)};
        if (geodes_found(c, minutes, "rules=greedy-obsidian") == geodes_found(c, minutes, ""))
            continue;
        int size = minutes * 50 + c.ore + c.clay + c.obsidian_ore + c.obsidian_clay + c.geode_ore +
                   c.geode_obsidian;
        if (size < least) smallest = c;
        if (size < least) least = size;
        wrong++;
    }
    char *report =
        job_report((Job){"geode audit",
                         "minutes=15..16 ore=2-3 clay=6-7 obsidian=5-6 rules=greedy-obsidian",
                         {NULL}});
    BlueprintText blueprint = blueprint_text(smallest);
    cr_expect_gt(wrong, 1);
    cr_expect_eq(json_number(report, "checked"), 128);
    cr_expect_eq(json_number(report, "wrong"), wrong);
    cr_expect_not_null(strstr(report, blueprint.text), "%s", report);
    free(report);
}

Test(geode_audit, says_how_far_it_got) {
    expect_words((Job){"geode audit", "rules=no-ore-at-n5 work=100", {NULL}},
                 " out of 20,736 blueprints");
    static const char *const spans[] = {"ore=4-2", "ore=0", "clay=1-256", "minutes=65",
                                        "ore=2-",  "ore=x", "ore=2.4"};
    for (size_t i = 0; i < COUNT(spans); i++) {
        expect_fault((Job){"geode audit", spans[i], {NULL}}, SPL_ERROR_USAGE, 0, 0, "rising range");
    }
}

Test(geode_diagnose, finds_the_rule_and_hides_the_answer) {
    BlueprintText blueprint = blueprint_text(GREEDY_FAILS);
    spl_run *run = job_complete((Job){"geode diagnose", "minutes=19", {blueprint.text, "7"}});
    cr_expect(spl_found_invalid(run));
    cr_expect(json_is(spl_report(run).data, "geodes", "null"));
    const char *summary = spl_summary(run).data;
    cr_expect_not_null(strstr(summary, "greedy-geode gives exactly"));
    cr_expect_null(strchr(summary, '8'), "%s", summary);
    spl_destroy(run);
    expect_words((Job){"geode diagnose", "minutes=19 reveal=true", {blueprint.text, "7"}},
                 "too low: it is 8");
}

Test(geode_diagnose, knows_slips_that_are_not_rules) {
    static const char *const cases[][2] = {{"9 12", "Wrong at 24 minutes: 0 of 2"},
                                           {"56 62", "32 minutes gives exactly"},
                                           {"9 24", "number x geodes gives exactly"},
                                           {"7 9", "23 minutes gives exactly"},
                                           {"? 99", "No common mistake"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_words((Job){"geode diagnose", "", {SAMPLE_BLUEPRINTS, cases[i][0]}}, cases[i][1]);
    }
}

static void expect_same_second_input(const char *command, const char *const *texts, size_t count) {
    char *wanted = job_report((Job){command, "", {SAMPLE_BLUEPRINTS, texts[0]}});
    for (size_t i = 1; i < count; i++) {
        char *report = job_report((Job){command, "", {SAMPLE_BLUEPRINTS, texts[i]}});
        cr_expect_str_eq(report, wanted, "%s", texts[i]);
        free(report);
    }
    free(wanted);
}

typedef struct {
    const char *text;
    unsigned line, column;
    const char *words;
} Slip;

static void expect_slips(const char *command, const Slip *slips, size_t count) {
    for (const Slip *slip = slips; slip < slips + count; slip++) {
        expect_fault((Job){command, "", {SAMPLE_BLUEPRINTS, slip->text}}, SPL_ERROR_INPUT,
                     slip->line, slip->column, slip->words);
    }
}

Test(geode_diagnose, reads_counts_as_programs_print_them) {
    static const char *const texts[] = {
        "9 11",
        "[9, 11]",
        "9\r\n\r\n11\r\n",
        "1: 9\n2: 11",
        "2 11\n1 9",
        "{1: 9, 2: 11}",
        "Day 19, part 1\n```\nBlueprint 1: 9 geodes\nBLUEPRINT #2 opens 11.\n```",
        "id,geodes\n1,9\n2,11",
        "- 1 -> 9\n- 2 -> 11",
        "1. Blueprint 1: 9\n2. Blueprint 2: 11"};
    expect_same_second_input("geode diagnose", texts, COUNT(texts));
    static const Slip slips[] = {{"", 1, 1, "no count found"},
                                 {"\033[32m9", 1, 1, "colour code"},
                                 {"Blueprint 1: 9, quality 9, 2 ms", 1, 1, "4 numbers"},
                                 {"9 12 3", 1, 6, "more counts than blueprints"},
                                 {"9 -1", 1, 4, "0 or more"},
                                 {"9.5", 1, 1, "whole number"},
                                 {"1: 9\n3: 4", 2, 1, "no blueprint 3"},
                                 {"1: 9\n1: 9", 2, 1, "already has"},
                                 {"Blueprint 1:", 1, 11, "has no count"},
                                 {"Blueprint 1 in 24 minutes: 9", 1, 1, "3 numbers"},
                                 {"9\nmost 33", 2, 1, "found 'most'"}};
    expect_slips("geode diagnose", slips, COUNT(slips));
}

Test(geode_game, reads_orders_as_people_type_them) {
    static const char *const texts[] = {
        "3 clay 5 clay 8 clay",
        "Clay, clay, wait, wait, clay",
        "ccwwc",
        "clay@3; clay at 5; clay in minute 8",
        "My plan:\r\n```text\r\nMinute 3: build a clay robot\r\n# more\r\n- c\r\n- 8 C\r\n```",
        "[{\"minute\":3,\"robot\":\"clay\"},{\"minute\":5,\"robot\":\"clay\"}] 8 c"};
    expect_same_second_input("geode play", texts, COUNT(texts));
    static const Slip slips[] = {{"clay\ncly", 2, 1, "found 'cly'"},
                                 {"3 clay, 5", 1, 10, "as in '3 clay'"},
                                 {"0 clay", 1, 1, "from 1"}};
    expect_slips("geode play", slips, COUNT(slips));
}

Test(geode_game, says_why_an_order_cannot_be_played) {
    static const char *const cases[][2] = {
        {"2 clay", "column 1: this clay robot costs 2 ore, and minute 2 starts with 1"},
        {"5 clay 5 clay", "column 8: minute 5 comes too soon"},
        {"geode", "cannot be paid for by minute 24"},
        {"25 ore", "stops after minute 24"},
        {"24 wait wait", "stops after minute 24"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Job job = {"geode check", "", {SAMPLE_BLUEPRINTS, cases[i][0]}};
        expect_words(job, cases[i][1]);
        spl_run *run = job_complete(job);
        cr_expect(spl_found_invalid(run));
        spl_destroy(run);
    }
}

Test(geode_game, finds_the_minute_that_lost_a_geode) {
    expect_words((Job){"geode check", "", {SAMPLE_BLUEPRINTS, "cccbcbgg"}},
                 "opens 9 geodes, which is the most");
    expect_words((Job){"geode check", "", {SAMPLE_BLUEPRINTS, "cccbcbg 22 geode"}},
                 "opens 8 geodes; 9 were possible until the wait in minute 21");
}

/* Whatever has been played, some next move keeps all that is within reach, and none gains. */
Test(geode_game, the_best_within_reach_is_consistent) {
    Random random = random_seeded(6, 0);
    for (int round = 0; round < 60; round++) {
        char order[8] = "";
        for (int i = 0; i < round % 6; i++) order[i] = "ocw"[random_below(&random, 3)];
        char *report =
            job_report((Job){"geode play", "minutes=28 blueprint=2", {SAMPLE_BLUEPRINTS, order}});
        const char *end = strstr(report, "best_finish");
        long long least = 1000;
        for (const char *move = strstr(report, "\"legal\"");
             (move = strstr(move + 1, "\"move\"")) && move < end;) {
            if (json_number(move, "lost") < least) least = json_number(move, "lost");
        }
        cr_expect_eq(least, 0, "%s", report);
        free(report);
    }
}
