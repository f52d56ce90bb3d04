/* Breadth first, a minute at a time, keeping the nodes with the highest bounds. */
#include "geode/search/bound.h"
#include "geode/search/search.h"

enum { MOST_GEODES = GEODE_MAX_MINUTES * (GEODE_MAX_MINUTES - 1) / 2 };

static void add_children(GeodeSearch *search, size_t parent) {
    GeodeBeam *beam = &search->beam;
    GeodeFamily family;
    BeamNode *stored = &beam->nodes.items[parent];
    geode_family_open(&search->problem, &stored->node, TIGHTEST, &family);
    stored->first_child = (uint32_t)beam->nodes.count;
    for (unsigned move = 0; move < MOVE_COUNT; move++) {
        /* Of equal bounds the earlier gets the place, so the more valuable robot goes first. */
        unsigned next = move == WAIT ? WAIT : GEODE - move;
        if (!(family.untried >> next & 1)) continue;
        BeamNode *child = &beam->nodes.items[beam->nodes.count++];
        *child = (BeamNode){.parent = (uint32_t)parent};
        geode_family_child(&search->problem, &stored->node, &family, next, &child->node);
        stored->child_count++;
    }
}

/* With no bound in force, or a wild one, nodes are ranked by what they have. */
static int32_t rank_of(const GeodeNode *node) {
    return node->bound <= MOST_GEODES ? node->bound : node->geodes;
}

/* Finds the lowest bound that the next minute's nodes can have and stay in the beam. */
static void open_layer(GeodeBeam *beam, uint32_t width) {
    uint32_t with_rank[MOST_GEODES + 1] = {0};
    int32_t rank = 0;
    for (size_t i = beam->layer_end; i < beam->nodes.count; i++) {
        const GeodeNode *node = &beam->nodes.items[i].node;
        if (node->cut != NOT_CUT) continue;
        with_rank[rank_of(node)]++;
        if (rank_of(node) > rank) rank = rank_of(node);
    }
    for (; rank > 0 && with_rank[rank] < width; rank--) width -= with_rank[rank];
    beam->least_bound = rank;
    beam->tie_places = width;
    beam->layer_end = beam->nodes.count;
}

static bool has_place(GeodeBeam *beam, const GeodeNode *node) {
    if (rank_of(node) != beam->least_bound) return rank_of(node) > beam->least_bound;
    if (beam->tie_places == 0) return false;
    beam->tie_places--;
    return true;
}

void geode_beam_begin(GeodeSearch *search) {
    GeodeBeam *beam = &search->beam;
    beam->nodes.count = 0;
    if (!LIST_RESERVE(search->heap, &beam->nodes, 1 + MOVE_COUNT)) return;
    beam->nodes.items[beam->nodes.count++] = (BeamNode){.node = search->stack[0].node};
    beam->layer_end = 1;
    add_children(search, 0);
}

void geode_beam_step(GeodeSearch *search) {
    GeodeBeam *beam = &search->beam;
    if (!LIST_RESERVE(search->heap, &beam->nodes, beam->nodes.count + MOVE_COUNT)) return;
    size_t at = (size_t)++search->answer.steps;
    if (at == beam->layer_end) open_layer(beam, search->problem.method.width);
    GeodeNode *node = &beam->nodes.items[at].node;
    geode_judge(&search->problem, node, search->answer.geodes, search->memo, at);
    if (node->cut == NOT_CUT && !has_place(beam, node)) node->cut = RULE_BEAM_WIDTH;
    search->last_depth = node->minute;
    geode_search_note(search, node);
    if (node->cut == NOT_CUT) add_children(search, at);
    search->answer.complete = at + 1 == beam->nodes.count;
}
