#include "base/random.h"
#include "maze/checker.h"
#include "samples.h"

#define MAP "type octile\nheight 3\nwidth 4\nmap\n..@.\n..@@\n....\n"
#define SCENARIO "version 1\n1\tm.map\t4\t3\t0\t0\t3\t2\t4.41421\n"

enum { WIDTH = 9, HEIGHT = 7, CELLS = WIDTH * HEIGHT, FAR = 1000 };

static bool is_open(const bool *open, int x, int y) {
    return x >= 0 && y >= 0 && x < WIDTH && y < HEIGHT && open[y * WIDTH + x];
}

/* Bellman-Ford. */
static void find_lengths(const bool *open, int start, double *lengths) {
    for (int cell = 0; cell < CELLS; cell++) lengths[cell] = cell == start ? 0 : FAR;
    for (int turn = 0; turn < CELLS * CELLS * 9; turn++) {
        int x = turn / 9 % WIDTH;
        int y = turn / 9 % CELLS / WIDTH;
        int to_x = x + turn % 3 - 1;
        int to_y = y + turn / 3 % 3 - 1;
        if (!is_open(open, to_x, to_y) || !is_open(open, x, to_y) || !is_open(open, to_x, y))
            continue;
        double length = lengths[y * WIDTH + x] + (x != to_x && y != to_y ? 1.41421356237 : 1);
        if (length < lengths[to_y * WIDTH + to_x]) lengths[to_y * WIDTH + to_x] = length;
    }
}

Test(maze_scenario, agrees_with_brute_force) {
    Random random = random_seeded(6, 0);
    for (int round = 0; round < 100; round++) {
        bool open[CELLS];
        double lengths[CELLS];
        char map[256] = "type octile\nheight 7\nwidth 9\nmap\n";
        char scenario[CELLS * 40] = "";
        int start = (int)random_below(&random, CELLS);
        for (int cell = 0; cell < CELLS; cell++) {
            open[cell] = cell == start || random_below(&random, 100) >= (uint32_t)round / 2;
            sprintf(map + strlen(map), "%c%s", open[cell] ? '.' : '@',
                    (cell + 1) % WIDTH ? "" : "\n");
        }
        find_lengths(open, start, lengths);
        int within_reach = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            if (!open[cell]) continue;
            within_reach += lengths[cell] < FAR;
            sprintf(scenario + strlen(scenario), "0 m 9 7 %d %d %d %d %.8f\n", start % WIDTH,
                    start / WIDTH, cell % WIDTH, cell / WIDTH, lengths[cell]);
        }
        char *report = job_report((Job){"maze scenario", "", {map, scenario}});
        cr_expect_eq(json_number(report, "matched"), within_reach, "%s", map);
        cr_expect_eq(json_number(report, "solved") > within_reach, strstr(report, "null") != NULL);
        free(report);
    }
}

Test(maze_scenario, a_length_is_judged_by_the_digits_given) {
    static const char *const cases[][2] = {{"4.41421356", "y"}, {"4.41", "y"}, {"4,414", "y"},
                                           {"4.42", "n"},       {"4", "n"},    {"3.82843", "n"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *scenario = replaced(SCENARIO, "4.41421", cases[i][0]);
        spl_run *run = job_complete((Job){"maze scenario", "", {MAP, scenario}});
        cr_expect_eq(spl_found_invalid(run), *cases[i][1] == 'n', "%s", cases[i][0]);
        spl_destroy(run);
        free(scenario);
    }
}

Test(maze_scenario, is_read_as_people_save_it) {
    static const char *const changes[][2] = {{"\n", "\r\n\r\n"},
                                             {"\t", "  "},
                                             {"m.map", "my maps/m 2.map"},
                                             {"version 1\n", ""},
                                             {"version 1", "\uFEFFTitle\n```\nVersion 1.0"},
                                             {"421\n", "421\n```\n"}};
    char *clean = job_report((Job){"maze scenario", "", {MAP, SCENARIO}});
    for (size_t i = 0; i < COUNT(changes); i++) {
        char *variant = replaced(SCENARIO, changes[i][0], changes[i][1]);
        char *report = job_report((Job){"maze scenario", "", {MAP, variant}});
        cr_expect_str_eq(report, clean);
        free(variant);
        free(report);
    }
    free(clean);
}

Test(maze_scenario, faults_have_a_place_and_a_cause) {
    static const struct {
        const char *text;
        unsigned column;
        const char *words;
    } cases[] = {
        {"version 1", 1, "no problems"},          {"0 0 3 2 4.4", 1, "nine fields"},
        {"0 m 5 3 0 0 3 2 1", 5, "map is 4 x 3"}, {"0 m 4 3 0 0 4 2 1", 13, "outside"},
        {"0 m 4 3 2 0 3 2 1", 9, "blocked"},      {"0 m 4 3 0 0.5 3 2 1", 12, "whole number"},
        {"0 m 4 3 0 0 3 2 1.5x", 20, "a digit"},  {"0 m 4 3 0 0 3 2 -1", 17, "0 or more"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_fault((Job){"maze scenario", "", {MAP, cases[i].text}}, SPL_ERROR_INPUT, 1,
                     cases[i].column, cases[i].words);
    }
    expect_fault((Job){"maze scenario", "problem=2", {MAP, SCENARIO}}, SPL_ERROR_USAGE, 0, 0,
                 "the last is 1");
}

Test(maze_checker, refuses_a_cut_corner) {
    uint8_t cells[] = {1 << EAST, 1 << WEST | 1 << NORTH, MAZE_SOLID, 1 << SOUTH};
    Maze maze = {.width = 2, .height = 2, .cells = cells};
    OctileMoves moves;
    cr_expect(maze_replay_octile(&maze, (const uint32_t[]){0, 1, 3}, 3, &moves) &&
              moves.straight == 2);
    cr_expect_not(maze_replay_octile(&maze, (const uint32_t[]){0, 3}, 2, &moves));
}
