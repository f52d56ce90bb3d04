#include "mine/check/verdict.h"

void mine_append_action(Action action, Buffer *out) {
    buffer_char(out, action.letter);
    if (action.letter == 'B' || action.letter == 'T') {
        buffer_format(out, "(%d,%d)", action.point.x, action.point.y);
    }
}

void mine_explain_verdict(const MineChecker *checker, Buffer *out) {
    if (checker->verdict == MINE_ILLEGAL_ACTION) {
        const Worker *worker = &checker->workers.items[checker->faulty_worker];
        buffer_format(out, "in step %u, worker %zu at (%d,%d) cannot do ", (unsigned)checker->time,
                      checker->faulty_worker, worker->position.x, worker->position.y);
        mine_append_action(worker->action, out);
        buffer_format(out, ": %s", checker->broken_rule);
        return;
    }
    size_t first = 0;
    while ((checker->cells[first] & (CELL_FREE | CELL_WRAPPED)) != CELL_FREE) first++;
    size_t width = (size_t)checker->task->width;
    buffer_text(out, "the actions run out with ");
    buffer_count(out, checker->unwrapped, "cell");
    buffer_format(out, " left unwrapped, %sat (%zu,%zu)",
                  checker->unwrapped > 1 ? "the first " : "", first % width, first / width);
}

bool mine_verify(spl_run *run, const Task *task, Stock purchases, spl_bytes answer,
                 uint32_t steps) {
    spl_error malformed = {.kind = SPL_OK};
    Source source = {.text = answer.data, .size = answer.size, .error = &malformed};
    Solution solution;
    if (!solution_read(&source, false, &solution)) {
        spl_error_kind kind =
            malformed.kind == SPL_ERROR_LIMIT ? SPL_ERROR_LIMIT : SPL_ERROR_INTERNAL;
        return error_set(&run->error, kind, "the checker refused the answer: %s",
                         malformed.message);
    }
    Heap scratch = {.memory = &run->memory};
    MineChecker checker;
    bool played = mine_checker_start(&checker, &scratch, task, &solution, purchases);
    while (played && checker.verdict == MINE_PLAYING) played = mine_checker_step(&checker);
    if (played && (checker.verdict != MINE_VALID || checker.time != steps)) {
        Buffer reason = {.heap = &scratch};
        if (checker.verdict != MINE_VALID) mine_explain_verdict(&checker, &reason);
        else buffer_format(&reason, "it takes %u steps, not %u", checker.time, steps);
        error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused the answer: %s",
                  buffer_bytes(&reason).data);
    }
    heap_clear(&scratch);
    return !run_failed(run);
}
