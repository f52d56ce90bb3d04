#include "geode/describe.h"

#include "geode/checker.h"

void geode_write_plan(const Plan *plan, Json *json) {
    json_begin_array(json, "plan");
    for (uint8_t i = 0; i < plan->count; i++) {
        json_begin_object(json, NULL);
        json_put_int(json, "minute", plan->builds[i].minute);
        json_put_text(json, "robot", geode_kind_names[plan->builds[i].robot]);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_kinds(Json *json, const char *key, const int32_t amounts[KIND_COUNT]) {
    json_begin_array(json, key);
    for (Kind kind = ORE; kind < KIND_COUNT; kind++) json_put_int(json, NULL, amounts[kind]);
    json_end_array(json);
}

void geode_write_minutes(const GeodeProblem *problem, const Plan *plan, Json *json) {
    FactoryMinute log[GEODE_MAX_MINUTES + 1];
    bool playable = geode_replay(&problem->blueprint, plan, problem->minutes, log);
    json_begin_array(json, "minutes");
    for (const FactoryMinute *now = log + 1; playable && now <= log + problem->minutes; now++) {
        json_begin_object(json, NULL);
        json_put_text(json, "builds",
                      now->built < KIND_COUNT ? geode_kind_names[now->built] : NULL);
        write_kinds(json, "stock", now->stock);
        write_kinds(json, "robots", now->robots);
        json_end_object(json);
    }
    json_end_array(json);
}

void geode_tabulate_minutes(const GeodeProblem *problem, const Plan *plan, Buffer *out) {
    FactoryMinute log[GEODE_MAX_MINUTES + 1];
    if (!geode_replay(&problem->blueprint, plan, problem->minutes, log)) return;
    buffer_text(out, "Stock (and robots) at the end of each minute:\nMinute  Builds  ");
    for (Kind kind = ORE; kind < KIND_COUNT; kind++) {
        buffer_format(out, "%11s", geode_kind_names[kind]);
    }
    for (int32_t minute = 1; minute <= problem->minutes; minute++) {
        const FactoryMinute *now = &log[minute];
        buffer_format(out, "\n%6d  %-8s", minute,
                      now->built < KIND_COUNT ? geode_kind_names[now->built] : "");
        for (Kind kind = ORE; kind < KIND_COUNT; kind++) {
            buffer_format(out, "%6d (%2d)", now->stock[kind], now->robots[kind]);
        }
    }
    buffer_char(out, '\n');
}

void geode_narrate_node(const GeodeProblem *problem, const GeodeNode *node, int32_t best,
                        Buffer *out) {
    if (node->robot == KIND_COUNT) {
        buffer_format(out,
                      "The factory starts with one ore robot; in %d minutes it cannot open "
                      "more than ",
                      problem->minutes);
        buffer_count(out, (uint64_t)node->bound, "geode");
        buffer_char(out, '.');
        return;
    }
    const char *robot = geode_kind_names[node->robot];
    buffer_format(out, "%s %s robot in minute %d ", robot[0] == 'o' ? "An" : "A", robot,
                  node->minute);
    if (node->cut == CUT_ROBOT_CAPS) {
        buffer_format(out, "is cut: %s already comes in at %d a minute, and no more can be spent.",
                      robot, problem->most_spent[node->robot]);
    } else if (node->cut == CUT_BOUND) {
        buffer_text(out, "is cut: it could lead to at most ");
        buffer_count(out, (uint64_t)node->bound, "geode");
        buffer_format(out, ", and the best plan has %d.", best);
    } else if (node->geodes > best) {
        buffer_text(out, "makes a new best plan, with ");
        buffer_count(out, (uint64_t)node->geodes, "geode");
        buffer_char(out, '.');
    } else {
        buffer_text(out, node->bound > best ? "is worth trying: it could lead to "
                                            : "is tried, though it could lead to at most ");
        buffer_count(out, (uint64_t)node->bound, "geode");
        buffer_format(out, ", and the best plan has %d.", best);
    }
}
