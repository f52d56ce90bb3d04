#include "mine/check/check_watch.h"

#include "base/frame.h"
#include "mine/check/history.h"
#include "mine/check/narrate.h"

/* There is nothing to watch if a file was malformed, so a query fails with that fault. */
static const MineChecker *checker_of(spl_run *run, const MineCheck *check) {
    if (!error_failed(&check->malformed)) return &check->checker;
    run->error = check->malformed;
    return NULL;
}

static uint32_t steps_left(const MineChecker *checker, uint32_t until) {
    return until > checker->time ? until - checker->time : 0;
}

static void write_worker(const MineChecker *checker, const Worker *worker, Json *json) {
    json_begin_object(json, NULL);
    json_put_pair(json, "at", worker->position.x, worker->position.y);
    json_put_int(json, "facing", worker->facing);
    json_put_count(json, "wheels", steps_left(checker, worker->wheels_until));
    json_put_count(json, "drill", steps_left(checker, worker->drill_until));
    json_begin_array(json, "arms");
    for (size_t i = 0; i < worker->arms.count; i++) {
        Point arm = worker->arms.items[i];
        json_begin_object(json, NULL);
        json_put_pair(json, "offset", arm.x, arm.y);
        json_put_bool(json, "reaches", mine_arm_reaches(checker, worker, arm));
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void write_items(const MineChecker *checker, Json *json) {
    const Task *task = checker->task;
    json_begin_array(json, "items");
    for (size_t i = 0; i < task->items.count; i++) {
        const Item *item = &task->items.items[i];
        if (checker->cells[task_index(task, item->spot.point)] >> CELL_ITEM_SHIFT == 0) continue;
        json_begin_object(json, NULL);
        json_put_bytes(json, "letter", (spl_bytes){&mine_item_letters[item->kind], 1});
        json_put_pair(json, "at", item->spot.point.x, item->spot.point.y);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "beacons");
    for (size_t i = 0; i < checker->beacons.count; i++) {
        json_put_pair(json, NULL, checker->beacons.items[i].x, checker->beacons.items[i].y);
    }
    json_end_array(json);
    json_begin_object(json, "stock");
    for (ItemKind kind = ITEM_ARM; kind < BOOSTER_COUNT; kind++) {
        json_put_count(json, (char[]){mine_item_letters[kind], '\0'}, checker->stock.counts[kind]);
    }
    json_end_object(json);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    static const char *const verdicts[] = {NULL, "valid", "illegal-action", "cells-missed"};
    (void)argument;
    const MineChecker *checker = checker_of(run, state);
    if (!checker) return;
    Buffer sentence = {.heap = &run->kept};
    mine_narrate(checker, &sentence);
    Counter counters[] = {
        {"Cells wrapped", checker->task->free_count - checker->unwrapped},
        {"Cells left", checker->unwrapped},
        {"Workers", checker->workers.count},
    };
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    json_put_int(json, "width", checker->task->width);
    json_put_int(json, "height", checker->task->height);
    json_put_text(json, "verdict", verdicts[checker->verdict]);
    json_put_count_if(json, "faulty_worker", checker->verdict == MINE_ILLEGAL_ACTION,
                      checker->faulty_worker);
    json_put_count(json, "next_worker", checker->next_worker);
    json_begin_array(json, "workers");
    for (size_t i = 0; i < checker->workers.count; i++) {
        write_worker(checker, &checker->workers.items[i], json);
    }
    json_end_array(json);
    write_items(checker, json);
    json_end_object(json);
}

static void answer_cells(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const MineChecker *checker = checker_of(run, state);
    if (checker) buffer_append(json->out, checker->cells, task_size(checker->task));
}

static void answer_history(spl_run *run, const MineCheck *check, HistoryPart part, Json *json) {
    const MineChecker *checker = checker_of(run, check);
    if (checker) mine_write_history(checker, part, json);
}

static void answer_wrap_times(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    answer_history(run, state, HISTORY_WRAP_TIMES, json);
}

static void answer_waste(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    answer_history(run, state, HISTORY_WASTE, json);
}

static void answer_lanes(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    answer_history(run, state, HISTORY_LANES, json);
}

#define CELLS_QUERY                                                                                \
    {                                                                                              \
        {"cells", "A byte a cell, from the bottom row: free 1, wrapped 2, drilled 4, beacon 8.",   \
         true},                                                                                    \
            answer_cells                                                                           \
    }

const Query mine_play_queries[] = {FRAME_QUERY(answer_frame), CELLS_QUERY, {.answer = NULL}};

const Query mine_check_queries[] = {
    FRAME_QUERY(answer_frame),
    CELLS_QUERY,
    {{"wrap-times", "Four bytes a cell: the step of the whole solution that wraps it, or 0.", true},
     answer_wrap_times},
    {{"waste",
      "Four bytes a cell: how many turns of the whole solution end there and wrap nothing.", true},
     answer_waste},
    {{"lanes",
      "For each worker of the whole solution: when it wraps, wastes turns and uses boosters.",
      false},
     answer_lanes},
    {.answer = NULL},
};

const spl_event_info mine_check_events[] = {
    [MINE_EVENT_MOVE] = {"move", {"worker", "x", "y"}},
    [MINE_EVENT_WRAP] = {"wrap", {"worker", "x", "y"}},
    [MINE_EVENT_ACT] = {"act", {"worker", "letter"}},
    [MINE_EVENT_COLLECT] = {"collect", {"worker", "booster"}},
    {.name = NULL},
};
