#include "geode/describe.h"

#include "geode/search/bound.h"

#include <string.h>

const char *geode_move_name(unsigned move) {
    if (move < KIND_COUNT) return geode_kind_names[move];
    return move == WAIT ? "wait" : NULL;
}

static char *put(char *at, const char *text, size_t size) {
    memcpy(at, text, size);
    return at + size;
}

#define PUT(at, literal) put(at, literal, sizeof(literal) - 1)

/* Spelled out by hand, since the JSON writer would take as long over a plan as the search does. */
void geode_write_plan(const Plan *plan, Json *json) {
    char text[GEODE_MAX_MINUTES * sizeof ",{\"minute\":64,\"robot\":\"obsidian\"}"];
    char *at = PUT(text, "[");
    for (uint8_t i = 0; i < plan->count; i++) {
        Build build = plan->builds[i];
        const char *robot = geode_kind_names[build.robot];
        if (i > 0) *at++ = ',';
        at = PUT(at, "{\"minute\":");
        if (build.minute >= 10) *at++ = (char)('0' + build.minute / 10);
        *at++ = (char)('0' + build.minute % 10);
        at = PUT(at, ",\"robot\":\"");
        at = PUT(put(at, robot, strlen(robot)), "\"}");
    }
    *PUT(at, "]") = '\0';
    json_put_raw(json, "plan", text);
}

static void write_kinds(Json *json, const char *key, const int32_t amounts[KIND_COUNT]) {
    json_begin_array(json, key);
    for (Kind kind = ORE; kind < KIND_COUNT; kind++) json_put_int(json, NULL, amounts[kind]);
    json_end_array(json);
}

void geode_write_minute(const FactoryMinute *minute, Json *json) {
    json_put_text(json, "builds",
                  minute->built < KIND_COUNT ? geode_kind_names[minute->built] : NULL);
    write_kinds(json, "stock", minute->stock);
    write_kinds(json, "robots", minute->robots);
}

void geode_write_minutes(const GeodeProblem *problem, const Plan *plan, Json *json) {
    FactoryMinute log[GEODE_MAX_MINUTES + 1];
    bool playable = geode_replay(&problem->blueprint, plan, problem->minutes, log);
    json_begin_array(json, "log");
    for (int32_t minute = 1; playable && minute <= problem->minutes; minute++) {
        json_begin_object(json, NULL);
        json_put_int(json, "minute", minute);
        geode_write_minute(&log[minute], json);
        json_end_object(json);
    }
    json_end_array(json);
}

void geode_tabulate_head(Buffer *out) {
    buffer_text(out, "Stock (and robots) at the end of each minute:\nMinute  Builds  ");
    for (Kind kind = ORE; kind < KIND_COUNT; kind++) {
        buffer_format(out, "%11s", geode_kind_names[kind]);
    }
}

void geode_tabulate_minute(int32_t number, const FactoryMinute *minute, Buffer *out) {
    buffer_format(out, "\n%6d  %-8s", number,
                  minute->built < KIND_COUNT ? geode_kind_names[minute->built] : "");
    for (Kind kind = ORE; kind < KIND_COUNT; kind++) {
        buffer_format(out, "%6d (%2d)", minute->stock[kind], minute->robots[kind]);
    }
}

void geode_tabulate_minutes(const GeodeProblem *problem, const Plan *plan, Buffer *out) {
    FactoryMinute log[GEODE_MAX_MINUTES + 1];
    if (!geode_replay(&problem->blueprint, plan, problem->minutes, log)) return;
    geode_tabulate_head(out);
    for (int32_t minute = 1; minute <= problem->minutes; minute++) {
        geode_tabulate_minute(minute, &log[minute], out);
    }
    buffer_char(out, '\n');
}

void geode_write_rule_names(RuleSet rules, Json *json, const char *key) {
    json_begin_array(json, key);
    for (; rules; rules &= rules - 1) {
        json_put_text(json, NULL, geode_rules[__builtin_ctz(rules)].choice.name);
    }
    json_end_array(json);
}

void geode_list_rules(RuleSet rules, const char *separator, Buffer *out) {
    for (; rules; rules &= rules - 1) {
        buffer_format(out, "%s%s", geode_rules[__builtin_ctz(rules)].choice.name,
                      rules & (rules - 1) ? separator : "");
    }
}

static void narrate_cut(const GeodeNode *node, int32_t best, Buffer *out) {
    const RuleInfo *rule = &geode_rules[node->cut];
    buffer_format(out, "is cut by %s: ", rule->choice.name);
    if (geode_is_bound(node->cut)) {
        buffer_text(out, rule->status == RULE_PROVED ? "it could lead to at most "
                                                     : "it is taken to lead to at most ");
        buffer_count(out, (uint64_t)node->bound, "geode");
        buffer_format(out, ", and the best plan has %d.", best);
    } else if (node->wait_cut > 0) {
        buffer_format(out, "it means waiting in minute %d, when %s.", node->wait_cut,
                      rule->because);
    } else {
        buffer_format(out, "%s.", rule->because);
    }
}

void geode_narrate_node(const GeodeProblem *problem, const GeodeNode *node, int32_t best,
                        Buffer *out) {
    int32_t bound = node->bound == NO_BOUND ? geode_tight_bound(problem, node) : node->bound;
    if (node->move == NO_MOVE) {
        buffer_text(out, "The factory starts with one ore robot; in ");
        buffer_count(out, (uint64_t)problem->minutes, "minute");
        buffer_text(out, " it cannot open more than ");
        buffer_count(out, (uint64_t)bound, "geode");
        buffer_char(out, '.');
        return;
    }
    const char *name = geode_move_name(node->move);
    if (node->move == WAIT) buffer_text(out, "Waiting");
    else buffer_format(out, "%s %s robot", name[0] == 'o' ? "An" : "A", name);
    buffer_format(out, " in minute %d ", node->minute);
    if (node->cut != NOT_CUT) {
        narrate_cut(node, best, out);
    } else if (node->geodes > best) {
        buffer_text(out, "makes a new best plan, with ");
        buffer_count(out, (uint64_t)node->geodes, "geode");
        buffer_char(out, '.');
    } else {
        buffer_text(out, bound > best ? "is worth trying: it could lead to "
                                      : "is tried, though it could lead to at most ");
        buffer_count(out, (uint64_t)bound, "geode");
        buffer_format(out, ", and the best plan has %d.", best);
    }
}
