#include "geode/solve/walk.h"

bool geode_walk_open(Walk *walk, const GeodeSearch *search, Heap *heap) {
    *walk = (Walk){search, heap, NULL};
    if (search->problem.method.width == 0) return true;
    size_t count = (size_t)search->answer.steps + 1;
    const BeamNode *nodes = search->beam.nodes.items;
    walk->beam = heap_alloc(heap, count, sizeof *walk->beam);
    if (!walk->beam) return false;
    for (size_t i = 1; i < count; i++) {
        const GeodeNode *before = &nodes[i - 1].node;
        int32_t best = walk->beam[i - 1].best_before;
        walk->beam[i].best_before =
            before->cut == NOT_CUT && before->geodes > best ? before->geodes : best;
    }
    for (size_t i = count - 1; i > 0; i--) walk->beam[nodes[i].parent].size += ++walk->beam[i].size;
    return true;
}

void geode_walk_close(Walk *walk) { heap_free(walk->heap, walk->beam); }

static size_t beam_children(const Walk *walk, const Visit *parent, Visit children[MOVE_COUNT]) {
    const BeamNode *nodes = walk->search->beam.nodes.items;
    const BeamNode *stored = &nodes[parent->number];
    uint64_t place = parent->place + 1;
    size_t count = 0;
    for (; count < stored->child_count; count++) {
        size_t at = stored->first_child + count;
        if (at > walk->search->answer.steps) break;
        children[count] = (Visit){nodes[at].node, at, place, walk->beam[at].size,
                                  .best_before = walk->beam[at].best_before};
        place += children[count].size;
    }
    return count;
}

static size_t search_again(const GeodeSearch *search, Visit *visit, Visit children[MOVE_COUNT]);

/* Fills in how a visit's subtree ends. */
static void measure(const GeodeSearch *search, Visit *visit) {
    uint64_t end = search->answer.steps + 1;
    visit->size = 1;
    visit->best_after = visit->best_before;
    if (visit->node.cut != NOT_CUT) return;
    for (uint32_t i = 0; i < search->depth && search->stack[i].number <= visit->number; i++) {
        if (search->stack[i].number < visit->number) continue;
        visit->size = end - visit->number;
        visit->best_after = search->answer.geodes;
        visit->demand = search->stack[i].family.demand;
        return;
    }
    const Subtree *known = geode_subtrees_find(search->watch->subtrees, visit->number);
    if (known && known->end <= end) {
        visit->size = known->end - visit->number;
        visit->best_after = known->best_after;
        visit->demand = known->demand;
        return;
    }
    Visit children[MOVE_COUNT];
    search_again(search, visit, children);
}

/* Repeats what the search did with this node's children, and notes in the visit how that ended. */
static size_t search_again(const GeodeSearch *search, Visit *visit, Visit children[MOVE_COUNT]) {
    const GeodeProblem *problem = &search->problem;
    int32_t best =
        visit->node.geodes > visit->best_before ? visit->node.geodes : visit->best_before;
    uint64_t number = visit->number + 1;
    GeodeFamily family;
    geode_family_open(problem, &visit->node, best, &family);
    size_t count = 0;
    while (family.untried && number <= search->answer.steps) {
        Visit *child = &children[count++];
        *child = (Visit){.number = number, .place = number, .best_before = best};
        geode_family_take(problem, &visit->node, &family, geode_family_pick(problem, &family, best),
                          &child->node);
        geode_family_judge(problem, &family, &child->node, best, search->memo, number);
        measure(search, child);
        family.demand |= child->demand;
        number += child->size;
        best = child->best_after;
    }
    visit->size = number - visit->number;
    visit->best_after = best;
    visit->demand = (uint8_t)geode_family_demand(problem, &visit->node, &family, ORE);
    return count;
}

Visit geode_walk_root(const Walk *walk) {
    const GeodeSearch *search = walk->search;
    return (Visit){search->stack[0].node, .size = search->answer.steps + 1,
                   .demand = search->stack[0].family.demand};
}

size_t geode_walk_children(const Walk *walk, const Visit *parent, Visit children[MOVE_COUNT]) {
    if (parent->size == 1) return 0;
    if (walk->beam) return beam_children(walk, parent, children);
    Visit visit = *parent;
    return search_again(walk->search, &visit, children);
}
