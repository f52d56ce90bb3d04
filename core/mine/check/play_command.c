/* Playing by hand: one list of moves, which the workers take in turn. */
#include "mine/check/check_watch.h"
#include "mine/check/verdict.h"

enum { MOST_OFFERS = 256 };

typedef struct {
    MineCheck check; /* first, for the queries; its solution is empty */
    Solution moves;
    Scanner cursor;
    LIST(Buffer) lists;
    LIST(Action) legal; /* in the kept heap, so that trying an action leaves it alone */
} MinePlay;

static void end_if_played(spl_run *run, MinePlay *play) {
    MineChecker *checker = &play->check.checker;
    if (checker->unwrapped == 0) checker->verdict = MINE_VALID;
    if (scan_at_end(&play->cursor)) run_end(run, "finished");
    else if (checker->verdict == MINE_VALID) {
        source_fail(&play->moves.source, play->cursor.at, "the mine is wrapped before this move");
    }
}

static void start(spl_run *run, void *state) {
    MinePlay *play = state;
    MineCheck *check = &play->check;
    Source task;
    Source moves;
    Source purchases;
    Stock stock;
    if (!run_tidy_input(run, "task", &task) || !run_tidy_input(run, "moves", &moves) ||
        !run_tidy_input(run, "buy", &purchases) ||
        !task_read(&task, true, &run->kept, &check->task) ||
        !solution_read(&moves, true, &play->moves) || !purchases_read(&purchases, true, &stock)) {
        return;
    }
    play->cursor = solution_first_list(&play->moves);
    if (play->cursor.end < play->moves.to) {
        source_fail(&moves, play->cursor.end, "moves have no '#': the workers take them in turn");
        return;
    }
    check->solution.source.text = "";
    if (!mine_checker_start(&check->checker, &run->heap, &check->task, &check->solution, stock))
        return;
    check->checker.verdict = MINE_PLAYING;
    check->checker.traced = run;
    end_if_played(run, play);
}

static void advance(spl_run *run, void *state) {
    MinePlay *play = state;
    MineChecker *checker = &play->check.checker;
    while (run_has_work(run)) {
        run->course.work++;
        size_t worker = checker->next_worker;
        Action action = solution_next_action(&play->cursor);
        if (worker == play->lists.count &&
            !LIST_PUSH(&run->heap, &play->lists, (Buffer){.heap = &run->heap}))
            return;
        mine_append_action(action, &play->lists.items[worker]);
        if (!mine_checker_turn(checker, action)) return;
        if (checker->broken_rule) {
            Buffer reason = {.heap = &run->heap};
            mine_explain_verdict(checker, &reason);
            source_fail(&play->moves.source, action.at, "%s", buffer_bytes(&reason).data);
            return;
        }
        end_if_played(run, play);
    }
}

/* The checker tries the action, and is put back. */
static void offer_if_legal(spl_run *run, MinePlay *play, const HeapImage *before, Action action) {
    for (size_t i = 0; i < play->legal.count; i++) {
        Action offered = play->legal.items[i];
        if (offered.letter == action.letter && point_equals(offered.point, action.point)) return;
    }
    if (play->legal.count == MOST_OFFERS) return;
    bool legal =
        mine_checker_turn(&play->check.checker, action) && !play->check.checker.broken_rule;
    MinePlay after = *play;
    heap_restore(&run->heap, before);
    play->legal = after.legal;
    if (legal) (void)LIST_PUSH(&run->kept, &play->legal, action);
}

/* Places that lengthen the line across the worker's front come first, the nearer end first. */
static void offer_arms(spl_run *run, MinePlay *play, const HeapImage *before) {
    static const Point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const MineChecker *checker = &play->check.checker;
    Worker worker = checker->workers.items[checker->next_worker];
    Point ahead = sides[worker.facing];
    for (int32_t i = 0; i < 2 * (int32_t)worker.arms.count && i < MOST_OFFERS; i++) {
        int32_t across = (i / 2 + 2) * (i % 2 ? -1 : 1);
        Point place = {ahead.x - across * ahead.y, ahead.y + across * ahead.x};
        offer_if_legal(run, play, before, (Action){.letter = 'B', .point = place});
    }
    for (size_t i = 0; i < 4 * (worker.arms.count + 1) && i < (size_t)4 * MOST_OFFERS; i++) {
        Point part = i < 4 ? (Point){0, 0} : worker.arms.items[i / 4 - 1];
        offer_if_legal(run, play, before,
                       (Action){.letter = 'B', .point = point_plus(part, sides[i % 4])});
    }
}

static void list_legal(spl_run *run, MinePlay *play) {
    const MineChecker *checker = &play->check.checker;
    play->check.checker.traced = NULL;
    HeapImage *before = heap_save(&run->heap, &run->kept);
    if (!before) return;
    for (const char *letter = "WASDQEZFLRC"; *letter; letter++) {
        offer_if_legal(run, play, before, (Action){.letter = *letter});
    }
    for (size_t i = 0; i < checker->beacons.count && i < MOST_OFFERS; i++) {
        offer_if_legal(run, play, before,
                       (Action){.letter = 'T', .point = checker->beacons.items[i]});
    }
    offer_arms(run, play, before);
    heap_forget(before, &run->kept);
}

static void finish(spl_run *run, void *state) {
    MinePlay *play = state;
    const MineChecker *checker = &play->check.checker;
    Buffer solution = {.heap = &run->kept};
    for (size_t i = 0; i < play->lists.count; i++) {
        if (i > 0) buffer_char(&solution, '#');
        buffer_append(&solution, play->lists.items[i].data, play->lists.items[i].size);
    }
    if (checker->verdict != MINE_VALID) list_legal(run, play);
    else if (run_failed(run) || !mine_verify(run, checker->task, checker->purchases,
                                             buffer_bytes(&solution), checker->time))
        return;
    run_add_output(run, "solution", NULL, &solution);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const MinePlay *play = state;
    const MineChecker *checker = &play->check.checker;
    json_put_bool(json, "done", checker->verdict == MINE_VALID);
    json_put_count(json, "steps", checker->time);
    json_put_count(json, "unwrapped", checker->unwrapped);
    json_put_count(json, "worker", checker->next_worker);
    json_begin_array(json, "legal");
    Buffer text = {.heap = json->out->heap};
    for (size_t i = 0; i < play->legal.count; i++) {
        buffer_reset(&text);
        mine_append_action(play->legal.items[i], &text);
        json_put_bytes(json, NULL, buffer_bytes(&text));
    }
    buffer_free(&text);
    json_end_array(json);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const MinePlay *play = state;
    const MineChecker *checker = &play->check.checker;
    buffer_text(out, checker->verdict == MINE_VALID ? "Wrapped in " : "After ");
    buffer_count(out, checker->time, "step");
    if (checker->verdict != MINE_VALID) {
        Point at = checker->workers.items[checker->next_worker].position;
        buffer_text(out, ", with ");
        buffer_count(out, checker->unwrapped, "cell");
        buffer_format(out, " left, worker %zu at (%d,%d) can do", checker->next_worker, at.x, at.y);
    }
    for (size_t i = 0; i < play->legal.count; i++) {
        buffer_char(out, ' ');
        mine_append_action(play->legal.items[i], out);
    }
    buffer_text(out, ".\n");
}

const Command mine_play_command = {
    .info = {.name = "mine play",
             .help = "Plays moves made by hand, and gives the legal next ones.",
             .work_unit = "turn",
             .revision = 1},
    .inputs =
        (const spl_file_info[]){TASK_INPUT,
                                {.name = "moves",
                                 .label = "Moves",
                                 .help = "The actions so far, which the workers take in turn.",
                                 .extension = ".moves"},
                                PURCHASES_INPUT,
                                {.name = NULL}},
    .outputs = (const spl_file_info[]){{.name = "solution",
                                        .label = "Solution",
                                        .help = "The moves as a solution.",
                                        .extension = ".sol",
                                        .optional = true},
                                       {.name = NULL}},
    .queries = mine_play_queries,
    .events = mine_check_events,
    .round = 1 << 13,
    .state_size = sizeof(MinePlay),
    .start = start,
    .advance = advance,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
