#include "geode/search.h"

static void look_ahead(GeodeSearch *search) {
    GeodeAnswer *answer = &search->answer;
    for (; search->depth > 0; search->depth--) {
        GeodeLevel *level = &search->stack[search->depth - 1];
        if (geode_next_child(&search->problem, &level->node, &level->untried, answer->geodes,
                             &search->next)) {
            return;
        }
        if (search->subtrees) {
            subtrees_remember(search->subtrees,
                              (Subtree){level->number, answer->nodes + 1, answer->geodes});
        }
    }
    search->has_next = false;
}

void geode_search_begin(GeodeSearch *search, GeodeProblem problem, Subtrees *subtrees) {
    search->problem = problem;
    search->answer = (GeodeAnswer){0};
    for (int cut = 0; cut < CUT_COUNT; cut++) search->cuts[cut] = 0;
    search->subtrees = subtrees;
    search->last = geode_root(&problem);
    search->last_improved = false;
    search->stack[0] = (GeodeLevel){search->last, 0, KIND_COUNT};
    search->depth = 1;
    search->has_next = true;
    look_ahead(search);
}

static void keep_plan(GeodeSearch *search) {
    Plan *plan = &search->answer.plan;
    plan->count = 0;
    for (uint32_t i = 1; i < search->depth; i++) {
        const GeodeNode *node = &search->stack[i].node;
        plan->builds[plan->count++] = (Build){(uint8_t)node->minute, (uint8_t)node->robot};
    }
    search->answer.geodes = search->last.geodes;
}

void geode_search_step(GeodeSearch *search) {
    search->last = search->next;
    search->answer.nodes++;
    search->last_improved = false;
    if (search->last.cut != NOT_CUT) {
        search->cuts[search->last.cut]++;
    } else {
        search->stack[search->depth++] =
            (GeodeLevel){search->last, search->answer.nodes, KIND_COUNT};
        search->last_improved = search->last.geodes > search->answer.geodes;
        if (search->last_improved) keep_plan(search);
    }
    look_ahead(search);
}

static int32_t raised_by(int32_t bound, const GeodeNode *node) {
    return node->cut == NOT_CUT && node->bound > bound ? node->bound : bound;
}

GeodeAnswer geode_search_answer(const GeodeSearch *search) {
    GeodeAnswer answer = search->answer;
    answer.bound = search->has_next ? raised_by(answer.geodes, &search->next) : answer.geodes;
    for (uint32_t i = 0; i < search->depth; i++) {
        GeodeLevel level = search->stack[i];
        GeodeNode child;
        while (geode_next_child(&search->problem, &level.node, &level.untried, answer.geodes,
                                &child)) {
            answer.bound = raised_by(answer.bound, &child);
        }
    }
    return answer;
}
