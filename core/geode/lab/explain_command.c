/* `geode explain`: the node at which a rule cut the last optimal line. */
#include "geode/describe.h"
#include "geode/search/search.h"
#include "geode/settings.h"

typedef enum {
    FINDING_BEST,
    TRYING_RULES,
    RETRACING, /* the search with the rules again, a step at a time */
    PROBING,   /* whether an optimal line runs through the node that it has just cut */
    EXPLAINED,
    NO_LOSS,
} Stage;

typedef struct {
    GeodeNode node;
    GeodePath path;
    uint64_t number;
    int32_t best_before;
    Plan optimal;
} Culprit;

typedef struct {
    Blueprints blueprints;
    int32_t minutes;
    GeodeMethod method;
    size_t current;
    Stage stage;
    int32_t best;
    Culprit culprit;
    GeodeSearch ruled;
    GeodeSearch exact;
} Inquiry;

static const Blueprint *in_hand(const Inquiry *inquiry) {
    return &inquiry->blueprints.items[inquiry->current];
}

static void begin_blueprint(Inquiry *inquiry) {
    inquiry->stage = FINDING_BEST;
    geode_search_begin(&inquiry->exact, in_hand(inquiry), inquiry->minutes, geode_best_with(0));
}

static void begin_ruled(Inquiry *inquiry, Stage stage) {
    inquiry->stage = stage;
    geode_search_begin(&inquiry->ruled, in_hand(inquiry), inquiry->minutes, inquiry->method);
}

static void start(spl_run *run, void *state) {
    Inquiry *inquiry = state;
    if (!geode_read_blueprints(run, &inquiry->blueprints)) return;
    if (!geode_select(run, &inquiry->blueprints)) return;
    if (!geode_read_method(run, &inquiry->method)) return;
    inquiry->minutes = (int32_t)run_integer(run, "minutes");
    geode_search_attach(&inquiry->ruled, &run->heap);
    geode_search_attach(&inquiry->exact, &run->heap);
    begin_blueprint(inquiry);
}

static bool is_proved(unsigned rule) { return geode_rules[rule].status == RULE_PROVED; }

/* A proved rule may cut an optimal line too, but only where it leaves another, so it is blamed only
 * if nothing else is. */
static bool could_be_blamed(const Inquiry *inquiry, const GeodeNode *node) {
    if (node->cut == NOT_CUT) return false;
    if (!is_proved(node->cut)) return true;
    return !geode_is_bound(node->cut) &&
           (inquiry->culprit.number == 0 || is_proved(inquiry->culprit.node.cut));
}

static void blame_last(Inquiry *inquiry) {
    const GeodeSearch *ruled = &inquiry->ruled;
    Culprit *culprit = &inquiry->culprit;
    *culprit =
        (Culprit){*ruled->last, .number = ruled->answer.steps, .best_before = ruled->answer.geodes};
    geode_search_line(ruled, &culprit->optimal, &culprit->path);
    culprit->optimal = geode_plans_joined(&culprit->optimal, &inquiry->exact.answer.plan);
}

/* One step at a time, since it is stopped as soon as it has found enough. */
static bool reaches_best(spl_run *run, const Inquiry *inquiry, GeodeSearch *search) {
    geode_search_work(search, run, 1);
    return search->answer.geodes == inquiry->best;
}

static void try_rules(spl_run *run, Inquiry *inquiry) {
    if (!reaches_best(run, inquiry, &inquiry->ruled)) {
        if (inquiry->ruled.answer.complete) begin_ruled(inquiry, RETRACING);
    } else if (inquiry->current + 1 < inquiry->blueprints.count) {
        inquiry->current++;
        begin_blueprint(inquiry);
    } else {
        inquiry->stage = NO_LOSS;
    }
}

static void retrace(spl_run *run, Inquiry *inquiry) {
    GeodeSearch *ruled = &inquiry->ruled;
    if (ruled->answer.complete) {
        inquiry->stage = EXPLAINED;
        return;
    }
    geode_search_work(ruled, run, 1);
    if (run_failed(run) || !could_be_blamed(inquiry, ruled->last)) return;
    geode_search_begin_at(&inquiry->exact, &ruled->problem, ruled->last, inquiry->best - 1);
    inquiry->stage = PROBING;
}

static void advance(spl_run *run, void *state) {
    Inquiry *inquiry = state;
    GeodeSearch *exact = &inquiry->exact;
    while (run_has_work(run)) {
        if (inquiry->stage == TRYING_RULES) {
            try_rules(run, inquiry);
        } else if (inquiry->stage == RETRACING) {
            retrace(run, inquiry);
        } else if (inquiry->stage == PROBING) {
            bool is_optimal = reaches_best(run, inquiry, exact);
            if (is_optimal) blame_last(inquiry);
            if (is_optimal || exact->answer.complete) inquiry->stage = RETRACING;
        } else if (geode_search_work(exact, run, UINT64_MAX)) {
            inquiry->best = exact->answer.geodes;
            begin_ruled(inquiry, TRYING_RULES);
        }
        if (inquiry->stage >= EXPLAINED) run_end(run, "finished");
    }
}

static void finish(spl_run *run, void *state) {
    const Inquiry *inquiry = state;
    if (inquiry->stage != EXPLAINED) return;
    geode_search_confirm(&inquiry->ruled, run);
    geode_confirm(in_hand(inquiry), &inquiry->culprit.optimal, inquiry->minutes, inquiry->best,
                  &run->error);
}

static void write_side(const Inquiry *inquiry, const char *key, const Plan *plan, int32_t geodes,
                       Json *json) {
    json_begin_object(json, key);
    json_put_int(json, "geodes", geodes);
    geode_write_plan(plan, json);
    geode_write_minutes(&inquiry->ruled.problem, plan, json);
    json_end_object(json);
}

static int32_t minute_of_cut(const GeodeNode *node) {
    return node->wait_cut > 0 ? node->wait_cut : node->minute;
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Inquiry *inquiry = state;
    if (inquiry->stage != EXPLAINED) {
        json_put_null(json, "loss");
        return;
    }
    const Culprit *culprit = &inquiry->culprit;
    const GeodeAnswer *found = &inquiry->ruled.answer;
    Buffer sentence = {.heap = json->out->heap};
    geode_narrate_node(&inquiry->ruled.problem, &culprit->node, culprit->best_before, &sentence);
    json_begin_object(json, "loss");
    json_put_count(json, "id", in_hand(inquiry)->id);
    json_put_text(json, "rule", geode_rules[culprit->node.cut].choice.name);
    json_put_text(json, "path", culprit->path.letters);
    json_put_count(json, "step", culprit->number);
    json_put_int(json, "minute", minute_of_cut(&culprit->node));
    json_put_bytes(json, "sentence", buffer_bytes(&sentence));
    write_side(inquiry, "found", &found->plan, found->geodes, json);
    write_side(inquiry, "optimal", &culprit->optimal, inquiry->best, json);
    json_end_object(json);
    buffer_free(&sentence);
}

static void tabulate_side(const FactoryMinute *minute, Buffer *out) {
    buffer_format(out, "  %-8s", minute->built < KIND_COUNT ? geode_kind_names[minute->built] : "");
    for (Kind kind = ORE; kind < KIND_COUNT; kind++) buffer_format(out, "%5d", minute->stock[kind]);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const Inquiry *inquiry = state;
    if (inquiry->stage != EXPLAINED) {
        buffer_text(out, inquiry->stage == NO_LOSS ? "These rules lose no geodes here.\n"
                                                   : "No loss has been explained yet.\n");
        return;
    }
    const Culprit *culprit = &inquiry->culprit;
    const GeodeAnswer *found = &inquiry->ruled.answer;
    buffer_format(out, "Blueprint %u opens ", (unsigned)in_hand(inquiry)->id);
    buffer_count(out, (uint64_t)inquiry->best, "geode");
    buffer_format(
        out, ", but these rules find %d.\nThe last optimal line is lost at step %llu, node %s:\n",
        found->geodes, (unsigned long long)culprit->number, culprit->path.letters);
    geode_narrate_node(&inquiry->ruled.problem, &culprit->node, culprit->best_before, out);
    FactoryMinute logs[2][GEODE_MAX_MINUTES + 1];
    geode_replay(in_hand(inquiry), &found->plan, inquiry->minutes, logs[0]);
    geode_replay(in_hand(inquiry), &culprit->optimal, inquiry->minutes, logs[1]);
    buffer_text(out, "\n\n        With the rules                  Optimal\n"
                     "Minute  Builds    ore clay obs. geo.    Builds    ore clay obs. geo.\n");
    for (int32_t minute = 1; minute <= inquiry->minutes; minute++) {
        buffer_format(out, "%6d", minute);
        tabulate_side(&logs[0][minute], out);
        buffer_text(out, "  ");
        tabulate_side(&logs[1][minute], out);
        buffer_text(out, minute == minute_of_cut(&culprit->node) ? "  <- cut\n" : "\n");
    }
}

const Command geode_explain_command = {
    .info = {.name = "geode explain",
             .help =
                 "Finds the first blueprint on which some rules lose geodes, and the node where "
                 "one cut the last optimal line.",
             .work_unit = "step",
             .revision = 1},
    .inputs = (const spl_file_info[]){GEODE_BLUEPRINTS_INPUT, {.name = NULL}},
    .options =
        (const spl_option[]){
            GEODE_MINUTES_OPTION, GEODE_METHOD_OPTIONS, GEODE_SELECTION_OPTIONS, {.name = NULL}},
    .searches = true,
    .round = GEODE_ROUND,
    .state_size = sizeof(Inquiry),
    .start = start,
    .advance = advance,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
