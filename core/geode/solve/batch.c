#include "geode/solve/batch.h"

enum {
    STEPS_IN_A_TURN = 1024,
    MOST_LARGE_SEATS = 4, /* for searches that store their nodes */
};

static void keep_answer(GeodeBatch *batch, const GeodeSeat *seat) {
    batch->answers[seat->index] = geode_search_answer(&seat->search, batch->exact);
}

void geode_batch_keep_answers(GeodeBatch *batch) {
    for (size_t i = 0; i < batch->seat_count; i++) keep_answer(batch, batch->seats[i]);
}

static bool has_waiting(const GeodeBatch *batch) {
    return batch->next_to_begin < batch->blueprints.count;
}

static void begin_next(const spl_run *run, GeodeBatch *batch, GeodeSeat *seat) {
    seat->index = batch->next_to_begin;
    batch->next_to_begin += run->pacing.islands;
    geode_search_begin(&seat->search, &batch->blueprints.items[seat->index], batch->minutes,
                       batch->method);
}

static GeodeSeat *new_seat(spl_run *run) {
    GeodeSeat *seat = HEAP_NEW(&run->heap, GeodeSeat, 1);
    if (seat) geode_search_attach(&seat->search, &run->heap);
    return seat;
}

/* Gives the seat in turn to the next blueprint, or takes it away. */
static void vacate(spl_run *run, GeodeBatch *batch) {
    GeodeSeat **seat = &batch->seats[batch->turn];
    if (has_waiting(batch)) {
        GeodeSeat *free_seat = *seat == &batch->first ? new_seat(run) : *seat;
        if (free_seat) begin_next(run, batch, *seat = free_seat);
    } else {
        *seat = batch->seats[--batch->seat_count];
        if (batch->turn == batch->seat_count) batch->turn = 0;
    }
}

/* Moves on until there is a step to take. */
static void pass_finished(spl_run *run, GeodeBatch *batch) {
    while (batch->seat_count > 0 && !run_failed(run)) {
        const GeodeSeat *seat = batch->seats[batch->turn];
        if (!seat->search.answer.complete) return;
        keep_answer(batch, seat);
        if (run->pacing.islands > 1 && !LIST_PUSH(&run->heap, &batch->unexported, seat->index)) {
            return;
        }
        run_trace(run, GEODE_EVENT_DONE, 0, (int32_t)seat->search.problem.blueprint.id,
                  seat->search.answer.geodes);
        batch->finished++;
        batch->steps_in_turn = 0;
        vacate(run, batch);
    }
    if (!run_failed(run)) run_end(run, batch->exact ? "proved" : "finished");
}

static void end_turn(spl_run *run, GeodeBatch *batch) {
    bool is_large = batch->method.width > 0 || batch->method.rules & RULE_BIT(RULE_MEMO);
    size_t count = batch->seat_count;
    batch->steps_in_turn = 0;
    if (!has_waiting(batch) || count == (is_large ? MOST_LARGE_SEATS : GEODE_MOST_SEATS)) {
        batch->turn = batch->turn + 1 < count ? batch->turn + 1 : 0;
        return;
    }
    GeodeSeat *seat = new_seat(run);
    if (!seat) return;
    batch->turn = batch->seat_count++;
    batch->seats[batch->turn] = seat;
    begin_next(run, batch, seat);
}

void geode_batch_begin(spl_run *run, GeodeBatch *batch) {
    GeodeSearch *search = &batch->first.search;
    geode_search_attach(search, &run->heap);
    search->watch = &batch->watch;
    if (run->memory.config.watched) batch->watch.subtrees = geode_subtrees_create(&run->kept);
    /* A memo need not be rolled back, which keeps checkpoints small. */
    search->memo = HEAP_NEW(&run->kept, GeodeMemo, 1);
    if (run_failed(run)) return;
    search->memo->heap = &run->kept;

    batch->next_to_begin = run->memory.config.island;
    if (!has_waiting(batch)) {
        geode_search_begin(search, batch->blueprints.items, batch->minutes, batch->method);
    } else {
        batch->seats[batch->seat_count++] = &batch->first;
        begin_next(run, batch, &batch->first);
    }
    pass_finished(run, batch);
}

static void trace_last(spl_run *run, const GeodeSearch *search) {
    const GeodeNode *node = search->last;
    if (node->cut != NOT_CUT) {
        run_trace(run, GEODE_EVENT_CUT, node->move, node->minute, node->cut);
    } else if (search->last_improved) {
        run_trace(run, GEODE_EVENT_BEST, node->move, node->minute, node->geodes);
    } else {
        run_trace(run, GEODE_EVENT_NODE, node->move, node->minute,
                  node->bound == NO_BOUND ? -1 : node->bound);
    }
}

void geode_batch_advance(spl_run *run, void *state) {
    GeodeBatch *batch = state;
    while (run_has_work(run)) {
        GeodeSearch *search = &batch->seats[batch->turn]->search;
        uint64_t before = search->answer.steps;
        bool ended = geode_search_work(search, run,
                                       run->tracing ? 1 : STEPS_IN_A_TURN - batch->steps_in_turn);
        if (run_failed(run)) return;
        if (run->tracing) trace_last(run, search);
        batch->steps_in_turn += search->answer.steps - before;
        if (!ended && batch->steps_in_turn == STEPS_IN_A_TURN) end_turn(run, batch);
        pass_finished(run, batch);
    }
}
