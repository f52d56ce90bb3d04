/* `geode audit`: some rules against the exact search, on every blueprint in a range. */
#include "base/scanner.h"
#include "geode/lab/audit.h"
#include "geode/settings.h"

#include <string.h>

#define SPAN_OPTION(key, title, span, text)                                                        \
    { .name = (key), .label = (title), .help = (text), .type = SPL_OPTION_TEXT, .initial = (span) }

static const spl_option options[] = {
    SPAN_OPTION("minutes", "Minutes", "1-24", "The horizons to try: one, or a range."),
    SPAN_OPTION("ore", "Ore costs", "2-4", "The range of each robot's cost in ore."),
    SPAN_OPTION("clay", "Clay costs", "5-20", "The range of an obsidian robot's cost in clay."),
    SPAN_OPTION("obsidian", "Obsidian costs", "5-20",
                "The range of a geode robot's cost in obsidian."),
    GEODE_METHOD_OPTIONS,
    {.name = "site",
     .label = "Site",
     .help = "The address of the page, for the link to the counterexample.",
     .type = SPL_OPTION_TEXT,
     .initial = "http://127.0.0.1:5173/",
     .advanced = true},
    {.name = NULL},
};

static bool read_span(spl_run *run, const char *name, int32_t limit, Span *span) {
    const char *text = run_setting(run, name)->text;
    spl_error ignored = {.kind = SPL_OK};
    Source source = run_option_source(run, name);
    source.error = &ignored;
    Scanner scanner = scan_source(&source);
    bool valid = scan_int32(&scanner, "", &span->least);
    span->most = span->least;
    if (scan_char(&scanner, '-') ||
        (scan_char(&scanner, '.') && (valid &= scan_char(&scanner, '.')))) {
        valid &= scan_int32(&scanner, "", &span->most);
    }
    if (valid && scan_at_end(&scanner) && 1 <= span->least && span->least <= span->most &&
        span->most <= limit) {
        return true;
    }
    return run_refuse(run, name,
                      "%s must be a number or a rising range like 2-4, within 1 to %d, not '%.40s'",
                      name, limit, text);
}

static uint64_t size_of(Span span) { return (uint64_t)span.most - (uint64_t)span.least + 1; }

static Counterexample case_at(const Audit *audit, uint64_t number) {
    Counterexample made = {.number = number};
    uint8_t costs[GEODE_COST_COUNT];
    for (int i = GEODE_COST_COUNT - 1; i >= 0; number /= size_of(audit->costs[i--])) {
        costs[i] = (uint8_t)((uint64_t)audit->costs[i].least + number % size_of(audit->costs[i]));
        made.total_cost += costs[i];
    }
    made.minutes = audit->minutes.least + (int32_t)number;
    made.blueprint = blueprint_from_costs(costs);
    return made;
}

static void begin_case(spl_run *run, Audit *audit, GeodeMethod method) {
    if (audit->current >= audit->case_count) {
        run_end(run, "finished");
        return;
    }
    Counterexample next = case_at(audit, audit->current);
    geode_search_begin(&audit->search, &next.blueprint, next.minutes, method);
}

static void start(spl_run *run, void *state) {
    static const char *const cost_options[] = {"ore", "ore", "ore", "clay", "ore", "obsidian"};
    Audit *audit = state;
    if (!read_span(run, "minutes", GEODE_MAX_MINUTES, &audit->minutes)) return;
    audit->blueprint_count = 1;
    for (int i = 0; i < GEODE_COST_COUNT; i++) {
        if (!read_span(run, cost_options[i], GEODE_MAX_COST, &audit->costs[i])) return;
        audit->blueprint_count *= size_of(audit->costs[i]);
    }
    if (!geode_read_method(run, &audit->method)) return;
    audit->case_count = audit->blueprint_count * size_of(audit->minutes);
    audit->sweeps = HEAP_NEW(&run->heap, Sweep, run->pacing.islands);
    if (!audit->sweeps) return;
    audit->current = audit->sweeps[run->memory.config.island].island = run->memory.config.island;
    audit->best = -1;
    geode_search_attach(&audit->search, &run->heap);
    begin_case(run, audit, geode_best_with(0));
}

void geode_audit_keep_smaller(Counterexample *kept, const Counterexample *other) {
    if (other->minutes == 0) return;
    int32_t excess = kept->minutes != other->minutes ? kept->minutes - other->minutes
                                                     : kept->total_cost - other->total_cost;
    if (kept->minutes == 0 || excess > 0 || (excess == 0 && other->number < kept->number)) {
        *kept = *other;
    }
}

static void end_case(spl_run *run, Audit *audit) {
    Sweep *sweep = &audit->sweeps[run->memory.config.island];
    const GeodeSearch *search = &audit->search;
    sweep->checked[search->problem.minutes]++;
    if (search->answer.geodes < audit->best) {
        Counterexample found = case_at(audit, audit->current);
        found.best = audit->best;
        found.found = search->answer.geodes;
        sweep->wrong[found.minutes]++;
        geode_audit_keep_smaller(&sweep->smallest, &found);
    } else if (search->answer.geodes > audit->best) {
        error_set(&run->error, SPL_ERROR_INTERNAL, "case %llu beats the exact search",
                  (unsigned long long)audit->current);
    }
    audit->best = -1;
    audit->current += run->pacing.islands;
    begin_case(run, audit, geode_best_with(0));
}

/* The search with the rules is stopped once it equals the best, which is looked at only at fixed
 * steps, so that how the work is sliced makes no difference. */
static bool try_rules(spl_run *run, Audit *audit) {
    enum { STRIDE = 64 };
    const GeodeAnswer *answer = &audit->search.answer;
    return geode_search_work(&audit->search, run, STRIDE - answer->steps % STRIDE) ||
           (answer->steps % STRIDE == 0 && answer->geodes >= audit->best);
}

static void advance(spl_run *run, void *state) {
    Audit *audit = state;
    GeodeSearch *search = &audit->search;
    while (run_has_work(run)) {
        bool has_best = audit->best >= 0;
        bool ended = has_best ? try_rules(run, audit) : geode_search_work(search, run, UINT64_MAX);
        if (!ended || !geode_search_confirm(search, run)) continue;
        if (!has_best) audit->best = search->answer.geodes;
        if (has_best || audit->best == 0) end_case(run, audit);
        else begin_case(run, audit, audit->method);
    }
}

static double fraction(const void *state) {
    const Audit *audit = state;
    return audit->current < audit->case_count ? (double)audit->current / (double)audit->case_count
                                              : 1;
}

static void export_best(spl_run *run, void *state, Buffer *out) {
    buffer_append(out, &((Audit *)state)->sweeps[run->memory.config.island], sizeof(Sweep));
}

static void import_best(spl_run *run, void *state, spl_bytes data) {
    Sweep sweep = {.island = UINT64_MAX};
    if (data.size == sizeof sweep) memcpy(&sweep, data.data, sizeof sweep);
    if (sweep.island < run->pacing.islands) ((Audit *)state)->sweeps[sweep.island] = sweep;
    else run_refuse_import(run);
}

const Command geode_audit_command = {
    .info = {.name = "geode audit",
             .help = "Tries some rules on every blueprint in a range, and gives the smallest "
                     "counterexample as a link.",
             .work_unit = "step",
             .revision = 1},
    .options = options,
    .searches = true,
    .round = GEODE_ROUND,
    .state_size = sizeof(Audit),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .report = geode_audit_report,
    .summarise = geode_audit_summarise,
    .export_best = export_best,
    .import_best = import_best,
};
