/* `geode rules`: what each rule saves, and what it loses. */
#include "geode/lab/weighing.h"
#include "geode/settings.h"

/* Searches with `best` are quick, and the others may be endless. */
static uint64_t steps_allowed(const Weighing *weighing) {
    const Tally *tallies = weighing->tallies[weighing->setting];
    GeodeRule rule = weighing->rule;
    if (rule != AS_IT_IS && !geode_is_weighed(weighing, rule)) return 0;
    if (weighing->setting == IN_BEST) return UINT64_MAX;
    if (!geode_rule_fits(weighing->method, rule)) return 0;
    if (weighing->setting == IN_UNBOUNDED) {
        bool has_baseline = rule == AS_IT_IS || tallies[AS_IT_IS].ended > weighing->current;
        if (!(weighing->method.rules & RULE_BIT(RULE_BOUND)) || rule == RULE_BOUND || !has_baseline)
            return 0;
    }
    return weighing->limit - tallies[rule].steps;
}

static void begin_trial(Weighing *weighing) {
    GeodeRule rule = weighing->rule;
    GeodeMethod method = weighing->method;
    if (weighing->setting == IN_BEST) {
        method = geode_best_with(rule == AS_IT_IS ? 0 : RULE_BIT(rule));
        method.own_cut = weighing->method.own_cut;
        method.own_bound = weighing->method.own_bound;
    } else if (rule != AS_IT_IS) {
        method.rules ^= RULE_BIT(rule);
    }
    if (weighing->setting == IN_UNBOUNDED) method.rules &= ~RULE_BIT(RULE_BOUND);
    geode_search_begin(&weighing->search, &weighing->blueprints.items[weighing->current],
                       weighing->minutes, method);
}

static void start(spl_run *run, void *state) {
    Weighing *weighing = state;
    if (!geode_read_blueprints(run, &weighing->blueprints)) return;
    if (!geode_select(run, &weighing->blueprints)) return;
    if (!geode_read_method(run, &weighing->method)) return;
    weighing->minutes = (int32_t)run_integer(run, "minutes");
    weighing->limit = (uint64_t)run_integer(run, "limit");
    weighing->rule = AS_IT_IS;
    geode_search_attach(&weighing->search, &run->heap);
    begin_trial(weighing);
}

static void move_on(Weighing *weighing) {
    weighing->rule = (weighing->rule + 1) % (AS_IT_IS + 1);
    if (weighing->rule != AS_IT_IS) return;
    weighing->setting = (weighing->setting + 1) % SETTING_COUNT;
    weighing->current += weighing->setting == IN_BEST;
}

static void end_trial(spl_run *run, Weighing *weighing) {
    const GeodeAnswer *answer = &weighing->search.answer;
    Tally *tally = &weighing->tallies[weighing->setting][weighing->rule];
    if (!geode_search_confirm(&weighing->search, run)) return;
    if (weighing->setting == IN_BEST && weighing->rule == AS_IT_IS)
        weighing->exact = answer->geodes;
    tally->nodes += answer->nodes;
    tally->steps += answer->steps;
    if (answer->complete) {
        tally->ended++;
        tally->wrong += answer->geodes != weighing->exact;
        tally->lost += (uint64_t)(weighing->exact - answer->geodes);
    }
    do move_on(weighing);
    while (steps_allowed(weighing) == 0);
    if (weighing->current == weighing->blueprints.count) run_end(run, "finished");
    else begin_trial(weighing);
}

static void advance(spl_run *run, void *state) {
    Weighing *weighing = state;
    GeodeSearch *search = &weighing->search;
    while (run_has_work(run)) {
        uint64_t allowed = steps_allowed(weighing);
        bool ended = geode_search_work(search, run, allowed - search->answer.steps);
        if (ended || search->answer.steps == allowed) end_trial(run, weighing);
    }
}

static double fraction(const void *state) {
    const Weighing *weighing = state;
    return ((double)weighing->current + (double)weighing->setting / SETTING_COUNT) /
           (double)weighing->blueprints.count;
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
    .report = geode_weighing_report,
    .summarise = geode_weighing_summarise,
};
