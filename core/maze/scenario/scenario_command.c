#include "maze/file.h"
#include "maze/scenario/scenario.h"

enum { DECIMALS = 8, MOST_LISTED = 20 };

double scenario_length(const ScenarioAnswer *answer) {
    return answer->moves.straight + answer->moves.diagonal * 1.4142135623730951;
}

bool scenario_matches(const MazeProblem *problem, const ScenarioAnswer *answer) {
    double excess = scenario_length(answer) - problem->length;
    return answer->found && excess <= problem->tolerance && -excess <= problem->tolerance;
}

static void begin_next(Scenario *scenario) {
    const MazeProblem *problem =
        &scenario->problems.items[scenario->first + scenario->answers.count];
    scenario->path.count = 0;
    octile_begin(&scenario->octile, problem->start, problem->goal);
}

static void start(spl_run *run, void *state) {
    Scenario *scenario = state;
    if (!maze_load(run, "map", &scenario->map) ||
        !run_tidy_input(run, "scenario", &scenario->text) ||
        !maze_problems_read(&scenario->text, &scenario->map, &run->kept, &scenario->problems)) {
        return;
    }
    size_t chosen = (size_t)run_integer(run, "problem");
    if (chosen > scenario->problems.count) {
        run_refuse(run, "problem", "there is no problem %zu; the last is %zu", chosen,
                   scenario->problems.count);
        return;
    }
    scenario->first = chosen > 0 ? chosen - 1 : 0;
    scenario->end = chosen > 0 ? chosen : scenario->problems.count;
    if (octile_open(&scenario->octile, &scenario->map, &run->heap, &run->kept))
        begin_next(scenario);
}

static bool trace_path(spl_run *run, Scenario *scenario, OctileMoves *moves) {
    const Octile *octile = &scenario->octile;
    for (uint32_t cell = octile->goal;; cell = octile_parent(octile, cell)) {
        if (!LIST_PUSH(&run->heap, &scenario->path, cell)) return false;
        if (cell == octile->start) break;
    }
    return maze_replay_octile(&scenario->map, scenario->path.items, scenario->path.count, moves);
}

/* A diagonal never reaches a cell that straight moves cannot. */
static bool is_out_of_reach(spl_run *run, const Scenario *scenario) {
    MazeSurvey survey;
    Maze map = scenario->map;
    map.start = scenario->octile.start;
    return maze_survey(&map, &run->kept, &survey) &&
           survey.reachable_cells == scenario->octile.expanded;
}

static void conclude(spl_run *run, Scenario *scenario) {
    ScenarioAnswer answer = {.found = scenario->octile.found,
                             .expanded = scenario->octile.expanded};
    if (!(answer.found ? trace_path(run, scenario, &answer.moves)
                       : is_out_of_reach(run, scenario))) {
        error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused this search's outcome");
        return;
    }
    if (!LIST_PUSH(&run->heap, &scenario->answers, answer)) return;
    size_t current = scenario_current(scenario);
    bool matches = scenario_matches(&scenario->problems.items[current], &answer);
    scenario->matched += matches;
    run->course.invalid |= !matches;
    if (current + 1 == scenario->end) run_end(run, "proved");
}

static void advance(spl_run *run, void *state) {
    Scenario *scenario = state;
    while (run_has_work(run)) {
        run->course.work++;
        if (scenario->octile.is_over) begin_next(scenario);
        octile_step(&scenario->octile);
        if (scenario->octile.is_over) conclude(run, scenario);
    }
}

static double fraction(const void *state) {
    const Scenario *scenario = state;
    return (double)scenario->answers.count / (double)(scenario->end - scenario->first);
}

static void put_length(Json *json, const char *key, bool known, double length) {
    if (known) json_put_decimal(json, key, length, DECIMALS);
    else json_put_null(json, key);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Scenario *scenario = state;
    const Maze *map = &scenario->map;
    json_put_count(json, "solved", scenario->answers.count);
    json_put_count(json, "matched", scenario->matched);
    json_begin_array(json, "problems");
    for (size_t i = 0; i < scenario->answers.count; i++) {
        const MazeProblem *problem = &scenario->problems.items[scenario->first + i];
        const ScenarioAnswer *answer = &scenario->answers.items[i];
        json_begin_object(json, NULL);
        json_put_count(json, "number", scenario->first + i + 1);
        json_put_pair(json, "start", maze_x(map, problem->start), maze_row(map, problem->start));
        json_put_pair(json, "goal", maze_x(map, problem->goal), maze_row(map, problem->goal));
        put_length(json, "length", answer->found, scenario_length(answer));
        put_length(json, "listed", true, problem->length);
        json_put_bool(json, "matches", scenario_matches(problem, answer));
        json_put_count(json, "expanded", answer->expanded);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_row(const Scenario *scenario, size_t index, Buffer *out) {
    const Maze *map = &scenario->map;
    const MazeProblem *problem = &scenario->problems.items[scenario->first + index];
    const ScenarioAnswer *answer = &scenario->answers.items[index];
    buffer_format(out, "Problem %zu, (%d,%d) to (%d,%d): ", scenario->first + index + 1,
                  maze_x(map, problem->start), maze_row(map, problem->start),
                  maze_x(map, problem->goal), maze_row(map, problem->goal));
    if (answer->found) buffer_decimal(out, scenario_length(answer), DECIMALS);
    else buffer_text(out, "no way");
    buffer_text(out,
                scenario_matches(problem, answer) ? ", and the file has " : ", but the file has ");
    buffer_append(out, scenario->text.text + problem->length_at, problem->length_size);
    buffer_char(out, '\n');
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    const Scenario *scenario = state;
    size_t solved = scenario->answers.count;
    for (size_t i = 0, listed = 0; i < solved && listed < MOST_LISTED; i++) {
        const MazeProblem *problem = &scenario->problems.items[scenario->first + i];
        if (solved > MOST_LISTED && scenario_matches(problem, &scenario->answers.items[i]))
            continue;
        write_row(scenario, i, out);
        listed++;
    }
    buffer_format(out, "The file's length is the shortest in %zu of ", scenario->matched);
    buffer_count(out, solved, "problem");
    buffer_text(out, "; A* expanded ");
    buffer_count(out, run->course.work, "cell");
    buffer_text(out, ".\n");
}

const Command maze_scenario_command = {
    .info = {.name = "maze scenario",
             .help = "Solves a Moving AI scenario in eight directions, and checks its lengths.",
             .work_unit = "cell",
             .revision = 1},
    .inputs =
        (const spl_file_info[]){{.name = "map",
                                 .label = "Map",
                                 .help = "A Moving AI .map, or a maze in any other format.",
                                 .extension = ".map"},
                                {.name = "scenario",
                                 .label = "Scenario",
                                 .help = "A .scen: a start, a goal and a length on each line.",
                                 .extension = ".scen"},
                                {.name = NULL}},
    .options = (const spl_option[]){{.name = "problem",
                                     .label = "Only problem",
                                     .help = "Its place in the file, from 1; or 0 for all of them.",
                                     .type = SPL_OPTION_INTEGER,
                                     .initial = "0",
                                     .max = INT32_MAX,
                                     .advanced = true},
                                    {.name = NULL}},
    .queries = scenario_queries,
    .searches = true,
    .round = 1 << 15,
    .state_size = sizeof(Scenario),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .report = report,
    .summarise = summarise,
};
