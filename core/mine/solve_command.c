#include "mine/check/verdict.h"
#include "mine/solver.h"

#include <string.h>

extern const MineAlgorithm mine_greedy;
extern const MineAlgorithm mine_bananas;
extern const MineAlgorithm mine_best;

const spl_choice *const mine_algorithms[] = {&mine_best.choice, &mine_greedy.choice,
                                             &mine_bananas.choice, NULL};

/* In the order of Ingredient. */
static const spl_choice *const ingredients[] = {
    &(const spl_choice){"clones", "Clones", "Make more workers."},
    &(const spl_choice){"wheels", "Fast wheels", "Move two cells a step for a while."},
    &(const spl_choice){"manipulators", "Manipulators", "Widen the line that a worker wraps."},
    &(const spl_choice){"drills", "Drills", "For best: go through walls."},
    &(const spl_choice){"teleports", "Teleports", "For best: plant a beacon and jump back to it."},
    &(const spl_choice){"noise", "Noise", "For bananas: a number on each cell that breaks ties."},
    &(const spl_choice){"bias", "Bias",
                        "For bananas: a mark on a cell that attracts or repels a worker."},
    &(const spl_choice){"missions", "Missions",
                        "For bananas: go straight to the clones, the manipulators and the plan's "
                        "destinations."},
    &(const spl_choice){"untangling", "Untangling",
                        "For best: change the order of a tour's parts."},
    &(const spl_choice){"heats", "Heats", "For best: try several openings before choosing one."},
    &(const spl_choice){"improver", "Improver", "Make random changes, and keep those that help."},
    NULL,
};

static const spl_option options[] = {
    {.name = "algorithm",
     .label = "Algorithm",
     .help = "How to search.",
     .type = SPL_OPTION_CHOICE,
     .initial = "best",
     .choices = mine_algorithms},
    {.name = "without",
     .label = "Switch off",
     .help = "Ingredients to leave out of best or bananas.",
     .type = SPL_OPTION_SET,
     .initial = "",
     .choices = ingredients},
    {.name = "random-missions",
     .label = "Random missions",
     .help = "Let the improver add and remove missions too. Applies to bananas.",
     .type = SPL_OPTION_FLAG,
     .initial = "false"},
    {.name = NULL},
};

/* What an island exports. A new best is followed by its plan's edits, then its solution. */
typedef struct {
    uint64_t trials;
    uint32_t island;
    uint32_t steps; /* 0 for no new best */
    uint32_t seed;
    uint32_t edits;
} News;

static bool keep_if_shorter(MineSolver *solver, spl_bytes solution, uint32_t steps,
                            const Plan *plan) {
    if (solver->best_steps > 0 && solver->best_steps <= steps) return false;
    Heap *heap = &solver->run->heap;
    Buffer copy = {.heap = heap};
    buffer_append(&copy, solution.data, solution.size);
    if (run_failed(solver->run) || !plan_copy(&solver->best_plan, plan, heap)) return false;
    buffer_free(&solver->best);
    solver->best = copy;
    solver->best_steps = steps;
    run_answered(solver->run);
    return true;
}

void mine_solver_offer_plan(MineSolver *solver, spl_bytes solution, uint32_t steps,
                            const Plan *plan) {
    if (!keep_if_shorter(solver, solution, steps, plan)) return;
    solver->best_is_news = true;
    run_trace(solver->run, MINE_SOLVE_EVENT_BEST, 0, (int32_t)steps, 0);
}

void mine_solver_offer(MineSolver *solver, spl_bytes solution, uint32_t steps) {
    mine_solver_offer_plan(solver, solution, steps, &(Plan){.seed = 0});
}

void mine_solver_refuse_length(MineSolver *solver) {
    error_set(&solver->run->error, SPL_ERROR_LIMIT,
              "the solution would have more actions than the limit of %d", MINE_MAX_ACTIONS);
}

static bool read_given_plan(spl_run *run, MineSolver *solver) {
    Source source;
    if (!run_tidy_input(run, "plan", &source)) return false;
    if (!source.text) return true;
    Plan *plan = HEAP_NEW(&run->kept, Plan, 1);
    solver->given_plan = plan;
    return plan && plan_read(&source, &solver->task, &run->kept, plan);
}

static void start(spl_run *run, void *state) {
    MineSolver *solver = state;
    Source task;
    Source purchases;
    if (!run_tidy_input(run, "task", &task) || !run_tidy_input(run, "buy", &purchases)) return;
    if (!task_read(&task, true, &run->kept, &solver->task)) return;
    if (!purchases_read(&purchases, true, &solver->purchases)) return;
    if (!read_given_plan(run, solver)) return;
    /* Each round lasts as long as its slowest island, and longer rounds waste less. */
    if (run->pacing.islands > 1) run->pacing.round *= 4;
    solver->run = run;
    solver->ingredients = WITH_EVERYTHING & ~(uint32_t)run_integer(run, "without");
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
    return solver->algorithm->fraction(solver);
}

static void finish(spl_run *run, void *state) {
    MineSolver *solver = state;
    spl_bytes best = buffer_bytes(&solver->best);
    if (solver->best_steps > 0 &&
        mine_verify(run, &solver->task, solver->purchases, best, solver->best_steps)) {
        run_add_output(run, "solution", NULL, &solver->best);
    }
}

static uint64_t count_trials(const MineSolver *solver) {
    uint64_t trials = 0;
    for (int island = 0; island < SPL_MAX_ISLANDS; island++) trials += solver->trials[island];
    return trials;
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const MineSolver *solver = state;
    json_put_count_if(json, "steps", solver->best_steps > 0, solver->best_steps);
    json_put_count_if(json, "start_steps", solver->start_steps > 0, solver->start_steps);
    json_put_count(json, "trials", count_trials(solver));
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
    if (solver->given_plan && solver->algorithm != &mine_bananas) {
        buffer_text(out, "The plan was not used: only bananas reads one.\n");
    }
    if (count_trials(solver) == 0 || solver->start_steps == 0) return;
    buffer_text(out, "It started from ");
    buffer_count(out, solver->start_steps, "step");
    buffer_text(out, " and tried ");
    buffer_count(out, count_trials(solver), "change");
    buffer_text(out, ".\n");
}

static void export_best(spl_run *run, void *state, Buffer *out) {
    MineSolver *solver = state;
    const Plan *plan = &solver->best_plan;
    uint32_t island = run->memory.config.island;
    News news = {solver->trials[island], island, solver->best_is_news ? solver->best_steps : 0,
                 plan->seed, (uint32_t)plan->edits.count};
    buffer_append(out, &news, sizeof news);
    if (!solver->best_is_news) return;
    solver->best_is_news = false;
    buffer_append(out, plan->edits.items, plan->edits.count * sizeof(Edit));
    buffer_append(out, solver->best.data, solver->best.size);
}

/* Returns false if the data is not a plan for this task, followed by a solution. */
static bool import_plan_and_solution(MineSolver *solver, News news, spl_bytes data) {
    Heap *heap = &solver->run->heap;
    Plan plan = {.seed = news.seed};
    bool valid = news.edits <= data.size / sizeof(Edit);
    for (size_t i = 0; valid && i < news.edits; i++) {
        Edit edit;
        memcpy(&edit, data.data + i * sizeof edit, sizeof edit);
        valid = edit_is_valid(edit, &solver->task) && LIST_PUSH(heap, &plan.edits, edit);
    }
    size_t plan_size = plan.edits.count * sizeof(Edit);
    spl_bytes solution = {data.data + plan_size, data.size - plan_size};
    if (valid) keep_if_shorter(solver, solution, news.steps, &plan);
    plan_free(&plan, heap);
    return valid;
}

static void import_best(spl_run *run, void *state, spl_bytes data) {
    MineSolver *solver = state;
    News news = {.island = SPL_MAX_ISLANDS};
    if (data.size >= sizeof news) memcpy(&news, data.data, sizeof news);
    bool valid = news.island < run->pacing.islands;
    if (valid) solver->trials[news.island] = news.trials;
    if (valid && news.steps > 0) {
        spl_bytes rest = {data.data + sizeof news, data.size - sizeof news};
        valid = import_plan_and_solution(solver, news, rest);
    }
    if (!valid) run_refuse_import(run);
}

const Command mine_solve_command = {
    .info = {.name = "mine solve",
             .help = "Finds actions that wrap every cell of a mine.",
             .work_unit = "cell",
             .revision = 4},
    .inputs = (const spl_file_info[]){TASK_INPUT, PURCHASES_INPUT, PLAN_INPUT, {.name = NULL}},
    .outputs = (const spl_file_info[]){SOLUTION_FILE("The solution."), {.name = NULL}},
    .options = options,
    .queries = mine_solve_queries,
    .events =
        (const spl_event_info[]){[MINE_SOLVE_EVENT_TARGET] = {"target", {NULL, "steps", "left"}},
                                 [MINE_SOLVE_EVENT_BEST] = {"best", {NULL, "steps"}},
                                 {.name = NULL}},
    .searches = true,
    .round = 5 << 17,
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
