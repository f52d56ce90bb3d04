/* What can be asked of `mine solve`. An algorithm that has no plans or stages answers with none. */
#include "mine/best/stages.h"
#include "mine/solver.h"

static bool spread_best_plan(spl_run *run, const MineSolver *solver, Sheet *sheet) {
    if (!solver->sheet) return false;
    *sheet = (Sheet){.board = solver->sheet->board, .ingredients = solver->sheet->ingredients};
    return sheet_load(sheet, &solver->best_plan, &run->kept);
}

static void answer_plan(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const MineSolver *solver = state;
    Sheet sheet = {.board = NULL};
    if (spread_best_plan(run, solver, &sheet)) {
        plan_write(&sheet, solver->best_plan.seed, &run->kept, json->out);
    }
    sheet_free(&sheet, &run->kept);
}

static void answer_plan_cells(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const MineSolver *solver = state;
    const Task *task = &solver->task;
    Sheet sheet = {.board = NULL};
    char *out = NULL;
    if (spread_best_plan(run, solver, &sheet)) out = buffer_extend(json->out, 2 * task_size(task));
    for (Point cell = {0, 0}; out && cell.y < task->height; cell.y++) {
        for (cell.x = 0; cell.x < task->width; cell.x++) {
            *out++ = (char)sheet_get(&sheet, place_of(cell), EDIT_NOISE);
            *out++ = (char)sheet_get(&sheet, place_of(cell), EDIT_BIAS);
        }
    }
    sheet_free(&sheet, &run->kept);
}

static void answer_race(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const MineSolver *solver = state;
    json_begin_object(json, NULL);
    json_put_count(json, "work", run->course.work);
    json_put_count_if(json, "best", solver->best_steps > 0, solver->best_steps);
    race_write(solver->race ? solver->race : &(Race){.field = 1}, json);
    json_end_object(json);
}

static void answer_stages(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const MineSolver *solver = state;
    json_begin_object(json, NULL);
    json_put_count(json, "work", run->course.work);
    json_put_count(json, "trials", solver->trials[run->memory.config.island]);
    if (solver->stages) stages_write(solver->stages, json);
    json_end_object(json);
}

static void answer_routes(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run;
    (void)argument;
    const MineSolver *solver = state;
    if (solver->stages) stages_write_routes(solver->stages, json->out);
}

const Query mine_solve_queries[] = {
    {{"plan", "The best plan, as a .plan file.", true}, answer_plan},
    {{"plan-cells",
      "The best plan's noise and bias + 1, two bytes a cell, in rows from the bottom.", true},
     answer_plan_cells},
    {{"race", "How each of this island's plans has fared.", false}, answer_race},
    {{"stages", "What each stage of best has reached on this island.", false}, answer_stages},
    {{"routes",
      "The workers' routes after each stage, six bytes a point: x and y in 16 bits, the stage, "
      "and how it is reached (0 born, 1 on foot, 2 wheels, 3 drill, 4 jump).",
      true},
     answer_routes},
    {.answer = NULL},
};
