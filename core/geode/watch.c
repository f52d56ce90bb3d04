/* What `geode solve` tells those who watch it. All of it is about the blueprint in hand. */
#include "base/frame.h"
#include "geode/batch.h"
#include "geode/describe.h"
#include "geode/tree.h"

/* Bounds the answer to a `tree` query, whatever grain it asks for. */
enum { FINEST_GRAINS_PER_WINDOW = 4096 };

static void narrate(const GeodeSearch *search, Buffer *out) {
    if (search->has_next) {
        int32_t best_before =
            search->last_improved ? search->last.geodes - 1 : search->answer.geodes;
        geode_narrate_node(&search->problem, &search->last, best_before, out);
        return;
    }
    buffer_format(out, "Every branch has been tried or cut, so blueprint %u opens at most ",
                  (unsigned)search->problem.blueprint.id);
    buffer_count(out, (uint64_t)search->answer.geodes, "geode");
    buffer_format(out, " in %d minutes.", search->problem.minutes);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const GeodeSearch *search = &((const GeodeBatch *)state)->search;
    GeodeAnswer answer = geode_search_answer(search);
    Buffer sentence = {.heap = &run->kept};
    narrate(search, &sentence);
    Counter counters[] = {
        {"Best plan", (uint64_t)answer.geodes},
        {"Upper bound", (uint64_t)answer.bound},
        {"Cut by the bound", search->cuts[CUT_BOUND]},
        {"Cut by a cap", search->cuts[CUT_ROBOT_CAPS]},
    };
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    json_put_count(json, "id", search->problem.blueprint.id);
    json_put_count(json, "nodes", answer.nodes);
    json_put_int(json, "geodes", answer.geodes);
    json_put_bool(json, "proved", !search->has_next);
    json_put_text(json, "best_path", geode_path_of(&answer.plan).letters);
    geode_write_minutes(&search->problem, &answer.plan, json);
    json_end_object(json);
}

static void answer_tree(spl_run *run, void *state, const char *argument, Json *json) {
    const GeodeSearch *search = &((const GeodeBatch *)state)->search;
    uint64_t values[] = {0, search->answer.nodes, 1};
    if ((*argument && parse_counts(argument, values, 3) != 3) || values[0] > values[1]) {
        error_set(&run->error, SPL_ERROR_USAGE, "the query tree takes FROM,TO,GRAIN, not '%.40s'",
                  argument);
        return;
    }
    uint64_t finest = (values[1] - values[0]) / FINEST_GRAINS_PER_WINDOW;
    TreeWindow window = {values[0], values[1], values[2] > finest ? values[2] : finest};
    geode_tree_write_window(search, window, json);
}

static void answer_node(spl_run *run, void *state, const char *argument, Json *json) {
    if (!geode_tree_write_node(&((const GeodeBatch *)state)->search, argument, json)) {
        error_set(&run->error, SPL_ERROR_USAGE, "the search has made no node '%.70s'", argument);
    }
}

const Query geode_queries[] = {
    FRAME_QUERY(answer_frame),
    {{"tree",
      "With =FROM,TO,GRAIN: the nodes with those numbers and their ancestors, in the order they "
      "were "
      "made. A subtree of at most GRAIN nodes is folded.",
      false},
     answer_tree},
    {{"node",
      "With =PATH: that node, its children and its plan minute by minute. A path has a letter for "
      "each robot: o ore, c clay, b obsidian, g geode.",
      false},
     answer_node},
    {.answer = NULL},
};

const spl_event_info geode_events[] = {
    [GEODE_EVENT_NODE] = {"node", {"robot", "minute", "bound"}},
    [GEODE_EVENT_CUT] = {"cut", {"robot", "minute", "rule"}},
    [GEODE_EVENT_BEST] = {"best", {"robot", "minute", "geodes"}},
    [GEODE_EVENT_DONE] = {"done", {NULL, "id", "geodes"}},
    {.name = NULL},
};
