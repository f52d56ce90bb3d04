#include "samples.h"

static const Job job = {"geode solve", "", {SAMPLE_BLUEPRINTS}};

Test(geode_text, reads_blueprints_as_people_paste_them) {
    static const char *const changes[][2] = {
        {" Each", "\n  Each"},
        {" Each", "\r\n\t- each"},
        {" ", "\u00A0"},
        {" ", "\n"},
        {"\n", " "},
        {"Blueprint", "\n\u2022 BLUEPRINT"},
        {"Blueprint", "1. Blueprint"},
        {".", ""},
        {"3 ore and 14 clay", "14 clay and 3 ore"},
        {"Each ore robot costs 4 ore. Each clay robot costs 2 ore.",
         "Each clay robot costs 2 ore. Each ore robot costs 4 ore."},
    };
    for (size_t i = 0; i < COUNT(changes); i++) {
        char *variant = replaced(SAMPLE_BLUEPRINTS, changes[i][0], changes[i][1]);
        expect_same_with(job, variant);
        free(variant);
    }
    expect_same_with(job,
                     "\uFEFF--- Day 19: my blueprints ---\n```text\n" SAMPLE_BLUEPRINTS "```\n");
}

Test(geode_text, faults_have_a_place_and_a_cause) {
    static const struct {
        const char *from, *to;
        spl_error_kind kind;
        unsigned line, column;
        const char *words;
    } cases[] = {
        {"Blueprint 1", "Bluprint 1", SPL_ERROR_INPUT, 1, 1,
         "expected 'Blueprint', found 'Bluprint'"},
        {"Blueprint 2", "Blueprint 1", SPL_ERROR_INPUT, 2, 1, "already a blueprint 1"},
        {"4 ore", "four ore", SPL_ERROR_INPUT, 1, 35, "expected a cost, found 'four'"},
        {"4 ore", "4.5 ore", SPL_ERROR_INPUT, 1, 36, "found '.'"},
        {"4 ore", "256 ore", SPL_ERROR_LIMIT, 1, 35, "from 1 to 255, not 256"},
        {"4 ore", "-4 ore", SPL_ERROR_LIMIT, 1, 35, "not -4"},
        {"4 ore", "4 clay", SPL_ERROR_INPUT, 1, 35, "ore robots are not paid for in clay"},
        {" and 14 clay", "", SPL_ERROR_INPUT, 1, 71, "no cost in clay"},
        {"clay robot costs 2", "ore robot costs 2", SPL_ERROR_INPUT, 1, 42, "ore robot twice"},
        {" Each geode robot costs 3 ore and 12 obsidian.", "", SPL_ERROR_INPUT, 2, 114,
         "'Each geode robot costs ...' for blueprint 2, but the text ends"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *text = replaced(SAMPLE_BLUEPRINTS, cases[i].from, cases[i].to);
        expect_fault((Job){"geode solve", "", {text}}, cases[i].kind, cases[i].line,
                     cases[i].column, cases[i].words);
        free(text);
    }
    expect_fault((Job){"geode solve", "", {"hello\n"}}, SPL_ERROR_INPUT, 1, 1,
                 "no blueprint found");
}

Test(geode_text, too_many_blueprints_are_refused) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    const char *costs = strchr(SAMPLE_BLUEPRINTS, ':');
    for (int id = 1; id <= 100001; id++) {
        fprintf(out, "Blueprint %d%.*s\n", id, (int)strcspn(costs, "\n"), costs);
    }
    fclose(out);
    expect_fault((Job){"geode solve", "", {text}}, SPL_ERROR_LIMIT, 100001, 1, "limit of 100000");
    free(text);
}
