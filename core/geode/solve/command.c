#include "geode/checker.h"
#include "geode/settings.h"
#include "geode/solve/batch.h"

#include <string.h>

enum { FIRST_DIVE_STEPS = 2 * GEODE_MAX_MINUTES };

static void start(spl_run *run, void *state) {
    GeodeBatch *batch = state;
    if (!geode_read_blueprints(run, &batch->blueprints)) return;
    batch->count_in_file = batch->blueprints.count;
    if (!geode_select(run, &batch->blueprints) || !geode_read_method(run, &batch->method)) return;
    batch->minutes = (int32_t)run_integer(run, "minutes");
    batch->exact = geode_is_exact(batch->method);
    batch->answers = HEAP_NEW(&run->heap, GeodeAnswer, batch->blueprints.count);
    if (batch->answers) geode_batch_begin(run, batch);
}

static double fraction(const void *state) {
    const GeodeBatch *batch = state;
    if (batch->seat_count == 0) return 1;
    if (batch->finished == 0) return -1;
    double reached = (double)batch->next_to_begin / (double)batch->blueprints.count;
    double ended = (double)batch->finished / (double)(batch->finished + batch->seat_count);
    return reached < 1 ? reached * ended : ended;
}

/* A blueprint that the budget never reached gets a first dive, for a plan and a bound. */
static GeodeAnswer first_dive(spl_run *run, const GeodeBatch *batch, const Blueprint *blueprint) {
    GeodeMethod method = batch->method;
    method.rules &= ~RULE_BIT(RULE_MEMO);
    method.width = 0;
    GeodeSearch search = {.heap = &run->heap};
    geode_search_begin(&search, blueprint, batch->minutes, method);
    geode_search_take(&search, FIRST_DIVE_STEPS);
    GeodeAnswer answer = geode_search_answer(&search, batch->exact);
    answer.complete &= batch->method.width == 0;
    return answer;
}

static void finish(spl_run *run, void *state) {
    GeodeBatch *batch = state;
    geode_batch_keep_answers(batch);
    for (size_t i = 0; i < batch->blueprints.count; i++) {
        const Blueprint *blueprint = &batch->blueprints.items[i];
        GeodeAnswer *answer = &batch->answers[i];
        if (answer->nodes == 0) *answer = first_dive(run, batch, blueprint);
        geode_confirm(blueprint, &answer->plan, batch->minutes, answer->geodes, &run->error);
    }
}

typedef struct {
    uint64_t index;
    GeodeAnswer answer;
} Export;

static void export_one(const GeodeBatch *batch, size_t index, Buffer *out) {
    Export entry = {index, batch->answers[index]};
    buffer_append(out, &entry, sizeof entry);
}

static void export_best(spl_run *run, void *state, Buffer *out) {
    (void)run;
    GeodeBatch *batch = state;
    geode_batch_keep_answers(batch);
    for (size_t i = 0; i < batch->seat_count; i++) {
        export_one(batch, batch->seats[i]->index, out);
    }
    while (batch->unexported.count > 0) {
        export_one(batch, batch->unexported.items[--batch->unexported.count], out);
    }
}

static void import_best(spl_run *run, void *state, spl_bytes data) {
    GeodeBatch *batch = state;
    for (size_t at = 0; at < data.size; at += sizeof(Export)) {
        Export entry = {.index = UINT64_MAX};
        if (data.size - at >= sizeof entry) memcpy(&entry, data.data + at, sizeof entry);
        if (entry.index >= batch->blueprints.count || entry.answer.plan.count > GEODE_MAX_MINUTES) {
            run_refuse_import(run);
            return;
        }
        batch->answers[entry.index] = entry.answer;
    }
}

const Command geode_solve_command = {
    .info = {.name = "geode solve",
             .help = "Finds the most geodes that each blueprint can open, and a plan that does it.",
             .work_unit = "step",
             .revision = 1},
    .inputs = (const spl_file_info[]){GEODE_BLUEPRINTS_INPUT, {.name = NULL}},
    .options =
        (const spl_option[]){
            GEODE_MINUTES_OPTION, GEODE_METHOD_OPTIONS, GEODE_SELECTION_OPTIONS, {.name = NULL}},
    .queries = geode_queries,
    .events = geode_events,
    .searches = true,
    .round = GEODE_ROUND,
    .state_size = sizeof(GeodeBatch),
    .start = start,
    .advance = geode_batch_advance,
    .fraction = fraction,
    .finish = finish,
    .report = geode_batch_report,
    .summarise = geode_batch_summarise,
    .export_best = export_best,
    .import_best = import_best,
};
