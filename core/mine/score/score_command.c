#include "base/nested.h"
#include "mine/check/verdict.h"
#include "mine/score/coins.h"
#include "mine/score/scoreboard.h"

/* Reading a task costs about as much as a step for this many of its cells. */
enum { CELLS_PER_STEP = 16 };

typedef struct {
    Scoreboard board; /* first, for scoreboard_report() */
    size_t current;

    /* The task being checked */
    NestedHeap scratch;
    bool playing;
    spl_error malformed; /* a file that cannot be read is its row's verdict, not an error */
    Task task;
    Solution solution;
    MineChecker checker;
} Scoring;

static void start(spl_run *run, void *state) {
    Scoring *scoring = state;
    Scoreboard *board = &scoring->board;
    if (!roster_read(run, &board->roster)) return;
    board->solutions = roster_pair(run, &board->roster, "solutions");
    board->purchases = roster_pair(run, &board->roster, "buy");
    board->rows = HEAP_NEW(&run->heap, ScoreRow, board->roster.entries.count);
    nested_heap_open(&scoring->scratch, run);
    run->course.unanswered = true;
}

static Source prepared(Scoring *scoring, Source source, bool lenient) {
    if (lenient) source_tidy(&source, &scoring->scratch.heap);
    source.error = &scoring->malformed;
    return source;
}

/* Returns whether there is a solution to play. A task is never handed in, so it is read kindly. */
static bool open_row(spl_run *run, Scoring *scoring) {
    const Scoreboard *board = &scoring->board;
    Heap *heap = &scoring->scratch.heap;
    ScoreRow *row = &board->rows[scoring->current];
    bool lenient = run_integer(run, "lenient");
    Source task = prepared(scoring, board->roster.entries.items[scoring->current].task, true);
    Source solution = prepared(scoring, board->solutions[scoring->current], lenient);
    Source purchases = prepared(scoring, board->purchases[scoring->current], lenient);
    if (run_failed(run) || !task_read(&task, true, heap, &scoring->task)) return false;
    row->grid_cells = (uint32_t)task_size(&scoring->task);
    run->course.work += row->grid_cells / CELLS_PER_STEP;
    Stock stock;
    if (!purchases_read(&purchases, lenient, &stock)) return false;
    row->purchases = stock;
    row->cost = purchases_cost(stock);
    return solution.text && solution_read(&solution, lenient, &scoring->solution) &&
           mine_checker_start(&scoring->checker, heap, &scoring->task, &scoring->solution, stock);
}

static void close_row(spl_run *run, Scoring *scoring) {
    const Scoreboard *board = &scoring->board;
    ScoreRow *row = &board->rows[scoring->current];
    const spl_error *fault = &scoring->malformed;
    if (fault->kind == SPL_ERROR_LIMIT && !run_failed(run)) run->error = *fault;
    Buffer reason = {.heap = &run->heap};
    row->standing = board->solutions[scoring->current].text ? STANDING_INVALID : STANDING_MISSING;
    if (error_failed(fault)) {
        buffer_format(&reason, "%s:%u:%u: %s", fault->label, (unsigned)fault->line,
                      (unsigned)fault->column, fault->message);
    } else if (scoring->playing && scoring->checker.verdict == MINE_VALID) {
        row->standing = STANDING_VALID;
        row->steps = scoring->checker.time;
    } else if (scoring->playing) {
        mine_explain_verdict(&scoring->checker, &reason);
    }
    row->reason = reason.data;
    if (row->standing == STANDING_INVALID || error_failed(fault)) run->course.invalid = true;

    heap_clear(&scoring->scratch.heap);
    error_clear(&scoring->malformed);
    scoring->playing = false;
    if (++scoring->current < board->roster.entries.count) return;
    run_answered(run);
    run_end(run, "finished");
}

static void advance(spl_run *run, void *state) {
    Scoring *scoring = state;
    while (run_has_work(run)) {
        run->course.work++;
        if (scoring->playing) mine_checker_step(&scoring->checker);
        else scoring->playing = open_row(run, scoring);
        if (run_failed(run)) return;
        if (!scoring->playing || scoring->checker.verdict != MINE_PLAYING) close_row(run, scoring);
    }
}

static double fraction(const void *state) {
    const Scoring *scoring = state;
    return (double)scoring->current / (double)scoring->board.roster.entries.count;
}

static void finish(spl_run *run, void *state) {
    Buffer table = {.heap = &run->kept};
    scoreboard_write_csv(state, &table);
    if (!run->course.unanswered) run_add_output(run, "table", "scores", &table);
}

const Command mine_score_command = {
    .info = {.name = "mine score",
             .help = "Checks a set of solutions, and scores them as the contest did.",
             .work_unit = "step",
             .revision = 1},
    .inputs = (const spl_file_info[]){TASKS_INPUT,
                                      {.name = "solutions",
                                       .label = "Solutions",
                                       .help = "The solutions, named like their tasks.",
                                       .extension = ".sol",
                                       .many = true},
                                      {.name = "buy",
                                       .label = "Purchases",
                                       .help = "The purchases, named like their tasks.",
                                       .extension = ".buy",
                                       .optional = true,
                                       .many = true},
                                      BEST_INPUT,
                                      {.name = NULL}},
    .outputs = (const spl_file_info[]){{.name = "table",
                                        .label = "Scores",
                                        .help = "The table as CSV.",
                                        .extension = ".csv",
                                        .optional = true},
                                       {.name = NULL}},
    .options = (const spl_option[]){{.name = "lenient",
                                     .label = "Forgive the spelling",
                                     .help = "Accept solutions that the official checker would "
                                             "not: lower case, a BOM, a heading or a code fence.",
                                     .type = SPL_OPTION_FLAG,
                                     .initial = "false"},
                                    {.name = NULL}},
    .round = 1 << 15,
    .state_size = sizeof(Scoring),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = scoreboard_report,
    .summarise = scoreboard_summarise,
};
