#include "mine/check/check_watch.h"
#include "mine/check/verdict.h"

static Source input_of(spl_run *run, MineCheck *check, const char *name, bool lenient) {
    Source source = run_input(run, name);
    if (lenient) source_tidy(&source, &run->kept);
    source.error = &check->malformed;
    return source;
}

static bool is_judged(const MineCheck *check) {
    return check->checker.verdict != MINE_PLAYING || error_failed(&check->malformed);
}

static void end_if_judged(spl_run *run, const MineCheck *check) {
    if (!is_judged(check)) return;
    run->course.invalid = check->checker.verdict != MINE_VALID;
    run_answered(run);
    run_end(run, "finished");
}

static void start(spl_run *run, void *state) {
    MineCheck *check = state;
    bool lenient = run_integer(run, "lenient");
    Source task = input_of(run, check, "task", lenient);
    Source solution = input_of(run, check, "solution", lenient);
    Source purchases = input_of(run, check, "buy", lenient);
    Stock stock;
    if (!run_failed(run) && task_read(&task, lenient, &run->kept, &check->task) &&
        solution_read(&solution, lenient, &check->solution) &&
        purchases_read(&purchases, lenient, &stock)) {
        mine_checker_start(&check->checker, &run->heap, &check->task, &check->solution, stock);
        check->checker.traced = run;
    }
    /* A file past a limit may well be valid, so it gets no verdict. */
    if (check->malformed.kind == SPL_ERROR_LIMIT) run->error = check->malformed;
    run->course.unanswered = true;
    end_if_judged(run, check);
}

static void advance(spl_run *run, void *state) {
    MineCheck *check = state;
    while (run_has_work(run)) {
        run->course.work++;
        mine_checker_step(&check->checker);
        end_if_judged(run, check);
    }
}

static double fraction(const void *state) {
    const MineCheck *check = state;
    if (error_failed(&check->malformed)) return 1;
    return 1 - (double)check->checker.unwrapped / check->task.free_count;
}

/* The fault's place in a file, if it has one, with the reason as its message. */
static spl_error fault_of(const MineCheck *check, Heap *heap) {
    if (error_failed(&check->malformed)) return check->malformed;
    const MineChecker *checker = &check->checker;
    spl_error fault = {.kind = SPL_OK};
    Buffer reason = {.heap = heap};
    mine_explain_verdict(checker, &reason);
    if (checker->verdict == MINE_ILLEGAL_ACTION) {
        Source source = check->solution.source;
        source.error = &fault;
        source_fail(&source, checker->workers.items[checker->faulty_worker].action.at, "%s",
                    buffer_bytes(&reason).data);
    } else {
        error_set(&fault, SPL_ERROR_INPUT, "%s", buffer_bytes(&reason).data);
    }
    buffer_free(&reason);
    return fault;
}

static void append_reason(const MineCheck *check, const spl_error *fault, Buffer *out) {
    if (error_failed(&check->malformed)) {
        buffer_format(out, "%s, line %u, column %u: ", fault->input, (unsigned)fault->line,
                      (unsigned)fault->column);
    }
    buffer_text(out, fault->message);
}

static void report(const spl_run *run, const void *state, Json *json) {
    const MineCheck *check = state;
    bool valid = check->checker.verdict == MINE_VALID;
    if (is_judged(check)) json_put_bool(json, "valid", valid);
    else json_put_null(json, "valid");
    json_put_count_if(json, "steps", valid, check->checker.time);
    if (!run->course.invalid) {
        json_put_null(json, "reason");
        json_put_null(json, "fault");
        return;
    }
    spl_error fault = fault_of(check, json->out->heap);
    Buffer reason = {.heap = json->out->heap};
    append_reason(check, &fault, &reason);
    json_put_bytes(json, "reason", buffer_bytes(&reason));
    buffer_free(&reason);

    bool illegal = check->checker.verdict == MINE_ILLEGAL_ACTION;
    json_begin_object(json, "fault");
    json_put_error(json, &fault);
    json_put_count_if(json, "step", !error_failed(&check->malformed), check->checker.time);
    json_put_count_if(json, "worker", illegal, check->checker.faulty_worker);
    json_put_count_if(json, "unwrapped", check->checker.verdict == MINE_CELLS_MISSED,
                      check->checker.unwrapped);
    json_end_object(json);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    const MineCheck *check = state;
    if (run->course.invalid) {
        spl_error fault = fault_of(check, out->heap);
        buffer_text(out, "Invalid: ");
        if (fault.line > 0) {
            buffer_format(out, "%s:%u:%u: ", fault.label, (unsigned)fault.line,
                          (unsigned)fault.column);
        }
        buffer_format(out, "%s.\n", fault.message);
    } else if (is_judged(check)) {
        buffer_text(out, "Valid in ");
        buffer_count(out, check->checker.time, "step");
        buffer_text(out, ".\n");
    }
}

const Command mine_check_command = {
    .info = {.name = "mine check",
             .help = "Plays a solution by the contest's rules, and says whether it is valid.",
             .work_unit = "step",
             .revision = 1},
    .inputs =
        (const spl_file_info[]){
            TASK_INPUT, SOLUTION_FILE("The actions to check."), PURCHASES_INPUT, {.name = NULL}},
    .options = (const spl_option[]){LENIENT_OPTION, {.name = NULL}},
    .queries = mine_check_queries,
    .events = mine_check_events,
    .round = 1 << 13,
    .state_size = sizeof(MineCheck),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .report = report,
    .summarise = summarise,
};
