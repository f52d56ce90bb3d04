#include "geode/solve/tree.h"

#include "geode/describe.h"
#include "geode/search/bound.h"

#include <string.h>

GeodePath geode_best_path(const GeodeSearch *search) {
    const Plan *plan = &search->answer.plan;
    GeodePath path = {{0}};
    for (size_t i = 0, length = 0; i < plan->count; i++) {
        while (search->problem.method.by_minute && length + 1 < plan->builds[i].minute) {
            path.letters[length++] = geode_move_letter(WAIT);
        }
        path.letters[length++] = geode_move_letter(plan->builds[i].robot);
    }
    return path;
}

static void write_factory(const GeodeProblem *problem, const GeodeNode *node, Json *json) {
    json_begin_array(json, "stock");
    for (Kind kind = ORE; kind < GEODE; kind++) json_put_int(json, NULL, node->stock[kind]);
    json_put_int(json, NULL, geode_stock_now(node, problem->minutes));
    json_end_array(json);
    json_begin_array(json, "robots");
    for (Kind kind = ORE; kind < KIND_COUNT; kind++) json_put_int(json, NULL, node->robots[kind]);
    json_end_array(json);
}

static void write_demand(const GeodeProblem *problem, const Visit *visit, Json *json) {
    char letters[KIND_COUNT + 1] = "";
    for (int kind = GEODE, length = 0; kind >= ORE; kind--) {
        if (visit->demand >> kind & 1) letters[length++] = geode_move_letter((unsigned)kind);
    }
    bool has_mask = geode_applies(problem, RULE_DEMAND_MASK) && visit->node.cut == NOT_CUT;
    json_put_text(json, "demand", has_mask ? letters : NULL);
}

static void write_visit(const Visit *visit, const GeodePath *path, Json *json) {
    const GeodeNode *node = &visit->node;
    json_put_text(json, "path", path->letters);
    json_put_count(json, "number", visit->number);
    json_put_count(json, "place", visit->place);
    json_put_count(json, "size", visit->size);
    json_put_int(json, "minute", node->minute);
    json_put_text(json, "move", geode_move_name(node->move));
    json_put_text(json, "cut", node->cut == NOT_CUT ? NULL : geode_rules[node->cut].choice.name);
    json_put_bool(json, "improves", node->cut == NOT_CUT && node->geodes > visit->best_before);
}

static void write_figures(const Walk *walk, const Visit *visit, Json *json) {
    const GeodeProblem *problem = &walk->search->problem;
    const GeodeNode *node = &visit->node;
    json_put_int(json, "geodes", node->geodes);
    json_put_int(json, "bound",
                 node->bound == NO_BOUND ? geode_tight_bound(problem, node) : node->bound);
    write_factory(problem, node, json);
    write_demand(problem, visit, json);
}

typedef struct {
    const Walk *walk;
    TreeWindow window;
    GeodePath best;
    GeodePath path;
    Json *json;
} WindowWalk;

/* A node just outside the window is still written, since the edge to it may cross the window. */
static void write_subtree(WindowWalk *at, const Visit *visit, size_t depth) {
    bool in_view = visit->place + visit->size > at->window.from && visit->place <= at->window.to;
    bool is_kept = strncmp(at->path.letters, at->best.letters, depth) == 0 ||
                   strncmp(at->path.letters, at->window.kept, depth) == 0;
    bool opened = visit->size == 1 || is_kept || (in_view && visit->size > at->window.grain);
    json_begin_object(at->json, NULL);
    write_visit(visit, &at->path, at->json);
    if (at->window.grain <= 1) write_figures(at->walk, visit, at->json);
    json_put_bool(at->json, "folded", !opened);
    json_end_object(at->json);
    Visit children[MOVE_COUNT];
    size_t count = opened ? geode_walk_children(at->walk, visit, children) : 0;
    for (size_t i = 0; i < count; i++) {
        at->path.letters[depth] = geode_move_letter(children[i].node.move);
        at->path.letters[depth + 1] = '\0';
        write_subtree(at, &children[i], depth + 1);
    }
}

void geode_tree_write_window(const Walk *walk, TreeWindow window, Json *json) {
    WindowWalk at = {walk, window, geode_best_path(walk->search), .json = json};
    Visit root = geode_walk_root(walk);
    json_begin_array(json, NULL);
    write_subtree(&at, &root, 0);
    json_end_array(json);
}

static bool descend(const Walk *walk, Visit *visit, char letter) {
    Visit children[MOVE_COUNT];
    size_t count = geode_walk_children(walk, visit, children);
    for (size_t i = 0; i < count; i++) {
        if (geode_move_letter(children[i].node.move) != letter) continue;
        *visit = children[i];
        return true;
    }
    return false;
}

bool geode_tree_write_node(const Walk *walk, const char *path, Json *json) {
    const GeodeProblem *problem = &walk->search->problem;
    Visit visit = geode_walk_root(walk);
    Plan plan = {0};
    GeodePath name = {{0}};
    size_t depth = 0;
    for (; path[depth]; depth++) {
        if (!descend(walk, &visit, path[depth])) return false;
        name.letters[depth] = path[depth];
        if (visit.node.move != WAIT) {
            plan.builds[plan.count++] = (Build){visit.node.minute, visit.node.move};
        }
    }
    Buffer sentence = {.heap = json->out->heap};
    geode_narrate_node(problem, &visit.node, visit.best_before, &sentence);
    json_begin_object(json, NULL);
    write_visit(&visit, &name, json);
    write_figures(walk, &visit, json);
    json_put_bytes(json, "sentence", buffer_bytes(&sentence));
    buffer_free(&sentence);
    geode_write_minutes(problem, &plan, json);

    json_begin_array(json, "children");
    Visit children[MOVE_COUNT];
    size_t count = geode_walk_children(walk, &visit, children);
    for (size_t i = 0; i < count; i++) {
        name.letters[depth] = geode_move_letter(children[i].node.move);
        json_begin_object(json, NULL);
        write_visit(&children[i], &name, json);
        write_figures(walk, &children[i], json);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
    return true;
}
