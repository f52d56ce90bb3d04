/* The result of `geode rules`. */
#include "geode/describe.h"
#include "geode/lab/weighing.h"
#include "geode/settings.h"

typedef struct {
    bool known;
    bool at_least; /* the search without the rule did not end */
    int64_t nodes;
    uint64_t out_of;
} Saving;

static bool is_in_force(const Weighing *weighing, GeodeRule rule) {
    return weighing->method.rules & RULE_BIT(rule);
}

static bool is_whole(const Weighing *weighing, const Tally *tally) {
    return tally->ended == weighing->blueprints.count;
}

static Saving saving_of(const Weighing *weighing, TrialSetting setting, GeodeRule rule) {
    if (!is_in_force(weighing, RULE_BOUND) || rule == RULE_BOUND) setting = IN_CHOSEN;
    const Tally *with = &weighing->tallies[setting][is_in_force(weighing, rule) ? AS_IT_IS : rule];
    const Tally *without =
        &weighing->tallies[setting][is_in_force(weighing, rule) ? rule : AS_IT_IS];
    int64_t nodes = (int64_t)without->nodes - (int64_t)with->nodes;
    bool at_least = !is_whole(weighing, without);
    return (Saving){is_whole(weighing, with) && (!at_least || nodes > 0), at_least, nodes,
                    without->nodes};
}

static void write_saving(Saving saving, Json *json, const char *key) {
    if (!saving.known) {
        json_put_null(json, key);
        return;
    }
    json_begin_object(json, key);
    json_put_int(json, "nodes", saving.nodes);
    json_put_count(json, "out_of", saving.out_of);
    json_put_bool(json, "at_least", saving.at_least);
    json_end_object(json);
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

void geode_weighing_report(const spl_run *run, const void *state, Json *json) {
    const Weighing *weighing = state;
    json_begin_array(json, "rules");
    for (GeodeRule rule = 0; rule < AS_IT_IS; rule++) {
        if (!geode_is_weighed(weighing, rule)) continue;
        const RuleInfo *info = &geode_rules[rule];
        const Tally *alone = &weighing->tallies[IN_BEST][rule];
        json_begin_object(json, NULL);
        json_put_text(json, "name", info->choice.name);
        json_put_text(json, "label", info->choice.label);
        json_put_text(json, "help", info->choice.help);
        json_put_text(json, "group", info->group);
        json_put_text(json, "status", geode_status_name(info->status));
        write_evidence(info, json);
        json_put_bool(json, "is_switch",
                      rule < SWITCH_COUNT && geode_rule_fits(weighing->method, rule));
        json_put_bool(json, "by_default",
                      geode_default_rules(run, weighing->method) & RULE_BIT(rule));
        json_put_bool(json, "in_force", is_in_force(weighing, rule));
        write_saving(saving_of(weighing, IN_CHOSEN, rule), json, "saved");
        write_saving(saving_of(weighing, IN_UNBOUNDED, rule), json, "saved_without_bound");
        json_put_count_if(json, "geodes_lost", is_whole(weighing, alone), alone->lost);
        json_put_count_if(json, "wrong", is_whole(weighing, alone), alone->wrong);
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

static void summarise_saving(Saving saving, Buffer *out) {
    if (!saving.known) buffer_format(out, "%13s ", "?");
    else buffer_format(out, "%13lld%c", (long long)saving.nodes, saving.at_least ? '+' : ' ');
}

void geode_weighing_summarise(const spl_run *run, const void *state, Buffer *out) {
    const Weighing *weighing = state;
    buffer_format(out, "   %-17s %-24s%13s %13s %12s %6s\n", "Rule", "Status", "Nodes saved",
                  "Without bound", "Geodes lost", "Wrong");
    for (GeodeRule rule = 0; rule < AS_IT_IS; rule++) {
        if (!geode_is_weighed(weighing, rule)) continue;
        const Tally *alone = &weighing->tallies[IN_BEST][rule];
        buffer_format(out, "%s %-17s %-24s", is_in_force(weighing, rule) ? "on" : "  ",
                      geode_rules[rule].choice.name, geode_status_name(geode_rules[rule].status));
        summarise_saving(saving_of(weighing, IN_CHOSEN, rule), out);
        summarise_saving(saving_of(weighing, IN_UNBOUNDED, rule), out);
        if (!is_whole(weighing, alone)) buffer_format(out, "%12s %6s\n", "?", "?");
        else buffer_format(out, "%12llu %6zu\n", (unsigned long long)alone->lost, alone->wrong);
    }
    buffer_text(out, "\nOver ");
    buffer_count(out, weighing->blueprints.count, "blueprint");
    buffer_format(
        out,
        " at %d minutes. Nodes are saved in %s with the rules that are on, and then\n"
        "in the same without the rule bound; + and ? mean that a search did not finish.\n"
        "Geodes are lost, and blueprints wrong, when the rule alone is added to best.\n\n",
        weighing->minutes, run_choice(run, "algorithm")->name);
    for (GeodeRule rule = 0; rule < SWITCH_COUNT; rule++)
        summarise_evidence(&geode_rules[rule], out);
}
