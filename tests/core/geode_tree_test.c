/* The tree that queries rebuild must be the one that the trace saw. */
#include "samples.h"

typedef struct {
    uint32_t step, kind_and_robot;
    int32_t minute, value;
} Event;

enum { EVENT_CUT = 1, EVENT_BEST = 2 };

static const Job job = {"geode solve", "blueprint=1 minutes=29", {SAMPLE_BLUEPRINTS}};

static spl_run *start(bool watched) {
    spl_config config = spl_default_config();
    config.watched = watched;
    return job_start(job, &config);
}

Test(geode_tree, has_the_traced_nodes_in_order) {
    spl_run *run = start(true);
    spl_set_tracing(run, true);
    spl_advance(run, 1000);
    Event events[1000];
    spl_bytes trace = spl_drain_trace(run);
    cr_assert_eq(trace.size, sizeof events);
    memcpy(events, trace.data, sizeof events);

    const char *node = spl_query(run, "tree", "").data;
    cr_expect_eq(json_number(node, "size"), 1001);
    for (size_t i = 0; i < COUNT(events); i++) {
        node = strstr(node + 2, "{\"path\"");
        cr_assert_not_null(node);
        cr_assert_eq(json_number(node, "number"), events[i].step);
        cr_assert_eq(json_number(node, "minute"), events[i].minute);
        cr_assert_eq(!json_is(node, "cut", "null"), (events[i].kind_and_robot & 255) == EVENT_CUT);
        cr_assert_eq(json_is(node, "improves", "true"),
                     (events[i].kind_and_robot & 255) == EVENT_BEST);
    }
    cr_expect_null(strstr(node + 2, "{\"path\""));
    spl_destroy(run);
}

Test(geode_tree, the_cache_changes_no_answer_even_after_going_back) {
    spl_run *plain = start(false);
    spl_run *cached = start(true);
    spl_checkpoint *beginning = spl_save(cached);
    spl_advance(cached, UINT64_MAX);
    spl_restore(cached, beginning);
    for (bool running = true; running;) {
        running = spl_advance(plain, 97);
        spl_advance(cached, 97);
        cr_assert_str_eq(spl_query(cached, "tree", "100,900,20").data,
                         spl_query(plain, "tree", "100,900,20").data);
    }
    spl_destroy(plain);
    spl_destroy(cached);
}

Test(geode_tree, a_path_names_a_node) {
    spl_run *run = job_complete(job);
    char *best = json_string(spl_query(run, "frame", "").data, "best_path");
    long long geodes = json_number(spl_report(run).data, "geodes");
    cr_expect_eq(json_number(spl_query(run, "node", best).data, "geodes"), geodes);
    cr_expect_eq(json_number(spl_query(run, "node", "cc").data, "minute"), 5);

    const char *root = spl_query(run, "node", "").data;
    long long below = 0;
    for (const char *child = root; (child = strstr(child + 1, "{\"path\""));) {
        below += json_number(child, "size");
    }
    cr_expect_eq(below, json_number(spl_report(run).data, "nodes"));
    cr_expect_null(spl_query(run, "node", "g").data);
    cr_expect_null(spl_query(run, "tree", "9,1,1").data);
    free(best);
    spl_destroy(run);
}
