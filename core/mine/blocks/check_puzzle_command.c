#include "base/frame.h"
#include "mine/blocks/puzzle.h"
#include "mine/draw/made.h"

typedef struct {
    Puzzle puzzle;
    Task task;
    PuzzleVerdict verdict;
    spl_error malformed; /* a file that cannot be read is a verdict here, not an error */
} PuzzleCheck;

static Source input_of(spl_run *run, PuzzleCheck *check, const char *name, bool lenient) {
    Source source = run_input(run, name);
    if (lenient) source_tidy(&source, &run->kept);
    source.error = &check->malformed;
    return source;
}

static void start(spl_run *run, void *state) {
    PuzzleCheck *check = state;
    bool lenient = run_integer(run, "lenient");
    Source puzzle = input_of(run, check, "puzzle", lenient);
    Source task = input_of(run, check, "task", lenient);
    if (!run_failed(run) && puzzle_read(&puzzle, lenient, &run->kept, &check->puzzle) &&
        task_read(&task, lenient, &run->kept, &check->task)) {
        puzzle_judge(&check->puzzle, &check->task, &run->kept, &check->verdict);
    } else if (check->malformed.kind == SPL_ERROR_LIMIT) {
        /* A file past a limit may well be valid, so it gets no verdict. */
        run->error = check->malformed;
    } else if (!run_failed(run)) {
        puzzle_judge_malformed(&check->malformed, &run->kept, &check->verdict);
    }
    run->course.invalid = !puzzle_is_met(&check->verdict);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const PuzzleCheck *check = state;
    puzzle_put_verdict(&check->verdict, json);
    json_put_fault(json, "fault", &check->malformed);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    const PuzzleCheck *check = state;
    const spl_error *fault = &check->malformed;
    if (error_failed(fault)) {
        buffer_format(out, "Invalid: %s:%u:%u: %s.\n", fault->label, (unsigned)fault->line,
                      (unsigned)fault->column, fault->message);
        return;
    }
    buffer_text(out, run->course.invalid ? "Invalid: the map does not answer the puzzle.\n"
                                         : "Valid: the map meets every condition.\n");
    puzzle_list_findings(&check->verdict, out);
}

/* There is nothing to draw if a file was malformed, so a query fails with that fault. */
static bool can_draw(spl_run *run, const PuzzleCheck *check) {
    if (error_failed(&check->malformed)) run->error = check->malformed;
    return !run_failed(run);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const PuzzleCheck *check = state;
    if (!can_draw(run, check)) return;
    Buffer sentence = {.heap = &run->kept};
    if (puzzle_is_met(&check->verdict)) buffer_text(&sentence, "The map meets every condition.");
    else buffer_format(&sentence, "The map fails: %s.", check->verdict.reason.data);
    Counter counters[] = {{"Vertices", check->task.polygons.items[0].count},
                          {"Area", check->task.free_count}};
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    made_put_places(&check->task, json);
    puzzle_put_points(&check->puzzle, &check->task, json);
    json_end_object(json);
}

static void answer_cells(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const PuzzleCheck *check = state;
    if (can_draw(run, check)) buffer_append(json->out, check->task.free, task_size(&check->task));
}

const Command mine_check_puzzle_command = {
    .info = {.name = "mine check-puzzle",
             .help = "Says whether a map meets a block puzzle's conditions, and which it fails.",
             .revision = 1},
    .inputs =
        (const spl_file_info[]){
            PUZZLE_INPUT,
            {.name = "task", .label = "Map", .help = "The map to check.", .extension = ".desc"},
            {.name = NULL}},
    .options = (const spl_option[]){LENIENT_OPTION, {.name = NULL}},
    .queries =
        (const Query[]){FRAME_QUERY(answer_frame), CELLS_QUERY(answer_cells), {.answer = NULL}},
    .state_size = sizeof(PuzzleCheck),
    .start = start,
    .report = report,
    .summarise = summarise,
};
