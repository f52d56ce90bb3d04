#include "geode/batch.h"
#include "geode/checker.h"

#include <string.h>

static const spl_option options[] = {
    {.name = "minutes",
     .label = "Minutes",
     .help = "How long the factory runs: 24 in part 1, 32 in part 2.",
     .type = SPL_OPTION_INTEGER,
     .initial = "24",
     .min = 1,
     .max = GEODE_MAX_MINUTES},
    {.name = "algorithm",
     .label = "Algorithm",
     .help = "How to search.",
     .type = SPL_OPTION_CHOICE,
     .initial = "best",
     .choices =
         (const spl_choice *const[]){
             &(const spl_choice){"best", "Branch and bound",
                                 "Exact. Branches on which robot comes next, and cuts only what "
                                 "provably cannot win."},
             NULL}},
    {.name = "without",
     .label = "Switch off",
     .help = "Cuts to switch off. The answer stays the same, and the tree grows.",
     .type = SPL_OPTION_SET,
     .initial = "",
     .choices = geode_cuts},
    {.name = "first",
     .label = "First blueprints",
     .help = "Solve only this many from the top, as part 2 does with 3; 0 for all.",
     .type = SPL_OPTION_INTEGER,
     .initial = "0",
     .max = GEODE_MAX_BLUEPRINTS,
     .advanced = true},
    {.name = "blueprint",
     .label = "One blueprint",
     .help = "Solve only the blueprint with this number; 0 for all.",
     .type = SPL_OPTION_INTEGER,
     .initial = "0",
     .max = GEODE_MAX_ID,
     .advanced = true},
    {.name = NULL},
};

static bool select_blueprints(spl_run *run, Blueprints *blueprints) {
    size_t first = (size_t)run_integer(run, "first");
    uint32_t id = (uint32_t)run_integer(run, "blueprint");
    if (first > 0 && first < blueprints->count) blueprints->count = first;
    if (id == 0) return true;
    for (size_t i = 0; i < blueprints->count; i++) {
        if (blueprints->items[i].id != id) continue;
        blueprints->items[0] = blueprints->items[i];
        blueprints->count = 1;
        return true;
    }
    error_set(&run->error, SPL_ERROR_USAGE, "there is no blueprint %u", (unsigned)id);
    run->error.option = "blueprint";
    return false;
}

static GeodeProblem problem_at(const GeodeBatch *batch, size_t index) {
    return geode_problem(&batch->blueprints.items[index], batch->minutes, batch->without);
}

static void keep_answer(GeodeBatch *batch) {
    if (batch->current >= batch->blueprints.count) return;
    batch->answers[batch->current] = geode_search_answer(&batch->search);
    batch->searched[batch->current] = true;
}

/* Moves on until there is a node to make. The last search stays in hand, for queries. */
static void pass_finished(spl_run *run, GeodeBatch *batch) {
    GeodeSearch *search = &batch->search;
    while (!search->has_next) {
        keep_answer(batch);
        run_trace(run, GEODE_EVENT_DONE, 0, (int32_t)search->problem.blueprint.id,
                  search->answer.geodes);
        batch->current += run->pacing.islands;
        if (batch->current >= batch->blueprints.count) {
            run_end(run, "proved");
            return;
        }
        geode_search_begin(search, problem_at(batch, batch->current), NULL);
    }
}

static void start(spl_run *run, void *state) {
    GeodeBatch *batch = state;
    Source source;
    if (!run_tidy_input(run, "blueprints", &source)) return;
    if (!blueprints_read(&source, &run->kept, &batch->blueprints)) return;
    batch->count_in_file = batch->blueprints.count;
    if (!select_blueprints(run, &batch->blueprints)) return;
    size_t count = batch->blueprints.count;
    batch->minutes = (int32_t)run_integer(run, "minutes");
    batch->without = (unsigned)run_integer(run, "without");
    batch->answers = HEAP_NEW(&run->heap, GeodeAnswer, count);
    batch->searched = HEAP_NEW(&run->heap, bool, count);
    Subtrees *subtrees = run->memory.config.watched ? subtrees_create(&run->kept) : NULL;
    if (run_failed(run)) return;

    batch->current = batch->next_to_export = run->memory.config.island;
    geode_search_begin(&batch->search, problem_at(batch, batch->current % count), subtrees);
    if (batch->current < count) pass_finished(run, batch);
    else run_end(run, "proved");
}

static void trace_last(spl_run *run, const GeodeSearch *search) {
    const GeodeNode *node = &search->last;
    if (node->cut != NOT_CUT) {
        run_trace(run, GEODE_EVENT_CUT, node->robot, node->minute, (int32_t)node->cut);
    } else if (search->last_improved) {
        run_trace(run, GEODE_EVENT_BEST, node->robot, node->minute, node->geodes);
    } else {
        run_trace(run, GEODE_EVENT_NODE, node->robot, node->minute, node->bound);
    }
}

static void advance(spl_run *run, void *state) {
    GeodeBatch *batch = state;
    while (run_has_work(run)) {
        run->course.work++;
        geode_search_step(&batch->search);
        if (run->tracing) trace_last(run, &batch->search);
        pass_finished(run, batch);
    }
}

static double fraction(const void *state) {
    const GeodeBatch *batch = state;
    if (batch->current >= batch->blueprints.count) return 1;
    return batch->blueprints.count > 1 ? (double)batch->current / (double)batch->blueprints.count
                                       : -1;
}

/* A blueprint that the budget never reached gets the search's first dive, for a plan and a bound.
 */
static GeodeAnswer first_dive(GeodeProblem problem) {
    GeodeSearch search;
    geode_search_begin(&search, problem, NULL);
    for (int i = 0; i < GEODE_MAX_MINUTES && search.has_next; i++) geode_search_step(&search);
    return geode_search_answer(&search);
}

static void finish(spl_run *run, void *state) {
    GeodeBatch *batch = state;
    keep_answer(batch);
    for (size_t i = 0; i < batch->blueprints.count; i++) {
        const Blueprint *blueprint = &batch->blueprints.items[i];
        GeodeAnswer *answer = &batch->answers[i];
        if (!batch->searched[i]) *answer = first_dive(problem_at(batch, i));
        FactoryMinute log[GEODE_MAX_MINUTES + 1];
        if (!geode_replay(blueprint, &answer->plan, batch->minutes, log) ||
            log[batch->minutes].stock[GEODE] != answer->geodes) {
            error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused blueprint %u's plan",
                      (unsigned)blueprint->id);
        }
    }
}

typedef struct {
    uint64_t index;
    GeodeAnswer answer;
} Export;

static void export_best(spl_run *run, void *state, Buffer *out) {
    GeodeBatch *batch = state;
    keep_answer(batch);
    for (size_t i = batch->next_to_export; i <= batch->current && i < batch->blueprints.count;
         i += run->pacing.islands) {
        Export entry = {i, batch->answers[i]};
        buffer_append(out, &entry, sizeof entry);
    }
    batch->next_to_export = batch->current;
}

static void import_best(spl_run *run, void *state, spl_bytes data) {
    GeodeBatch *batch = state;
    for (size_t at = 0; at < data.size; at += sizeof(Export)) {
        Export entry = {.index = UINT64_MAX};
        if (data.size - at >= sizeof entry) memcpy(&entry, data.data + at, sizeof entry);
        if (entry.index >= batch->blueprints.count || entry.answer.plan.count > GEODE_MAX_MINUTES) {
            error_set(&run->error, SPL_ERROR_USAGE, "this is not an export of the same search");
            return;
        }
        batch->answers[entry.index] = entry.answer;
        batch->searched[entry.index] = true;
    }
}

const Command geode_solve_command = {
    .info = {.name = "geode solve",
             .help = "Finds the most geodes that each blueprint can open, and a plan that does it.",
             .work_unit = "node",
             .revision = 1},
    .inputs =
        (const spl_file_info[]){{.name = "blueprints",
                                 .label = "Blueprints",
                                 .help = "The puzzle input, one blueprint to a line or wrapped.",
                                 .extension = ".txt"},
                                {.name = NULL}},
    .options = options,
    .queries = geode_queries,
    .events = geode_events,
    .searches = true,
    .round = 1 << 17,
    .state_size = sizeof(GeodeBatch),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = geode_batch_report,
    .summarise = geode_batch_summarise,
    .export_best = export_best,
    .import_best = import_best,
};
