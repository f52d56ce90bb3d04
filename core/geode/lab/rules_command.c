/* `geode rules`: what each rule saves, and what it loses. */
#include "geode/describe.h"
#include "geode/search/search.h"
#include "geode/settings.h"

#define MEASURED RULE_BEAM_WIDTH /* the rules before this one */

/* The searches of one blueprint: the exact one, the chosen one, and then two for each rule. */
enum { TRIAL_EXACT, TRIAL_CHOSEN, FIRST_RULE_TRIAL, TRIAL_COUNT = FIRST_RULE_TRIAL + 2 * MEASURED };

typedef struct {
    uint64_t nodes;
    uint64_t steps;
    size_t ended; /* blueprints */
    size_t wrong;
    uint64_t lost;
} Tally;

typedef struct {
    Blueprints blueprints;
    int32_t minutes;
    GeodeMethod method;
    uint64_t limit;
    size_t current;
    unsigned trial;
    int32_t exact;
    Tally tallies[TRIAL_COUNT];
    GeodeSearch search;
} Weighing;

static unsigned toggled_trial(GeodeRule rule) { return FIRST_RULE_TRIAL + 2 * rule; }
static unsigned alone_trial(GeodeRule rule) { return toggled_trial(rule) + 1; }
static GeodeRule rule_of(unsigned trial) { return (trial - FIRST_RULE_TRIAL) / 2; }

static bool is_listed(const Weighing *weighing, GeodeRule rule) {
    return rule < SWITCH_COUNT || weighing->method.rules & RULE_BIT(rule);
}

/* Searches with `best` are quick, and the others may be endless. */
static uint64_t steps_allowed(const Weighing *weighing, unsigned trial) {
    if (trial == TRIAL_EXACT) return UINT64_MAX;
    if (trial != TRIAL_CHOSEN) {
        GeodeRule rule = rule_of(trial);
        if (!is_listed(weighing, rule)) return 0;
        if (trial == alone_trial(rule)) return UINT64_MAX;
        if (!geode_rule_fits(weighing->method, rule)) return 0;
    }
    return weighing->limit - weighing->tallies[trial].steps;
}

static GeodeMethod method_of(const spl_run *run, const Weighing *weighing, unsigned trial) {
    if (trial == TRIAL_EXACT) return geode_best_with(0);
    if (trial == TRIAL_CHOSEN) return weighing->method;
    GeodeRule rule = rule_of(trial);
    if (trial == toggled_trial(rule)) return geode_toggled(run, weighing->method, rule);
    GeodeMethod alone = geode_best_with(RULE_BIT(rule));
    alone.own_cut = weighing->method.own_cut;
    alone.own_bound = weighing->method.own_bound;
    return alone;
}

static void begin_trial(spl_run *run, Weighing *weighing) {
    geode_search_begin(&weighing->search, &weighing->blueprints.items[weighing->current],
                       weighing->minutes, method_of(run, weighing, weighing->trial));
}

static void start(spl_run *run, void *state) {
    Weighing *weighing = state;
    if (!geode_read_blueprints(run, &weighing->blueprints)) return;
    if (!geode_select(run, &weighing->blueprints)) return;
    if (!geode_read_method(run, &weighing->method)) return;
    weighing->minutes = (int32_t)run_integer(run, "minutes");
    weighing->limit = (uint64_t)run_integer(run, "limit");
    geode_search_attach(&weighing->search, &run->heap);
    begin_trial(run, weighing);
}

static void end_trial(spl_run *run, Weighing *weighing) {
    const GeodeAnswer *answer = &weighing->search.answer;
    Tally *tally = &weighing->tallies[weighing->trial];
    if (!geode_search_confirm(&weighing->search, run)) return;
    if (weighing->trial == TRIAL_EXACT) weighing->exact = answer->geodes;
    tally->nodes += answer->nodes;
    tally->steps += answer->steps;
    if (answer->complete) {
        tally->ended++;
        tally->wrong += answer->geodes != weighing->exact;
        tally->lost += (uint64_t)(weighing->exact - answer->geodes);
    }
    do {
        weighing->trial = (weighing->trial + 1) % TRIAL_COUNT;
    } while (steps_allowed(weighing, weighing->trial) == 0);
    if (weighing->trial == TRIAL_EXACT && ++weighing->current == weighing->blueprints.count) {
        run_end(run, "finished");
    } else {
        begin_trial(run, weighing);
    }
}

static void advance(spl_run *run, void *state) {
    Weighing *weighing = state;
    GeodeSearch *search = &weighing->search;
    while (run_has_work(run)) {
        uint64_t allowed = steps_allowed(weighing, weighing->trial);
        bool ended = geode_search_work(search, run, allowed - search->answer.steps);
        if (ended || search->answer.steps == allowed) end_trial(run, weighing);
    }
}

static double fraction(const void *state) {
    const Weighing *weighing = state;
    return ((double)weighing->current + (double)weighing->trial / TRIAL_COUNT) /
           (double)weighing->blueprints.count;
}

typedef struct {
    bool in_force;
    bool has_saving;
    bool at_least; /* the search without the rule did not end */
    int64_t saved;
    uint64_t nodes_without;
    bool has_loss;
    const Tally *alone;
} Weight;

static Weight weight_of(const Weighing *weighing, GeodeRule rule) {
    size_t count = weighing->blueprints.count;
    bool in_force = weighing->method.rules & RULE_BIT(rule);
    const Tally *with = &weighing->tallies[in_force ? TRIAL_CHOSEN : toggled_trial(rule)];
    const Tally *without = &weighing->tallies[in_force ? toggled_trial(rule) : TRIAL_CHOSEN];
    const Tally *alone = &weighing->tallies[alone_trial(rule)];
    int64_t saved = (int64_t)without->nodes - (int64_t)with->nodes;
    bool at_least = without->ended < count;
    return (Weight){in_force,       with->ended == count && (!at_least || saved > 0),
                    at_least,       saved,
                    without->nodes, alone->ended == count,
                    alone};
}

static void write_evidence(const RuleInfo *info, Json *json) {
    json_put_text(json, "range", info->range);
    if (info->counterexample.minutes == 0) {
        json_put_null(json, "counterexample");
        return;
    }
    Blueprint blueprint = blueprint_from_costs(info->counterexample.costs);
    Buffer text = {.heap = json->out->heap};
    blueprint_write(&blueprint, &text);
    json_begin_object(json, "counterexample");
    json_put_bytes(json, "blueprint", buffer_bytes(&text));
    json_put_int(json, "minutes", info->counterexample.minutes);
    json_end_object(json);
    buffer_free(&text);
}

static void report(const spl_run *run, const void *state, Json *json) {
    const Weighing *weighing = state;
    json_begin_array(json, "rules");
    for (GeodeRule rule = 0; rule < MEASURED; rule++) {
        if (!is_listed(weighing, rule)) continue;
        const RuleInfo *info = &geode_rules[rule];
        Weight weight = weight_of(weighing, rule);
        json_begin_object(json, NULL);
        json_put_text(json, "name", info->choice.name);
        json_put_text(json, "label", info->choice.label);
        json_put_text(json, "help", info->choice.help);
        json_put_text(json, "group", info->group);
        json_put_text(json, "status", geode_status_name(info->status));
        write_evidence(info, json);
        json_put_bool(json, "is_switch",
                      rule < SWITCH_COUNT && geode_rule_fits(weighing->method, rule));
        json_put_bool(json, "by_default", geode_own_rules(run, weighing->method) & RULE_BIT(rule));
        json_put_bool(json, "in_force", weight.in_force);
        json_put_count_if(json, "nodes_saved", weight.has_saving, (uint64_t)weight.saved);
        json_put_count_if(json, "nodes_without", weight.has_saving, weight.nodes_without);
        json_put_bool(json, "at_least", weight.has_saving && weight.at_least);
        json_put_count_if(json, "geodes_lost", weight.has_loss, weight.alone->lost);
        json_put_count_if(json, "wrong", weight.has_loss, weight.alone->wrong);
        json_end_object(json);
    }
    json_end_array(json);
}

static void summarise_evidence(const RuleInfo *info, Buffer *out) {
    const uint8_t *costs = info->counterexample.costs;
    if (info->range)
        buffer_format(out, "%s was searched with %s.\n", info->choice.name, info->range);
    if (info->counterexample.minutes == 0) return;
    buffer_format(out, "%s fails on costs %d, %d, %d+%d, %d+%d at %d minutes.\n", info->choice.name,
                  costs[0], costs[1], costs[2], costs[3], costs[4], costs[5],
                  info->counterexample.minutes);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    const Weighing *weighing = state;
    buffer_text(out,
                "   Rule              Status                    Nodes saved  Geodes lost  Wrong\n");
    for (GeodeRule rule = 0; rule < MEASURED; rule++) {
        if (!is_listed(weighing, rule)) continue;
        Weight weight = weight_of(weighing, rule);
        buffer_format(out, "%s %-17s %-24s", weight.in_force ? "on" : "  ",
                      geode_rules[rule].choice.name, geode_status_name(geode_rules[rule].status));
        if (!weight.has_saving) buffer_format(out, "%13s ", "?");
        else buffer_format(out, "%13lld%c", (long long)weight.saved, weight.at_least ? '+' : ' ');
        if (!weight.has_loss) buffer_format(out, "%12s %6s\n", "?", "?");
        else
            buffer_format(out, "%12llu %6zu\n", (unsigned long long)weight.alone->lost,
                          weight.alone->wrong);
    }
    buffer_text(out, "\nOver ");
    buffer_count(out, weighing->blueprints.count, "blueprint");
    buffer_format(
        out,
        " at %d minutes. Nodes are saved in %s, with the rules that are on;\n"
        "+ and ? mean that a search passed the limit. Geodes are lost when the rule alone "
        "is added to best.\n\n",
        weighing->minutes, run_choice(run, "algorithm")->name);
    for (GeodeRule rule = 0; rule < SWITCH_COUNT; rule++)
        summarise_evidence(&geode_rules[rule], out);
}

const Command geode_rules_command = {
    .info = {.name = "geode rules",
             .help = "Lists the pruning rules: whether each is safe, the nodes it saves and the "
                     "geodes it loses.",
             .work_unit = "step",
             .revision = 1},
    .inputs = (const spl_file_info[]){GEODE_BLUEPRINTS_INPUT, {.name = NULL}},
    .options = (const spl_option[]){GEODE_MINUTES_OPTION,
                                    GEODE_METHOD_OPTIONS,
                                    GEODE_SELECTION_OPTIONS,
                                    {.name = "limit",
                                     .label = "Limit",
                                     .help = "The most steps to spend on one rule's saving.",
                                     .type = SPL_OPTION_INTEGER,
                                     .initial = "20000000",
                                     .min = 1,
                                     .max = 1000000000000,
                                     .advanced = true},
                                    {.name = NULL}},
    .searches = true,
    .round = GEODE_ROUND,
    .state_size = sizeof(Weighing),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .report = report,
    .summarise = summarise,
};
