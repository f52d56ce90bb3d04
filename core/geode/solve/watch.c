/* What `geode solve` tells those who watch it. All of it is about the first blueprint. */
#include "base/frame.h"
#include "geode/describe.h"
#include "geode/solve/batch.h"
#include "geode/solve/tree.h"

#include <string.h>

/* Bounds the answer to a `tree` query, whatever grain it asks for. */
enum { FINEST_GRAINS_PER_WINDOW = 4096, LONGEST_WINDOW_TEXT = 64 };

static void narrate(const GeodeSearch *search, bool exact, Buffer *out) {
    const GeodeAnswer *answer = &search->answer;
    if (!answer->complete) {
        geode_narrate_node(&search->problem, search->last, answer->geodes - search->last_improved,
                           out);
        return;
    }
    buffer_format(out,
                  exact
                      ? "Every branch has been tried or cut, so blueprint %u opens at most "
                      : "The search has ended. With cuts that are not proved, blueprint %u opens ",
                  (unsigned)search->problem.blueprint.id);
    buffer_count(out, (uint64_t)answer->geodes, "geode");
    buffer_text(out, " in ");
    buffer_count(out, (uint64_t)search->problem.minutes, "minute");
    buffer_char(out, '.');
}

static void write_cuts(const GeodeSearch *search, Json *json) {
    json_begin_array(json, "cuts");
    for (GeodeRule rule = 0; rule < RULE_COUNT; rule++) {
        if (!geode_applies(&search->problem, rule)) continue;
        json_begin_object(json, NULL);
        json_put_text(json, "rule", geode_rules[rule].choice.name);
        json_put_text(json, "label", geode_rules[rule].choice.label);
        json_put_bool(json, "is_bound", geode_is_bound(rule));
        json_put_text(json, "status", geode_status_name(geode_rules[rule].status));
        json_begin_array(json, "by_minute");
        for (int32_t minute = 1; minute <= search->problem.minutes; minute++) {
            json_put_count(json, NULL, search->watch->cuts[rule][minute]);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const GeodeBatch *batch = state;
    const GeodeSearch *search = &batch->first.search;
    GeodeAnswer answer = geode_search_answer(search, batch->exact);
    Buffer sentence = {.heap = &run->kept};
    narrate(search, batch->exact, &sentence);
    Counter counters[] = {
        {"Best plan", (uint64_t)answer.geodes},
        {"Upper bound", (uint64_t)answer.bound},
        {"Nodes searched", answer.nodes},
        {"Branches cut", answer.steps + 1 - answer.nodes},
    };
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    GeodePath path;
    geode_search_line(search, NULL, &path);
    json_put_count(json, "id", search->problem.blueprint.id);
    json_put_int(json, "geodes", answer.geodes);
    json_put_bool(json, "complete", answer.complete);
    json_put_text(json, "path", path.letters);
    json_put_text(json, "best_path", geode_best_path(search).letters);
    geode_write_minutes(&search->problem, &answer.plan, json);
    write_cuts(search, json);
    json_end_object(json);
}

static bool read_window(const char *argument, uint64_t steps, TreeWindow *window) {
    char numbers[LONGEST_WINDOW_TEXT] = "";
    size_t length = strcspn(argument, ":");
    if (length >= sizeof numbers) return false;
    memcpy(numbers, argument, length);
    uint64_t values[] = {0, steps, 1};
    if ((length > 0 && parse_counts(numbers, values, 3) != 3) || values[0] > values[1])
        return false;
    uint64_t finest = (values[1] - values[0]) / FINEST_GRAINS_PER_WINDOW;
    *window = (TreeWindow){values[0], values[1], values[2] > finest ? values[2] : finest,
                           argument + length + (argument[length] == ':')};
    return true;
}

static void answer_tree(spl_run *run, void *state, const char *argument, Json *json) {
    const GeodeSearch *search = &((const GeodeBatch *)state)->first.search;
    TreeWindow window;
    Walk walk;
    if (!read_window(argument, search->answer.steps, &window)) {
        error_set(&run->error, SPL_ERROR_USAGE, "the query tree takes FROM,TO,GRAIN, not '%.40s'",
                  argument);
    } else if (geode_walk_open(&walk, search, &run->kept)) {
        geode_tree_write_window(&walk, window, json);
        geode_walk_close(&walk);
    }
}

static void answer_node(spl_run *run, void *state, const char *argument, Json *json) {
    Walk walk;
    if (!geode_walk_open(&walk, &((const GeodeBatch *)state)->first.search, &run->kept)) return;
    if (!geode_tree_write_node(&walk, argument, json)) {
        error_set(&run->error, SPL_ERROR_USAGE, "the search has made no node '%.70s'", argument);
    }
    geode_walk_close(&walk);
}

const Query geode_queries[] = {
    FRAME_QUERY(answer_frame),
    {{"tree",
      "With =FROM,TO,GRAIN: the nodes at those places in depth-first order, and their ancestors. A "
      "subtree of at most GRAIN nodes is folded, but for the way to a :PATH that may follow.",
      false},
     answer_tree},
    {{"node",
      "With =PATH: that node, its children and its plan minute by minute. A path has a letter for "
      "each move: o ore, c clay, b obsidian, g geode, w wait.",
      false},
     answer_node},
    {.answer = NULL},
};

const spl_event_info geode_events[] = {
    [GEODE_EVENT_NODE] = {"node", {"move", "minute", "bound"}},
    [GEODE_EVENT_CUT] = {"cut", {"move", "minute", "rule"}},
    [GEODE_EVENT_BEST] = {"best", {"move", "minute", "geodes"}},
    [GEODE_EVENT_DONE] = {"done", {NULL, "id", "geodes"}},
    {.name = NULL},
};
