#include "maze/checker.h"
#include "maze/drawing.h"
#include "maze/field.h"
#include "maze/file.h"
#include "maze/watch.h"

enum { WIDEST_DRAWN = 40, TALLEST_DRAWN = 100 };

static void start(spl_run *run, void *state) {
    MazeSearch *search = state;
    if (!maze_load(run, "maze", &search->maze)) return;
    const MazeAlgorithm *algorithm = (const MazeAlgorithm *)run_choice(run, "algorithm");
    search->run = run;
    search->algorithm = algorithm;
    search->at = search->maze.start;
    search->chart = HEAP_NEW(&run->heap, uint16_t, maze_size(&search->maze));
    search->memory = heap_alloc(&run->heap, 1, algorithm->memory_size);
    if (run_failed(run)) return;
    if (algorithm->walks) {
        chart_visit(search, search->at);
        if (maze_is_goal(&search->maze, search->at)) maze_search_end(search, MAZE_FOUND, 0);
    } else {
        search->chart[search->at] = CHART_WAITING;
        search->waiting = 1;
    }
    if (algorithm->start) algorithm->start(search);
}

static void advance(spl_run *run, void *state) {
    MazeSearch *search = state;
    while (run_has_work(run)) {
        run->course.work++;
        search->algorithm->step(search);
    }
}

static double fraction(const void *state) {
    const MazeSearch *search = state;
    return (double)search->visited / maze_size(&search->maze);
}

static bool claim_holds(spl_run *run, const MazeSearch *search) {
    const Maze *maze = &search->maze;
    const uint8_t *moves = search->moves.items;
    uint32_t end = maze->start;
    if (!maze_replay(maze, moves, search->moves.count, &end)) return false;
    if (search->outcome == MAZE_FOUND) return maze_is_goal(maze, end);
    if (search->outcome == MAZE_LOOPS) {
        uint32_t cycle_start = maze->start;
        return maze_replay(maze, moves, search->cycle_from, &cycle_start) && cycle_start == end;
    }
    MazeSurvey survey;
    return search->outcome != MAZE_UNREACHABLE ||
           (maze_survey(maze, &run->kept, &survey) && !survey.solvable);
}

static void finish(spl_run *run, void *state) {
    if (!claim_holds(run, state)) {
        error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused this search's outcome");
    }
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const MazeSearch *search = state;
    bool has_moves = search->algorithm->walks || search->outcome == MAZE_FOUND;
    json_put_text(json, "outcome", maze_outcome_name(search->outcome));
    json_put_count_if(json, "moves", has_moves, search->moves.count);
    json_put_count_if(json, "ticks", search->algorithm->walks,
                      (uint64_t)search->moves.count * FIELD_ACTION_TICKS + search->bumps);
    json_put_count_if(json, "cycle_moves", search->outcome == MAZE_LOOPS,
                      search->moves.count - search->cycle_from);
    json_put_count(json, "visited", search->visited);
    json_put_count(json, "width", search->maze.width);
    json_put_count(json, "height", search->maze.height);

    Buffer path = {.heap = json->out->heap};
    char *letters = buffer_extend(&path, search->moves.count);
    for (size_t i = 0; letters && i < path.size; i++) letters[i] = "NESW"[search->moves.items[i]];
    json_put_bytes(json, "path", buffer_bytes(&path));
    buffer_free(&path);
}

static void draw(const MazeSearch *search, Buffer *out) {
    const Maze *maze = &search->maze;
    char marks[WIDEST_DRAWN * TALLEST_DRAWN];
    for (uint32_t cell = 0; cell < maze_size(maze); cell++) {
        marks[cell] = search->chart[cell] & CHART_VISITED ? '.' : '\0';
        for (Side side = NORTH; side < SIDE_COUNT; side++) {
            if (maze_is_open(maze, cell, side) && chart_side(search, cell, side) & CHART_ROUTE) {
                marks[cell] = '*';
            }
        }
    }
    MazeLayout layout = maze_default_layout(maze);
    maze_write(maze, &layout, marks, out);
    buffer_text(out, ". visited");
    if (search->outcome == MAZE_LOOPS) buffer_text(out, "   * the cycle");
    if (search->outcome == MAZE_FOUND && !search->algorithm->walks)
        buffer_text(out, "   * the path");
    buffer_text(out, "\n\n");
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const MazeSearch *search = state;
    if (search->maze.width <= WIDEST_DRAWN && search->maze.height <= TALLEST_DRAWN) {
        draw(search, out);
    }
    maze_narrate(search, out);
    buffer_format(out, "\n%s: %s, ", search->algorithm->choice.label,
                  maze_outcome_name(search->outcome));
    buffer_count(out, search->visited, "cell");
    buffer_text(out, " visited.\n");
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
                                    {.name = NULL}},
    .queries = maze_queries,
    .events = maze_events,
    .searches = true,
    .round = 1 << 16,
    .state_size = sizeof(MazeSearch),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
