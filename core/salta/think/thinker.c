#include "salta/think/thinker.h"

#include "base/random.h"

enum { FEWEST_ENTRIES = 1 << 8, MOST_ENTRIES = 1 << 18, WORK_PER_ENTRY = 32 };

/* What a move at the root loses for not nearing a goal, and for each time that it repeats. */
enum { IDLING = 60, REPEATING = 300 };

bool salta_thinker_create(SaltaThinker *thinker, Heap *heap, SaltaJudge *judge,
                          uint64_t allowance) {
    size_t size = FEWEST_ENTRIES;
    while (size < MOST_ENTRIES && size < allowance / WORK_PER_ENTRY) size *= 2;
    return salta_tree_create(&thinker->tree, heap, judge, size) &&
           salta_walk_create(&thinker->planner.walk, heap, &judge->atlas, size);
}

static void list_choices(SaltaThought *thought) {
    SaltaMove moves[SALTA_MOST_MOVES];
    Random random = random_seeded(thought->style.seed, (uint64_t)thought->position.ply);
    thought->choice_count = salta_legal_moves(&thought->position, moves);
    for (int i = 0; i < thought->choice_count; i++) {
        uint32_t place = random_below(&random, (uint32_t)i + 1);
        thought->choices[i] = thought->choices[place];
        thought->choices[place] = (SaltaChoice){.move = moves[i]};
    }
}

/* The horizon makes putting progress off look free, and a plan made afresh at every move can undo
 * the last. So a move that makes no progress is docked, and more if the game has seen its result.
 */
static void mark_shuffles(SaltaThinker *thinker, const SaltaGame *game) {
    SaltaThought *thought = &thinker->thought;
    const SaltaAtlas *atlas = &thinker->tree.judge->atlas;
    int side = salta_mover(&game->now);
    uint64_t earlier[SALTA_LAST_PLY];
    int count = 0;
    SaltaArmy army = salta_army_of(atlas, &game->now, side);
    SaltaArmy past = army;
    int stride = game->now.army[!side] ? 2 : 1;
    for (int i = game->count - stride; i >= 0; i -= stride) {
        salta_army_undo(atlas, &past, salta_move_seen_by(side, game->moves[i]));
        earlier[count++] = past.key;
    }
    for (int i = 0; i < thought->choice_count; i++) {
        SaltaChoice *choice = &thought->choices[i];
        SaltaArmy after = army;
        salta_army_move(atlas, &after, salta_move_seen_by(side, choice->move));
        if (after.distance < army.distance) continue;
        for (int k = 0; k < count; k++) choice->repeats += earlier[k] == after.key;
        choice->bias = -IDLING - REPEATING * choice->repeats;
    }
}

void salta_think_begin(SaltaThinker *thinker, const SaltaGame *game, SaltaStyle style) {
    const SaltaPosition *position = &game->now;
    SaltaThought *thought = &thinker->thought;
    *thought = (SaltaThought){.position = *position, .style = style};
    thinker->next_choice = 0;
    list_choices(thought);
    if (!style.plain) mark_shuffles(thinker, game);
    bool alone = !position->army[!salta_mover(position)];
    if (style.rule == SALTA_BY_SATISFACTION && thought->choice_count == 1) {
        thought->line.moves[thought->line.length++] = thought->choices[0].move;
        thought->stop = SALTA_FORCED;
    } else if (alone || (!style.plain && salta_have_passed(position))) {
        thought->planned = true;
        salta_planner_begin(&thinker->planner, thought);
    } else {
        salta_tree_plant(&thinker->tree, position, &style);
    }
}

/* The last depth's best is searched first. So a move takes its place only by beating it in a whole
 * search of both at the new depth, and stopping part of the way loses nothing. */
static void record_choice(SaltaThinker *thinker) {
    SaltaThought *thought = &thinker->thought;
    const SaltaNode *root = thinker->tree.nodes;
    int index = thinker->next_choice++;
    SaltaChoice *choice = &thought->choices[index];
    choice->value = root->best + choice->bias;
    choice->depth = thought->depth + 1;
    choice->exact = root->raised;
    if (index > 0 && choice->value <= thought->choices[0].value) return;
    salta_thought_prefer(thought, index);
    thought->line.length = root->line_length;
    for (int i = 0; i < root->line_length; i++) thought->line.moves[i] = root->line[i];
}

static uint64_t search(SaltaThinker *thinker, uint64_t work) {
    SaltaThought *thought = &thinker->thought;
    SaltaTree *tree = &thinker->tree;
    int index = thinker->next_choice;
    if (tree->height < 0) {
        if (index == 0) tree->met_horizon = false;
        bool in_full = index == 0 || thought->style.values;
        salta_tree_begin(tree, thought->choices[index].move, thought->depth + 1,
                         in_full ? -SALTA_INFINITE
                                 : thought->choices[0].value - thought->choices[index].bias);
    }
    uint64_t done = salta_tree_search(tree, work);
    if (tree->height < 0) record_choice(thinker);
    return done;
}

static SaltaStop why_stop(const SaltaThinker *thinker) {
    const SaltaThought *thought = &thinker->thought;
    if (thought->style.rule == SALTA_BY_SATISFACTION && thought->planned &&
        thought->steering.path == thought->steering.distance) {
        return SALTA_SATISFIED;
    }
    if (thought->depth == thought->style.depth) return SALTA_AT_DEPTH;
    /* Making way for longer than the whole plan takes cannot shorten it. */
    bool goes_on =
        thought->planned ? thought->depth + 1 < thought->line.length : thinker->tree.met_horizon;
    return goes_on ? SALTA_THINKING : SALTA_EXHAUSTED;
}

static void end_depth(SaltaThinker *thinker) {
    SaltaThought *thought = &thinker->thought;
    thought->depths[thought->depth++] =
        (SaltaDepth){thought->unfinished, thought->choices[0].move, thought->choices[0].value,
                     thought->steering.path};
    thought->unfinished = 0;
    thinker->next_choice = 0;
    thought->stop = why_stop(thinker);
}

/* One step of the planner, or alpha-beta for up to this much work. */
static void step(SaltaThinker *thinker, uint64_t work) {
    SaltaThought *thought = &thinker->thought;
    uint64_t done =
        thought->planned ? salta_planner_step(&thinker->planner, thought) : search(thinker, work);
    bool ends_depth = done == 0 || thinker->next_choice == thought->choice_count;
    done += done == 0;
    thought->work += done;
    thought->unfinished += done;
    if (ends_depth) end_depth(thinker);
}

uint64_t salta_think(SaltaThinker *thinker, uint64_t work) {
    SaltaThought *thought = &thinker->thought;
    uint64_t allowance = thought->style.allowance;
    uint64_t before = thought->work;
    while (thought->stop == SALTA_THINKING && thought->work - before < work) {
        /* The first depth is finished whatever the allowance. */
        uint64_t room = work - (thought->work - before);
        if (thought->depth > 0 && room > allowance - thought->work)
            room = allowance - thought->work;
        step(thinker, room);
        if (thought->stop == SALTA_THINKING && thought->depth > 0 && thought->work >= allowance) {
            thought->stop = SALTA_OUT_OF_WORK;
        }
    }
    return thought->work - before;
}
