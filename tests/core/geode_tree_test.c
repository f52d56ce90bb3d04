/* The tree that queries rebuild must be the one that the trace saw. */
#include "samples.h"

typedef struct {
    uint32_t step, kind_and_move;
    int32_t minute, value;
} Event;

enum { EVENT_CUT = 1, EVENT_BEST = 2, TRACED = 1000 };

static const Job jobs[] = {
    {"geode solve",
     "blueprint=2 minutes=25 without=bound rules=factories-bound,greedy-geode",
     {SAMPLE_BLUEPRINTS}},
    {"geode solve", "blueprint=1 minutes=20 algorithm=demand-mask", {SAMPLE_BLUEPRINTS}},
    {"geode solve", "blueprint=1 minutes=20 algorithm=memo", {SAMPLE_BLUEPRINTS}},
    {"geode solve", "blueprint=2 minutes=24 algorithm=beam width=40", {SAMPLE_BLUEPRINTS}},
};

static spl_run *start(Job job, bool watched) {
    spl_config config = spl_default_config();
    config.watched = watched;
    return job_start(job, &config);
}

static void expect_traced_nodes(Job job) {
    spl_run *run = start(job, true);
    spl_set_tracing(run, true);
    spl_advance(run, TRACED);
    Event events[TRACED];
    spl_bytes trace = spl_drain_trace(run);
    cr_assert_eq(trace.size, sizeof events, "%s", job.options);
    memcpy(events, trace.data, sizeof events);

    const char *nodes = spl_query(run, "tree", "").data;
    cr_expect_eq(json_number(nodes, "size"), TRACED + 1);
    for (long long place = 1; place <= TRACED; place++) {
        nodes = strstr(nodes + 2, "{\"path\"");
        cr_assert_not_null(nodes);
        char *node = strndup(nodes, strcspn(nodes, "}") + 1);
        Event event = events[json_number(node, "number") - 1];
        cr_assert_eq(json_number(node, "place"), place);
        cr_assert_eq(json_number(node, "minute"), event.minute);
        cr_assert_eq(!json_is(node, "cut", "null"), (event.kind_and_move & 255) == EVENT_CUT);
        cr_assert_eq(json_is(node, "improves", "true"), (event.kind_and_move & 255) == EVENT_BEST);
        free(node);
    }
    cr_expect_null(strstr(nodes + 2, "{\"path\""));
    spl_destroy(run);
}

Test(geode_tree, has_the_traced_nodes) {
    for (size_t i = 0; i < COUNT(jobs); i++) expect_traced_nodes(jobs[i]);
}

Test(geode_tree, the_caches_change_no_answer_even_after_going_back) {
    for (size_t i = 0; i < COUNT(jobs); i++) {
        spl_run *plain = start(jobs[i], false);
        spl_run *cached = start(jobs[i], true);
        spl_checkpoint *beginning = spl_save(cached);
        spl_advance(cached, UINT64_MAX);
        spl_restore(cached, beginning);
        bool running = true;
        for (uint64_t slice = 7; running; slice += slice / 2) {
            running = spl_advance(plain, slice);
            spl_advance(cached, slice);
            cr_assert_str_eq(spl_query(cached, "tree", "100,900,20").data,
                             spl_query(plain, "tree", "100,900,20").data);
            cr_assert_str_eq(spl_query(cached, "frame", "").data,
                             spl_query(plain, "frame", "").data);
        }
        spl_destroy(plain);
        spl_destroy(cached);
    }
}

static long long total_cuts(const char *frame) {
    long long total = 0;
    for (const char *list = frame; (list = strstr(list + 1, "\"by_minute\""));) {
        for (char *at = strchr(list, '['); *at != ']';) total += strtoll(at + 1, &at, 10);
    }
    return total;
}

Test(geode_tree, a_path_names_a_node_and_the_counts_add_up) {
    for (size_t i = 0; i < COUNT(jobs); i++) {
        spl_run *run = job_complete(jobs[i]);
        char *report = copy_of(spl_report(run));
        char *best = json_string(spl_query(run, "frame", "").data, "best_path");
        cr_expect_eq(total_cuts(spl_query(run, "frame", "").data), json_number(report, "cuts"));
        cr_expect_eq(json_number(spl_query(run, "node", best).data, "geodes"),
                     json_number(report, "geodes"));

        const char *root = spl_query(run, "node", "").data;
        long long below = 0;
        for (const char *child = root; (child = strstr(child + 1, "{\"path\""));) {
            below += json_number(child, "size");
        }
        cr_expect_eq(below, json_number(report, "work"));
        cr_expect_null(spl_query(run, "node", "g").data);
        cr_expect_null(spl_query(run, "tree", "9,1,1").data);
        free(best);
        free(report);
        spl_destroy(run);
    }
}

Test(geode_tree, a_node_has_its_stock_and_mask) {
    spl_run *run = job_complete(jobs[1]);
    const char *node = spl_query(run, "node", "cc").data;
    cr_expect_not_null(strstr(node, "\"stock\":[1,2,0,0],\"robots\":[1,2,0,0],\"demand\":\"gbco\""),
                       "%s", node);
    cr_expect_null(strstr(spl_query(run, "tree", "0,0,9999").data, "\"ooc\""));
    cr_expect_not_null(strstr(spl_query(run, "tree", "0,0,9999:ooc").data, "\"ooc\""));
    spl_destroy(run);
}
