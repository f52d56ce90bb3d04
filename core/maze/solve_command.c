#include "maze/file.h"
#include "maze/watch.h"

enum { WIDEST_DRAWN = 161, TALLEST_DRAWN = 201 }; /* characters */

static void start(spl_run *run, void *state) {
    Maze maze;
    if (!maze_load(run, "maze", &maze) || !maze_apply_end_options(run, &maze)) return;
    const MazeAlgorithm *algorithm = (const MazeAlgorithm *)run_choice(run, "algorithm");
    if (maze_search_start(state, algorithm, &maze, &run->heap, run)) maze_search_run(run, state);
}

static double fraction(const void *state) {
    const Chart *chart = &((const MazeSearch *)state)->chart;
    return (double)chart->visited / maze_size(chart->maze);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const MazeSearch *search = state;
    const Chart *chart = &search->chart;
    bool walks = maze_search_walks(search);
    json_put_text(json, "outcome", maze_outcome_name(chart->outcome));
    json_put_count_if(json, "moves", walks || chart->outcome == MAZE_FOUND, chart->moves.count);
    json_put_count_if(json, "ticks", walks, search->field.ticks);
    json_put_count_if(json, "cycle_moves", chart->outcome == MAZE_LOOPS,
                      chart->moves.count - chart->route_from);
    json_put_count(json, "visited", chart->visited);
    json_put_count(json, "width", chart->maze->width);
    json_put_count(json, "height", chart->maze->height);

    Buffer path = {.heap = json->out->heap};
    char *letters = buffer_extend(&path, chart->moves.count);
    for (size_t i = 0; letters && i < path.size; i++) letters[i] = "NESW"[chart->moves.items[i]];
    json_put_bytes(json, "path", buffer_bytes(&path));
    buffer_free(&path);
}

static void draw(const MazeSearch *search, Buffer *out) {
    const Chart *chart = &search->chart;
    const Maze *maze = chart->maze;
    MazeLayout layout = maze_default_layout(maze);
    layout.dots_visits = true;
    if (maze->width * layout.pitch >= WIDEST_DRAWN || 2 * maze->height >= TALLEST_DRAWN) return;
    char *marks = HEAP_NEW(out->heap, char, maze_size(maze));
    if (!marks) return;
    for (uint32_t cell = 0; cell < maze_size(maze); cell++) {
        if (chart->states[cell] & CHART_VISITED) marks[cell] = '.';
    }
    if (chart->outcome != MAZE_SEARCHING) chart_mark_moves(chart, chart->route_from, marks, '*');
    maze_write(maze, &layout, marks, out);
    heap_free(out->heap, marks);
    buffer_text(out, ". visited");
    if (chart->outcome == MAZE_LOOPS) buffer_text(out, "   * the cycle");
    if (chart->outcome == MAZE_FOUND && !maze_search_walks(search)) {
        buffer_text(out, "   * the path");
    }
    buffer_text(out, "\n\n");
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const MazeSearch *search = state;
    draw(search, out);
    maze_narrate(search, out);
    buffer_format(out, "\n%s: %s, ", search->algorithm->choice.label,
                  maze_outcome_name(search->chart.outcome));
    buffer_count(out, search->chart.visited, "cell");
    buffer_text(out, " visited");
    if (maze_search_walks(search)) {
        buffer_text(out, ", ");
        buffer_count(out, search->field.ticks, "tick");
    }
    buffer_text(out, ".\n");
    if (search->chart.maze->goal_count == 0) buffer_text(out, "Give it a goal with --to X,Y.\n");
}

const Command maze_solve_command = {
    .info = {.name = "maze solve",
             .help = "Finds a way from the start to a goal.",
             .work_unit = "step",
             .revision = 1},
    .inputs = (const spl_file_info[]){MAZE_INPUT, {.name = NULL}},
    .options = (const spl_option[]){{.name = "algorithm",
                                     .label = "Algorithm",
                                     .help = "How to search.",
                                     .type = SPL_OPTION_CHOICE,
                                     .initial = "bfs",
                                     .choices = maze_algorithms},
                                    MAZE_END_OPTIONS,
                                    {.name = NULL}},
    .queries = maze_queries,
    .events = maze_events,
    .searches = true,
    .round = 1 << 16,
    .state_size = sizeof(MazeSearch),
    .start = start,
    .advance = maze_search_run,
    .fraction = fraction,
    .finish = maze_search_check,
    .report = report,
    .summarise = summarise,
};
