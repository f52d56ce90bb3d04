/* Inputs as people write them give the result of the clean ones. */
#include "samples.h"

#define OPEN_MINE "(0,0),(6,0),(6,3),(0,3)#(0,0)##"
#define TILES "type octile\nheight 2\nwidth 3\nmap\n...\n..."
#define PROBLEM "0 m 3 2 0 0 2 0 2\n"

typedef struct {
    Job clean;
    size_t input;
    const char *written[10];
} Family;

static const Family families[] = {
    {{"geode check", "", {SAMPLE_BLUEPRINTS, "7 clay, 9 clay"}},
     1,
     {"clay minute 7, clay minute 9", "clay (minute 7)\nclay (minute 9)\n", "clay 7\nclay 9",
      "1. Minute 7: clay\n2. Minute 9: clay", "My best plan\n7 clay\n9 clay",
      "~~~text\n7 clay, 9 clay\n~~~"}},
    {{"geode check", "", {SAMPLE_BLUEPRINTS, "clay clay ore"}},
     1,
     {"1. clay\n2. clay\n3. ore", "1) clay 2) clay 3) ore"}},
    {{"geode diagnose", "", {SAMPLE_BLUEPRINTS, "9 11"}},
     1,
     {"Best: 9\n11", "Minutes: 24\n9 11", "counts: 9 11", "Geodes: 9\nGeodes: 11\n",
      "9\n11\nPart 1: 31", "2: 11\n1: 9", "Day 19: results\n9 11"}},
    {{"geode solve", "", {SAMPLE_BLUEPRINTS}},
     0,
     {"Blueprint 1 and 2 from my input:\n" SAMPLE_BLUEPRINTS}},
    {{"mine edit", "", {OPEN_MINE, "dig 6,0; put B 2,2"}},
     1,
     {"- dig 6,0\n- put B 2,2", "dig 6,0\n# a note\nput B 2,2",
      "Edits\n```\n1. dig 6,0\n2. put B 2,2\n```\nThanks"}},
    {{"mine solve", "algorithm=greedy", {OPEN_MINE}}, 0, {"- " OPEN_MINE}},
    {{"mine solve", "algorithm=bananas without=improver", {OPEN_MINE, "", "seed 3\nbias 2,1 1"}},
     2,
     {"My plan\nseed 3\nbias 2,1 1", "Plan\n```\n- seed 3\n- bias 2,1 1\n```\n"}},
    {{"mine check", "lenient=true", {OPEN_MINE, "WDDDD"}},
     1,
     {"# Best\nWDDDD", "My solution\n```\nWDDDD\n```", "- WDDDD"}},
    {{"mine spend", "", {SAMPLE_MINE, "tasks,,1900\ntasks,C,400", "tasks,350"}},
     1,
     {"tasks\t\t1,900\ntasks\tC\t400", "tasks,,\"1,900\"\ntasks,C,400",
      "tasks,,1900.0\ntasks,C,400"}},
    {{"salta play", "quick=true", {"c3-d4 b8-c7"}},
     0,
     {"- c3-d4\n- b8-c7", "1) c3-d4! b8-c7?", "~~~text\nc3-d4 b8-c7\n~~~", "```c3-d4 b8-c7```",
      "Start of game\nc3-d4 b8-c7", "Solo practice\nc3-d4 b8-c7"}},
    {{"maze scenario", "", {TILES, "version 1\n" PROBLEM}},
     1,
     {"```\n" PROBLEM "```", "```\nversion 1\n" PROBLEM "```\nThat is all."}},
    {{"maze inspect", "", {"#####\n#S G#\n#####"}}, 0, {"```\n#####\n#S G#\n#####\n```\n...\nS"}},
    {{"maze edit", "", {SAMPLE_MAZE, "open 1,1 east; goal 0,0"}},
     1,
     {"```\n- open 1,1 east\n- goal 0,0\n```"}},
};

Test(as_written, gives_the_clean_result) {
    for (const Family *family = families; family < families + COUNT(families); family++) {
        spl_run *clean = job_complete(family->clean);
        for (const char *const *text = family->written; *text; text++) {
            Job job = family->clean;
            job.inputs[family->input] = *text;
            spl_run *run = job_start(job, NULL);
            cr_assert(run_to_end(run), "%s: %s", *text, spl_last_error(run)->message);
            cr_expect_str_eq(spl_report_with_outputs(run).data, spl_report_with_outputs(clean).data,
                             "%s", *text);
            spl_destroy(run);
        }
        spl_destroy(clean);
    }
}

Test(as_written, a_mistyped_first_line_is_no_title) {
    expect_fault((Job){"mine edit", "", {OPEN_MINE, "put B 2 2\ndig 6,0"}}, SPL_ERROR_INPUT, 1, 9,
                 "expected ','");
    expect_fault((Job){"geode check", "", {SAMPLE_BLUEPRINTS, "cley cley\nore"}}, SPL_ERROR_INPUT,
                 1, 1, "found 'cley'");
    expect_fault((Job){"mine solve", "algorithm=bananas", {OPEN_MINE, "", "sead 3\nbias 2,1 1"}},
                 SPL_ERROR_INPUT, 1, 1, "found 'sead'");
}

Test(as_written, a_fence_in_a_docstring_is_not_the_script) {
    char *report =
        job_report((Job){"maze run", "", {"'''\n```\nquick_print(1)\n```\n'''\nquick_print(2)\n"}});
    cr_expect(strstr(report, "\"output\":[\"2\"]"), "%s", report);
    free(report);
}

Test(as_written, a_cell_may_have_brackets) {
    char *plain = job_output((Job){"maze export", "from=1,0", {SAMPLE_MAZE}});
    char *bracketed = job_output((Job){"maze export", "from=(1,0)", {SAMPLE_MAZE}});
    cr_expect_str_eq(bracketed, plain);
    free(plain);
    free(bracketed);
}

/* To be freed. */
static char *with_each_line(const char *text, const char *marker, bool numbered) {
    char *marked = calloc(1, 8 * strlen(text) + 64);
    char *out = marked + sprintf(marked, "My input\n\n");
    for (int number = 1; *text; number++) {
        int length = (int)strcspn(text, "\n");
        if (numbered) out += sprintf(out, "%d", number);
        out += sprintf(out, "%s%.*s\n", marker, length, text);
        text += length + (text[length] != '\0');
    }
    return marked;
}

Test(as_written, every_input_may_come_as_a_list_under_a_title) {
    static const char *const markers[] = {". ", "- ", "* ", "\u2022 ", "> "};
    for (const Job *job = sample_jobs; job < sample_jobs + sample_job_count; job++) {
        bool is_strict = strstr(job->command, "mine check") || strstr(job->command, "mine score");
        /* An edited maze keeps its title. */
        if (is_strict || !job->inputs[0] || strcmp(job->command, "maze edit") == 0) continue;
        if (strncmp(job->inputs[0], "\xEF\xBB\xBF", 3) == 0) continue;
        for (size_t i = 0; i < COUNT(markers); i++) {
            char *marked = with_each_line(job->inputs[0], markers[i], i == 0);
            expect_same_with(*job, marked);
            free(marked);
        }
    }
}

Test(as_written, a_fault_in_a_list_keeps_its_column) {
    expect_fault((Job){"maze solve", "", {"\u2022 +---+\n\u2022 | x |\n\u2022 +---+"}},
                 SPL_ERROR_INPUT, 2, 5, "expected S");
    expect_fault((Job){"maze solve", "", {"1. +---+\n   | x |\n   +---+"}}, SPL_ERROR_INPUT, 2, 6,
                 "expected S");
}

Test(as_written, a_minus_in_a_script_is_no_marker) {
    char *report = job_report((Job){"maze run", "", {"quick_print((5\n- 2))"}});
    cr_expect(strstr(report, "\"output\":[\"3\"]"), "%s", report);
    free(report);
}
