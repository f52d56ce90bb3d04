#include "geode/settings.h"

#include <string.h>

typedef struct {
    spl_choice choice; /* first, so that the option's pointer converts back */
    GeodeMethod method;
} Algorithm;

static const Algorithm best = {
    {"best", "Branch and bound",
     "Exact. Branches on which robot comes next, and cuts only what provably cannot win."},
    {.rules = BEST_RULES}};

static const Algorithm demand_mask = {
    {"demand-mask", "Demand mask",
     "The write-up's method: no bound, and only robots whose resource was waited for."},
    {.rules = RULE_BIT(RULE_DEMAND_MASK)}};

static const Algorithm memo = {
    {"memo", "Minute by minute, with a memo",
     "Exact. Tries every move in every minute, and never the same state twice."},
    {.rules = RULE_BIT(RULE_MEMO) | RULE_BIT(RULE_TRIANGLE_BOUND) | RULE_BIT(RULE_ROBOT_CAPS) |
              RULE_BIT(RULE_STOCK_CAPS) | LATE_RULES,
     .by_minute = true}};

static const Algorithm beam = {
    {"beam", "Beam search", "Keeps only the nodes of each minute that have the highest bounds."},
    {.rules = BEST_RULES | RULE_BIT(RULE_PASSED_OVER) | RULE_BIT(RULE_BEAM_WIDTH),
     .by_minute = true}};

const spl_choice *const geode_algorithm_choices[] = {&best.choice, &demand_mask.choice,
                                                     &memo.choice, &beam.choice, NULL};

static GeodeMethod chosen_method(const spl_run *run) {
    return ((const Algorithm *)run_choice(run, "algorithm"))->method;
}

static RuleSet added_rules(const spl_run *run, GeodeMethod method) {
    return (RuleSet)run_integer(run, "rules") | (method.own_cut ? RULE_BIT(RULE_OWN_CUT) : 0) |
           (method.own_bound ? RULE_BIT(RULE_OWN_BOUND) : 0);
}

RuleSet geode_default_rules(const spl_run *run, GeodeMethod method) {
    RuleSet forcing = added_rules(run, method) & FORCING_RULES;
    return geode_switched(chosen_method(run), forcing, 0).rules & ~forcing;
}

bool geode_rule_fits(GeodeMethod method, GeodeRule rule) {
    return rule != RULE_DEMAND_MASK || !method.by_minute;
}

/* Leaves `*expression` NULL if the option is empty. */
static bool read_expression(spl_run *run, GeodeRule rule, const Expression **expression) {
    const char *name = geode_rules[rule].choice.name;
    Source source = run_option_source(run, name);
    if (source.size == 0 || run_failed(run)) return !run_failed(run);
    Expression *parsed = HEAP_NEW(&run->kept, Expression, 1);
    if (!parsed) return false;
    *expression = parsed;
    return geode_parse_expression(&source, rule == RULE_OWN_CUT, parsed) ||
           run_blame_option(run, name);
}

bool geode_read_method(spl_run *run, GeodeMethod *method) {
    *method = chosen_method(run);
    RuleSet added = (RuleSet)run_integer(run, "rules");
    RuleSet removed = (RuleSet)run_integer(run, "without");
    if (added & removed) {
        return run_refuse(run, "rules", "%s is in both rules and without",
                          geode_rules[__builtin_ctz(added & removed)].choice.name);
    }
    if (added & RULE_BIT(RULE_DEMAND_MASK) && !geode_rule_fits(*method, RULE_DEMAND_MASK)) {
        return run_refuse(
            run, "rules",
            "the demand mask needs a search that branches on the next robot, as best does");
    }
    if (method->rules & RULE_BIT(RULE_BEAM_WIDTH)) {
        method->width = (uint32_t)run_integer(run, "width");
    }
    if (!read_expression(run, RULE_OWN_CUT, &method->own_cut)) return false;
    if (!read_expression(run, RULE_OWN_BOUND, &method->own_bound)) return false;
    *method = geode_switched(*method, added_rules(run, *method), removed);
    return true;
}

bool geode_read_blueprints(spl_run *run, Blueprints *blueprints) {
    Source source;
    return run_tidy_input(run, "blueprints", &source) &&
           blueprints_read(&source, &run->kept, blueprints);
}

bool geode_select_one(spl_run *run, Blueprints *blueprints) {
    uint32_t id = (uint32_t)run_integer(run, "blueprint");
    if (id == 0) return true;
    for (size_t i = 0; i < blueprints->count; i++) {
        if (blueprints->items[i].id != id) continue;
        blueprints->items[0] = blueprints->items[i];
        blueprints->count = 1;
        return true;
    }
    return run_refuse(run, "blueprint", "there is no blueprint %u", (unsigned)id);
}

bool geode_select(spl_run *run, Blueprints *blueprints) {
    size_t first = (size_t)run_integer(run, "first");
    if (first > 0 && first < blueprints->count) blueprints->count = first;
    return geode_select_one(run, blueprints);
}
