#include "mine/solver.h"
#include "mine/verdict.h"

#include <string.h>

extern const MineAlgorithm mine_greedy;

static const spl_choice *const algorithms[] = {&mine_greedy.choice, NULL};

static bool keep_if_shorter(MineSolver *solver, spl_bytes solution, uint32_t steps) {
    if (solver->best_steps > 0 && solver->best_steps <= steps) return false;
    Buffer copy = {.heap = &solver->run->heap};
    buffer_append(&copy, solution.data, solution.size);
    if (run_failed(solver->run)) return false;
    buffer_free(&solver->best);
    solver->best = copy;
    solver->best_steps = steps;
    run_answered(solver->run);
    return true;
}

void mine_solver_offer(MineSolver *solver, spl_bytes solution, uint32_t steps) {
    if (!keep_if_shorter(solver, solution, steps)) return;
    solver->best_is_news = true;
    run_trace(solver->run, MINE_SOLVE_EVENT_BEST, 0, (int32_t)steps, 0);
}

static void start(spl_run *run, void *state) {
    MineSolver *solver = state;
    Source task;
    Source purchases;
    if (!run_tidy_input(run, "task", &task) || !run_tidy_input(run, "buy", &purchases)) return;
    if (!task_read(&task, true, &run->kept, &solver->task)) return;
    if (!purchases_read(&purchases, true, &solver->purchases)) return;
    solver->run = run;
    solver->best.heap = &run->heap;
    solver->algorithm = (const MineAlgorithm *)run_choice(run, "algorithm");
    solver->memory = heap_alloc(&run->heap, 1, solver->algorithm->memory_size);
    run->course.unanswered = true;
    if (solver->memory) solver->algorithm->start(solver);
}

static void advance(spl_run *run, void *state) {
    (void)run;
    MineSolver *solver = state;
    solver->algorithm->advance(solver);
}

static double fraction(const void *state) {
    const MineSolver *solver = state;
    return solver->best_steps > 0 ? -1 : solver->algorithm->fraction(solver);
}

static void finish(spl_run *run, void *state) {
    MineSolver *solver = state;
    spl_bytes best = buffer_bytes(&solver->best);
    if (solver->best_steps > 0 &&
        mine_verify(run, &solver->task, solver->purchases, best, solver->best_steps)) {
        run_add_output(run, "solution", NULL, &solver->best);
    }
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const MineSolver *solver = state;
    json_put_count_if(json, "steps", solver->best_steps > 0, solver->best_steps);
    json_put_int(json, "width", solver->task.width);
    json_put_int(json, "height", solver->task.height);
    json_put_count(json, "free_cells", solver->task.free_count);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const MineSolver *solver = state;
    if (solver->best_steps == 0) {
        buffer_text(out, "No solution yet.\n");
        return;
    }
    buffer_format(out, "%s wraps the ", solver->algorithm->choice.label);
    buffer_count(out, solver->task.free_count, "cell");
    buffer_format(out, " of this %d x %d mine in ", solver->task.width, solver->task.height);
    buffer_count(out, solver->best_steps, "step");
    buffer_text(out, ".\n");
}

static void export_best(spl_run *run, void *state, Buffer *out) {
    (void)run;
    MineSolver *solver = state;
    if (!solver->best_is_news) return;
    solver->best_is_news = false;
    buffer_append(out, &solver->best_steps, sizeof solver->best_steps);
    buffer_append(out, solver->best.data, solver->best.size);
}

static void import_best(spl_run *run, void *state, spl_bytes data) {
    (void)run;
    uint32_t steps = 0;
    if (data.size <= sizeof steps) return;
    memcpy(&steps, data.data, sizeof steps);
    keep_if_shorter(state, (spl_bytes){data.data + sizeof steps, data.size - sizeof steps}, steps);
}

const Command mine_solve_command = {
    .info = {.name = "mine solve",
             .help = "Finds actions that wrap every cell of a mine.",
             .work_unit = "pose",
             .revision = 1},
    .inputs = (const spl_file_info[]){TASK_INPUT, PURCHASES_INPUT, {.name = NULL}},
    .outputs = (const spl_file_info[]){SOLUTION_FILE("The solution."), {.name = NULL}},
    .options = (const spl_option[]){{.name = "algorithm",
                                     .label = "Algorithm",
                                     .help = "How to search.",
                                     .type = SPL_OPTION_CHOICE,
                                     .initial = "greedy",
                                     .choices = algorithms},
                                    {.name = NULL}},
    .events =
        (const spl_event_info[]){[MINE_SOLVE_EVENT_TARGET] = {"target", {NULL, "steps", "left"}},
                                 [MINE_SOLVE_EVENT_BEST] = {"best", {NULL, "steps"}},
                                 {.name = NULL}},
    .searches = true,
    .round = 1 << 18,
    .state_size = sizeof(MineSolver),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = report,
    .summarise = summarise,
    .export_best = export_best,
    .import_best = import_best,
};
