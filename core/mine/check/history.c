#include "mine/check/history.h"

enum { MOST_LANES = 64, MOST_SPANS = 256, MOST_USES = 64 };

typedef struct {
    uint32_t step;
    char letter;
} BoosterUse;

typedef struct {
    uint32_t first_step; /* 0 if it never acts */
    uint32_t last_step;
    uint32_t wrapped;
    uint32_t turns[2][MOST_SPANS]; /* useful, then wasted */
    uint32_t use_count;
    BoosterUse uses[MOST_USES];
} Lane;

typedef struct {
    uint32_t *waste;
    uint64_t wasted;
    uint32_t span; /* steps to a span; it doubles as the solution goes on */
    Lane lanes[MOST_LANES];
} History;

static void widen_spans(History *history) {
    history->span *= 2;
    for (size_t row = 0; row < (size_t)2 * MOST_LANES; row++) {
        uint32_t *turns = history->lanes[row / 2].turns[row % 2];
        for (size_t i = 0; i < MOST_SPANS; i++) {
            turns[i] = i < MOST_SPANS / 2 ? turns[2 * i] + turns[2 * i + 1] : 0;
        }
    }
}

/* A turn is wasted if it neither wraps nor uses a booster. */
static void note_step(History *history, const MineChecker *checker) {
    if (checker->time > history->span * MOST_SPANS) widen_spans(history);
    for (size_t i = 0; i < checker->turns_in_step; i++) {
        const Worker *worker = &checker->workers.items[i];
        char letter = worker->action.letter;
        bool uses = letter && item_of_letter(letter) < BOOSTER_COUNT;
        bool wasted = letter && !uses && worker->cells_wrapped == 0;
        history->wasted += wasted;
        history->waste[task_index(checker->task, worker->position)] += wasted;
        if (i >= MOST_LANES) continue;
        Lane *lane = &history->lanes[i];
        lane->wrapped += worker->cells_wrapped;
        if (!letter) continue;
        if (lane->first_step == 0) lane->first_step = checker->time;
        lane->last_step = checker->time;
        lane->turns[wasted][(checker->time - 1) / history->span]++;
        if ((uses || letter == 'T') && lane->use_count < MOST_USES) {
            lane->uses[lane->use_count++] = (BoosterUse){checker->time, letter};
        }
    }
}

static void write_lane(const Lane *lane, uint32_t span_count, Json *json) {
    json_begin_object(json, NULL);
    json_put_count_if(json, "first_step", lane->first_step > 0, lane->first_step);
    json_put_count_if(json, "last_step", lane->first_step > 0, lane->last_step);
    json_put_count(json, "wrapped", lane->wrapped);
    for (int wasted = 0; wasted < 2; wasted++) {
        json_begin_array(json, wasted ? "wasted" : "useful");
        for (uint32_t i = 0; i < span_count; i++)
            json_put_count(json, NULL, lane->turns[wasted][i]);
        json_end_array(json);
    }
    json_begin_array(json, "boosters");
    for (const BoosterUse *use = lane->uses; use < lane->uses + lane->use_count; use++) {
        json_begin_object(json, NULL);
        json_put_count(json, "step", use->step);
        json_put_bytes(json, "letter", (spl_bytes){&use->letter, 1});
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void write_lanes(const History *history, const MineChecker *checker, Json *json) {
    json_begin_object(json, NULL);
    json_put_count(json, "steps", checker->time);
    json_put_count(json, "wasted", history->wasted);
    json_put_count(json, "span", history->span);
    json_put_count(json, "workers", checker->workers.count);
    json_begin_array(json, "lanes");
    for (size_t i = 0; i < checker->workers.count && i < MOST_LANES; i++) {
        write_lane(&history->lanes[i], (checker->time + history->span - 1) / history->span, json);
    }
    json_end_array(json);
    json_end_object(json);
}

void mine_write_history(const MineChecker *playing, HistoryPart part, Json *json) {
    const Task *task = playing->task;
    Heap scratch = {.memory = playing->heap->memory};
    History *history = HEAP_NEW(&scratch, History, 1);
    uint32_t *waste = HEAP_NEW(&scratch, uint32_t, task_size(task));
    uint32_t *wrap_times = HEAP_NEW(&scratch, uint32_t, task_size(task));
    MineChecker checker;
    if (history && waste && wrap_times &&
        mine_checker_start(&checker, &scratch, task, playing->solution, playing->purchases)) {
        history->waste = waste;
        history->span = 1;
        checker.wrap_times = wrap_times;
        while (checker.verdict == MINE_PLAYING && mine_checker_step(&checker)) {
            note_step(history, &checker);
        }
        if (part == HISTORY_LANES) write_lanes(history, &checker, json);
        else
            buffer_append(json->out, part == HISTORY_WASTE ? waste : wrap_times,
                          task_size(task) * sizeof *waste);
    }
    heap_clear(&scratch);
}
