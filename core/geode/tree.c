#include "geode/tree.h"

#include "geode/describe.h"

#include <string.h>

static const char path_letters[] = "ocbg";

/* Where the search stood as it was about to make a node. */
typedef struct {
    uint64_t number;
    int32_t best;
} Cursor;

typedef struct {
    GeodeNode node;
    Cursor before;
    Cursor after; /* once its subtree has been searched, as far as the search has come */
} Visit;

/* Goes through a node's children in the search's order. */
typedef struct {
    const GeodeSearch *search;
    const GeodeNode *parent;
    uint8_t untried;
    Cursor cursor;
} Children;

static Children children_of(const GeodeSearch *search, const Visit *visit) {
    const GeodeNode *node = &visit->node;
    bool searched = node->cut == NOT_CUT;
    Cursor cursor = {visit->before.number + 1, visit->before.best};
    if (searched && node->geodes > cursor.best) cursor.best = node->geodes;
    return (Children){search, node, searched ? KIND_COUNT : 0, cursor};
}

static bool next_visit(Children *children, Visit *visit);

static Cursor skip_subtree(const GeodeSearch *search, const Visit *visit) {
    uint64_t end = search->answer.nodes + 1;
    for (uint32_t i = 0; visit->node.cut == NOT_CUT && i < search->depth; i++) {
        if (search->stack[i].number == visit->before.number) {
            return (Cursor){end, search->answer.geodes};
        }
    }
    const Subtree *known = subtrees_find(search->subtrees, visit->before.number);
    if (known && known->end <= end) return (Cursor){known->end, known->best_after};
    Children children = children_of(search, visit);
    for (Visit child; next_visit(&children, &child);) continue;
    return children.cursor;
}

static bool next_visit(Children *children, Visit *visit) {
    const GeodeSearch *search = children->search;
    if (children->cursor.number > search->answer.nodes ||
        !geode_next_child(&search->problem, children->parent, &children->untried,
                          children->cursor.best, &visit->node)) {
        return false;
    }
    visit->before = children->cursor;
    children->cursor = visit->after = skip_subtree(search, visit);
    return true;
}

static Visit visit_root(const GeodeSearch *search) {
    return (Visit){geode_root(&search->problem),
                   .after = {search->answer.nodes + 1, search->answer.geodes}};
}

static uint64_t size_of(const Visit *visit) { return visit->after.number - visit->before.number; }

GeodePath geode_path_of(const Plan *plan) {
    GeodePath path = {{0}};
    for (uint8_t i = 0; i < plan->count; i++) path.letters[i] = path_letters[plan->builds[i].robot];
    return path;
}

static void write_visit(const Visit *visit, const GeodePath *path, Json *json) {
    const GeodeNode *node = &visit->node;
    json_put_text(json, "path", path->letters);
    json_put_count(json, "number", visit->before.number);
    json_put_count(json, "size", size_of(visit));
    json_put_int(json, "minute", node->minute);
    json_put_text(json, "robot", node->robot < KIND_COUNT ? geode_kind_names[node->robot] : NULL);
    json_put_int(json, "geodes", node->geodes);
    json_put_count_if(json, "bound", node->cut != CUT_ROBOT_CAPS, (uint64_t)node->bound);
    json_put_text(json, "cut", node->cut == NOT_CUT ? NULL : geode_cuts[node->cut]->name);
    json_put_bool(json, "improves", node->cut == NOT_CUT && node->geodes > visit->before.best);
}

typedef struct {
    const GeodeSearch *search;
    TreeWindow window;
    GeodePath best;
    GeodePath path;
    Json *json;
} WindowWalk;

/* A node just outside the window is still written, since the edge to it may cross the window. */
static void write_subtree(WindowWalk *walk, const Visit *visit, size_t depth) {
    bool in_view =
        visit->after.number > walk->window.from && visit->before.number <= walk->window.to;
    bool on_best = strncmp(walk->path.letters, walk->best.letters, depth) == 0;
    bool opened =
        size_of(visit) == 1 || on_best || (in_view && size_of(visit) > walk->window.grain);
    json_begin_object(walk->json, NULL);
    write_visit(visit, &walk->path, walk->json);
    json_put_bool(walk->json, "folded", !opened);
    json_end_object(walk->json);
    if (!opened) return;
    Children children = children_of(walk->search, visit);
    for (Visit child; next_visit(&children, &child);) {
        walk->path.letters[depth] = path_letters[child.node.robot];
        walk->path.letters[depth + 1] = '\0';
        write_subtree(walk, &child, depth + 1);
    }
}

void geode_tree_write_window(const GeodeSearch *search, TreeWindow window, Json *json) {
    WindowWalk walk = {search, window, geode_path_of(&search->answer.plan), .json = json};
    Visit root = visit_root(search);
    json_begin_array(json, NULL);
    write_subtree(&walk, &root, 0);
    json_end_array(json);
}

static bool descend(const GeodeSearch *search, Visit *visit, char letter) {
    Children children = children_of(search, visit);
    for (Visit child; next_visit(&children, &child);) {
        if (path_letters[child.node.robot] != letter) continue;
        *visit = child;
        return true;
    }
    return false;
}

bool geode_tree_write_node(const GeodeSearch *search, const char *path, Json *json) {
    Visit visit = visit_root(search);
    Plan plan = {0};
    for (; *path; path++) {
        if (!descend(search, &visit, *path)) return false;
        plan.builds[plan.count++] = (Build){(uint8_t)visit.node.minute, (uint8_t)visit.node.robot};
    }
    GeodePath name = geode_path_of(&plan);
    Buffer sentence = {.heap = json->out->heap};
    geode_narrate_node(&search->problem, &visit.node, visit.before.best, &sentence);
    json_begin_object(json, NULL);
    write_visit(&visit, &name, json);
    json_put_bytes(json, "sentence", buffer_bytes(&sentence));
    buffer_free(&sentence);
    geode_write_minutes(&search->problem, &plan, json);

    json_begin_array(json, "children");
    Children children = children_of(search, &visit);
    for (Visit child; next_visit(&children, &child);) {
        name.letters[plan.count] = path_letters[child.node.robot];
        json_begin_object(json, NULL);
        write_visit(&child, &name, json);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
    return true;
}
