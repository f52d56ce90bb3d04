#include "maze/search.h"

#include "maze/checker.h"

static void judge_walk(MazeSearch *search) {
    Chart *chart = &search->chart;
    if (chart->outcome != MAZE_SEARCHING) return;
    if (field_on_treasure(&search->field)) chart_end(chart, MAZE_FOUND, chart->moves.count);
    else if (chart->moves.count == MAZE_MOST_MOVES) drone_stop(&search->drone, false, NULL);
}

bool maze_search_start(MazeSearch *search, const MazeAlgorithm *algorithm, const Maze *maze,
                       Heap *heap, spl_run *watcher) {
    const Walker *walker = &algorithm->walker;
    *search = (MazeSearch){.algorithm = algorithm,
                           .field = {.maze = *maze, .standing = true, .at = maze->start}};
    search->memory = heap_alloc(heap, 1, walker->memory_size + algorithm->planner.memory_size);
    if (!search->memory || !chart_open(&search->chart, &search->field.maze, heap, watcher)) {
        return false;
    }
    if (!maze_search_walks(search)) {
        search->chart.states[maze->start] = CHART_WAITING;
        search->waiting = 1;
        algorithm->planner.start(search);
    } else if (drone_launch(&search->drone, &search->field, &search->chart, walker->repeats)) {
        if (walker->start) walker->start(&search->drone, search->memory);
        judge_walk(search);
    }
    return !error_failed(heap->memory->error);
}

uint64_t maze_search_advance(MazeSearch *search, uint64_t most) {
    const spl_error *error = search->chart.heap->memory->error;
    uint64_t steps = 0;
    while (steps < most && search->chart.outcome == MAZE_SEARCHING && !error_failed(error)) {
        if (maze_search_walks(search)) {
            search->algorithm->walker.step(&search->drone, search->memory);
            judge_walk(search);
            steps++;
        } else {
            steps += search->algorithm->planner.advance(search, most - steps);
        }
    }
    return steps;
}

void maze_search_run(spl_run *run, void *state) {
    MazeSearch *search = state;
    const Chart *chart = &search->chart;
    while (run_has_work(run) && chart->outcome == MAZE_SEARCHING) {
        /* An event is stamped with the work done, so a trace takes a step at a time. */
        uint64_t most = run->tracing ? 1 : run->course.position - run->course.work;
        run->course.work++;
        run->course.work += maze_search_advance(search, most) - 1;
    }
    if (chart->outcome == MAZE_SEARCHING) return;
    bool proves_nothing = chart->outcome == MAZE_FOUND || chart->outcome == MAZE_GAVE_UP;
    run_end(run, maze_search_walks(search) && proves_nothing ? "finished" : "proved");
}

static bool claim_holds(spl_run *run, const Chart *chart) {
    const Maze *maze = chart->maze;
    const uint8_t *moves = chart->moves.items;
    uint32_t end = maze->start;
    if (!maze_replay(maze, moves, chart->moves.count, &end)) return false;
    if (chart->outcome == MAZE_FOUND) return maze_is_goal(maze, end);
    if (chart->outcome == MAZE_LOOPS) {
        uint32_t cycle_start = maze->start;
        return maze_replay(maze, moves, chart->route_from, &cycle_start) && cycle_start == end;
    }
    MazeSurvey survey;
    return chart->outcome != MAZE_UNREACHABLE ||
           (maze_survey(maze, &run->kept, &survey) && !survey.solvable);
}

void maze_search_check(spl_run *run, void *state) {
    if (!claim_holds(run, &((const MazeSearch *)state)->chart)) {
        error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused this search's outcome");
    }
}
