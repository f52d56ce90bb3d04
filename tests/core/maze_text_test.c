#include "samples.h"

static const Job walk = {"maze solve", "algorithm=tremaux", {SAMPLE_MAZE}};

Test(maze_text, reads_a_drawing_as_people_save_it) {
    static const char *const changes[][2] = {
        {"\n", "\r\n"}, {"\n", "\r"},     {"\n", "  \t\n"}, {"\n", "\n\n"}, {"+", "o"},
        {"+", "O"},     {" ", "\u00A0"},  {" ", "\xA0"},    {"S", "s"},     {"G", "E"},
        {"-", "="},     {"|   ", "| . "}, {"\n", "\n    "},
    };
    for (size_t i = 0; i < COUNT(changes); i++) {
        char *variant = replaced(SAMPLE_MAZE, changes[i][0], changes[i][1]);
        expect_same_with(walk, variant);
        free(variant);
    }
    expect_same_with(walk, "\uFEFF" SAMPLE_MAZE);
    expect_same_with(walk, "O one of my mazes, 4 x 3\n\n```text\n" SAMPLE_MAZE "```\nThe end.");
    expect_same_with(walk,
                     "+-+-+-+-+\n|       |\n+ +-+ +-+\n|  S|   |\n+ +-+ +-+\n|      G|\n+-+-+-+-+");
}

Test(maze_text, two_gaps_in_the_border_are_the_way_in_and_out) {
    char *report = job_report((Job){"maze solve", "", {"+  +--+\n|     |\n+--+  +\n|\n+--+--+\n"}});
    cr_expect(json_is(report, "path", "ES"), "%s", report);
    free(report);
}

Test(maze_text, one_gap_stands_in_for_a_missing_letter) {
    static const char *const cases[][2] = {
        {"+-+-+-+\n|S    |\n+-+-+ +", "EE"},
        {"+ +-+-+\n|S    |\n+-+-+ +", "EE"},
        {"+-+-+-+\n|G     \n+-+-+-+", "WW"},
        {"+-+-+ +\n|S G  |\n+-+-+-+", "E"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *report = job_report((Job){"maze solve", "", {cases[i][0]}});
        cr_expect(json_is(report, "path", cases[i][1]), "%s", report);
        free(report);
    }
}

Test(maze_text, faults_have_a_place_and_a_cause) {
    static const struct {
        const char *text;
        unsigned line, column;
        const char *words;
    } cases[] = {
        {"", 1, 1, "no maze found"},
        {"+---+\n", 1, 1, "no cells"},
        {"+---+--\n|   |\n+---+", 1, 7, "must end with a post"},
        {"+---+--+\n|   |  |\n+---+--+", 1, 8, "not evenly spaced"},
        {"+---+\n| x |\n+---+", 2, 3, "found 'x'"},
        {"+---+\n|\t|\n+---+", 2, 2, "found a tab"},
        {"+---+---+\n| S   S |\n+---+---+", 2, 7, "a second start"},
        {"+---+---+\n|  |    |\n+---+---+", 2, 4, "does not line up"},
        {"+---+---+\n|       |\n+-  +---+", 3, 2, "partly drawn"},
        {"+---+---+\n|       |\n+---+", 3, 6, "shorter than the top wall"},
        {"+---+\n|   |   |\n+---+", 2, 6, "longer than the top wall"},
        {"+---+\n|   |\n+---+\n|   |\n", 4, 1, "no line of posts below"},
        {"|   |\n+---+\n|   |\n+---+", 1, 1, "no line of posts above"},
        {"+---+\n|   |\n|   |\n+---+", 3, 1, "expected a line of posts"},
        {"+---+\n+---+", 2, 1, "expected a row of cells"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_fault((Job){"maze solve", "", {cases[i].text}}, SPL_ERROR_INPUT, cases[i].line,
                     cases[i].column, cases[i].words);
    }
}

Test(maze_text, a_maze_past_the_limit_is_refused) {
    char units[2050] = {0};
    memset(units, 'x', sizeof units - 1);
    char *wide = replaced(units, "x", "+-");
    char *tall = replaced(units, "x", "+-+\n| |\n");
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fprintf(out, "%s+%c%s+-+", wide, '\0', tall);
    fclose(out);
    expect_fault((Job){"maze solve", "", {text}}, SPL_ERROR_LIMIT, 1, 1, "2049 cells wide");
    expect_fault((Job){"maze solve", "", {text + strlen(text) + 1}}, SPL_ERROR_LIMIT, 4099, 1,
                 "2048");
    free(wide);
    free(tall);
    free(text);
}

Test(maze_generate, a_seed_gives_the_same_maze_in_every_release) {
    char *maze =
        job_output((Job){"maze generate", "width=5 height=3 seed=7 loops=20 goal=random", {NULL}});
    cr_expect_str_eq(maze, "+---+---+---+---+---+\n"
                           "|                   |\n"
                           "+---+   +   +---+   +\n"
                           "|   |   |     G     |\n"
                           "+   +   +---+---+   +\n"
                           "| S                 |\n"
                           "+---+---+---+---+---+\n");
    free(maze);
}

Test(maze_generate, every_generator_keeps_its_seeds_and_makes_no_loops) {
    static const char *const paths[][2] = {
        {"backtracker", "NENNWSNEESENEWSWSNNWSSWSEEENENSWSEWWWW"},
        {"corner-backtracker", "ENWNEESSENNENWWWWEEEESSSNNWSSWNNWWSESW"},
        {"prim", "NNNSEEENWWEEEWSESSWWWEENSENNWWSWENWWSS"},
        {"kruskal", "NSENENWWNSENEESSSENNNSSSWNNNWWSESWSEWW"},
        {"wilson", "NNNEWSEENSEENWESWWSEESNWSNWSNNWWSSENSW"},
    };
    for (size_t i = 0; i < COUNT(paths); i++) {
        char options[64];
        snprintf(options, sizeof options, "width=5 height=4 seed=7 generator=%s", paths[i][0]);
        char *maze = job_output((Job){"maze generate", options, {NULL}});
        /* A hand that finds no goal goes round the whole maze. */
        *strchr(maze, 'G') = ' ';
        char *tour = job_report((Job){"maze solve", "algorithm=left-hand", {maze}});
        cr_expect(json_is(tour, "path", paths[i][1]), "%s", tour);
        cr_expect_eq(json_number(tour, "visited"), 20);
        cr_expect_eq(json_number(tour, "moves"), 38);
        free(maze);
        free(tour);
    }
}

Test(maze_generate, wilson_makes_every_maze_as_often) {
    enum { MAZES = 15, EACH = 200 }; /* there are 15 of 3 x 2 */
    char *seen[MAZES] = {NULL};
    int counts[MAZES] = {0};
    for (int seed = 0; seed < MAZES * EACH; seed++) {
        char options[64];
        snprintf(options, sizeof options, "width=3 height=2 seed=%d generator=wilson", seed);
        char *maze = job_output((Job){"maze generate", options, {NULL}});
        int kind = 0;
        while (kind + 1 < MAZES && seen[kind] && strcmp(seen[kind], maze) != 0) kind++;
        counts[kind]++;
        free(seen[kind]);
        seen[kind] = maze;
    }
    for (int kind = 0; kind < MAZES; kind++) {
        cr_expect_lt(abs(counts[kind] - EACH), 50, "%d", counts[kind]);
        free(seen[kind]);
    }
}

Test(maze_generate, makes_the_loops_asked_for) {
    for (int percent = 0; percent <= 100; percent += 5) {
        char options[64];
        snprintf(options, sizeof options, "width=11 height=21 seed=%d loops=%d", percent, percent);
        char *maze = job_output((Job){"maze generate", options, {NULL}});
        char *survey = job_report((Job){"maze inspect", "", {maze}});
        cr_expect_eq(json_number(survey, "reachable_cells"), 11LL * 21);
        cr_expect_eq(json_number(survey, "loop_count"), 2LL * percent);
        free(maze);
        free(survey);
    }
}

Test(maze_generate, the_largest_maze_can_be_read_back) {
    char *maze = job_output((Job){"maze generate", "width=2048 height=2048", {NULL}});
    char *survey = job_report((Job){"maze inspect", "", {maze}});
    cr_expect_eq(json_number(survey, "reachable_cells"), 2048LL * 2048);
    free(maze);
    free(survey);
}

Test(maze_edit, keeps_the_style_and_the_text_around) {
    char *maze = job_output(
        (Job){"maze edit",
              "",
              {"Mine\no--o--o\n|S  G |\no--o--o\nby me\n", "wall 0,0 east; goal 1,0\nstart 1,0"}});
    cr_expect_str_eq(maze, "Mine\no--o--o\n|  |S |\no--o--o\nby me\n");
    free(maze);
    expect_fault((Job){"maze edit", "", {SAMPLE_MAZE, "open 0,0 west"}}, SPL_ERROR_INPUT, 1, 9,
                 "outer wall");
    expect_fault((Job){"maze edit", "", {SAMPLE_MAZE, "goal 4,0"}}, SPL_ERROR_INPUT, 1, 6,
                 "outside");
    expect_fault((Job){"maze edit", "", {SAMPLE_MAZE, "goal 1,1"}}, SPL_ERROR_INPUT, 1, 5, "share");
}
