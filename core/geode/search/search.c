#include "geode/search/search.h"

#include "geode/checker.h"
#include "geode/search/bound.h"

void geode_search_attach(GeodeSearch *search, Heap *heap) {
    search->heap = search->own_memo.heap = heap;
    search->memo = &search->own_memo;
}

/* Into the node that lies just above the top of the stack. */
static void descend(GeodeSearch *search) {
    GeodeLevel *level = &search->stack[search->depth++];
    level->number = search->answer.steps;
    geode_family_open(&search->problem, &level->node, search->answer.geodes, &level->family);
}

/* Leaves the nodes whose children have all been tried, so that the last step ends the search. */
static void climb(GeodeSearch *search) {
    GeodeLevel *level = &search->stack[search->depth - 1];
    for (; level->family.untried == 0; level--) {
        if (--search->depth == 0) {
            search->answer.complete = true;
            return;
        }
        if (geode_applies(&search->problem, RULE_DEMAND_MASK)) {
            level[-1].family.demand |=
                (uint8_t)geode_family_demand(&search->problem, &level->node, &level->family, ORE);
        }
        if (search->watch && search->watch->subtrees) {
            geode_subtrees_remember(search->watch->subtrees,
                                    (Subtree){level->number, search->answer.steps + 1,
                                              search->answer.geodes, level->family.demand});
        }
    }
}

static void begin(GeodeSearch *search, GeodeNode root, int32_t to_beat) {
    search->stack[0].node = root;
    search->last = &search->stack[0].node;
    search->last_improved = false;
    search->depth = search->last_depth = 0;
    search->answer = (GeodeAnswer){
        .nodes = 1, .geodes = (int16_t)(root.geodes > to_beat ? root.geodes : to_beat)};
    if (search->own_memo.slots) geode_memo_clear(&search->own_memo);
    if (search->problem.method.width > 0) {
        geode_beam_begin(search);
        return;
    }
    descend(search);
    climb(search);
}

void geode_search_begin(GeodeSearch *search, const Blueprint *blueprint, int32_t minutes,
                        GeodeMethod method) {
    geode_problem_set(&search->problem, blueprint, minutes, method);
    begin(search, geode_start(), 0);
}

void geode_search_begin_at(GeodeSearch *search, const GeodeProblem *problem, const GeodeNode *root,
                           int32_t to_beat) {
    geode_problem_set(&search->problem, &problem->blueprint, problem->minutes, geode_best_with(0));
    begin(search, *root, to_beat);
}

void geode_search_line(const GeodeSearch *search, Plan *plan, GeodePath *path) {
    const GeodeNode *line[GEODE_MAX_MINUTES];
    uint32_t length = search->last_depth;
    const BeamNode *beam = search->problem.method.width > 0 ? search->beam.nodes.items : NULL;
    size_t at = (size_t)search->answer.steps;
    for (uint32_t i = length; beam && i-- > 0; at = beam[at].parent) line[i] = &beam[at].node;
    for (uint32_t i = 0; !beam && i < length; i++) line[i] = &search->stack[i + 1].node;
    if (path) *path = (GeodePath){{0}};
    if (plan) plan->count = 0;
    for (uint32_t i = 0; i < length; i++) {
        if (path) path->letters[i] = geode_move_letter(line[i]->move);
        if (plan && line[i]->move != WAIT) {
            plan->builds[plan->count++] = (Build){line[i]->minute, line[i]->move};
        }
    }
}

void geode_search_note(GeodeSearch *search, const GeodeNode *node) {
    search->last = node;
    search->last_improved = false;
    if (node->cut != NOT_CUT) {
        if (search->watch) search->watch->cuts[node->cut][node->minute]++;
        return;
    }
    search->answer.nodes++;
    if (node->geodes <= search->answer.geodes) return;
    search->last_improved = true;
    search->answer.geodes = node->geodes;
    geode_search_line(search, &search->answer.plan, NULL);
}

/* Takes one step or, if the rest of a family is cut and nobody is looking, up to `room`. */
static void step_depth_first(GeodeSearch *search, uint64_t room) {
    const GeodeProblem *problem = &search->problem;
    GeodeAnswer *answer = &search->answer;
    GeodeLevel *level = &search->stack[search->depth - 1];
    int32_t key = geode_family_pick(problem, &level->family, answer->geodes);
    if (key < LIVE_KEY && room >= MOVE_COUNT && !search->watch) {
        answer->steps += geode_family_drop(&level->family);
    } else {
        GeodeNode *child = &level[1].node;
        geode_family_take(problem, &level->node, &level->family, key, child);
        geode_family_judge(problem, &level->family, child, answer->geodes, search->memo,
                           ++answer->steps);
        search->last_depth = search->depth;
        geode_search_note(search, child);
        if (child->cut == NOT_CUT) descend(search);
    }
    climb(search);
}

uint64_t geode_search_take(GeodeSearch *search, uint64_t steps) {
    const spl_error *error = search->heap->memory->error;
    const GeodeAnswer *answer = &search->answer;
    uint64_t first = answer->steps;
    while (answer->steps - first < steps && !answer->complete && !error_failed(error)) {
        if (search->problem.method.width > 0) geode_beam_step(search);
        else step_depth_first(search, steps - (answer->steps - first));
    }
    return answer->steps - first;
}

bool geode_search_work(GeodeSearch *search, spl_run *run, uint64_t steps) {
    uint64_t room = run->course.position - run->course.work;
    uint64_t taken = geode_search_take(search, steps < room ? steps : room);
    run->course.work += taken > 0 ? taken : 1;
    return search->answer.complete;
}

Plan geode_plans_joined(const Plan *before, const Plan *after) {
    Plan plan = *before;
    for (uint8_t i = 0; i < after->count; i++) plan.builds[plan.count++] = after->builds[i];
    return plan;
}

bool geode_search_confirm(const GeodeSearch *search, spl_run *run) {
    return geode_confirm(&search->problem.blueprint, &search->answer.plan, search->problem.minutes,
                         search->answer.geodes, &run->error);
}

GeodeAnswer geode_search_answer(const GeodeSearch *search, bool exact) {
    GeodeAnswer answer = search->answer;
    int32_t bound =
        exact ? answer.geodes : geode_tight_bound(&search->problem, &search->stack[0].node);
    for (uint32_t i = 0; exact && i < search->depth; i++) {
        const GeodeLevel *level = &search->stack[i];
        for (unsigned move = 0; move < MOVE_COUNT; move++) {
            if (!(level->family.untried >> move & 1) || level->family.bounds[move] <= bound)
                continue;
            GeodeNode child;
            geode_family_child(&search->problem, &level->node, &level->family, move, &child);
            int32_t reach = geode_tight_bound(&search->problem, &child);
            if (reach > bound) bound = reach;
        }
    }
    answer.bound = (int16_t)bound;
    return answer;
}
