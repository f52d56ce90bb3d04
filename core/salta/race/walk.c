#include "salta/race/walk.h"

#include <string.h>

bool salta_walk_create(SaltaWalk *walk, Heap *heap, const SaltaAtlas *atlas, size_t seen_count) {
    walk->atlas = atlas;
    walk->seen_count = seen_count;
    walk->seen = HEAP_NEW(heap, uint64_t, seen_count);
    return walk->seen != NULL;
}

void salta_walk_forget(SaltaWalk *walk) {
    memset(walk->seen, 0, walk->seen_count * sizeof *walk->seen);
}

void salta_walk_begin(SaltaWalk *walk, const SaltaArmy *army, Squares fixed) {
    walk->army = *army;
    walk->fixed = fixed;
    walk->depth = 0;
    salta_walk_expand(walk, true);
}

bool salta_walk_next(SaltaWalk *walk) {
    while (!walk->expanded || walk->forks[walk->depth].left == 0) {
        if (walk->depth == 0) return false;
        salta_army_undo(walk->atlas, &walk->army, walk->line[--walk->depth]);
        walk->expanded = true;
    }
    SaltaFork *fork = &walk->forks[walk->depth];
    SaltaMove move = fork->moves[--fork->left];
    walk->line[walk->depth++] = move;
    salta_army_move(walk->atlas, &walk->army, move);
    walk->expanded = false;
    return true;
}

bool salta_walk_is_new(SaltaWalk *walk, int reach) {
    uint64_t *slot = &walk->seen[walk->army.key & (walk->seen_count - 1)];
    if ((*slot ^ walk->army.key) >> 8 == 0 && (int)(*slot & 0xFF) >= reach) return false;
    *slot = walk->army.key >> 8 << 8 | (uint64_t)reach;
    return true;
}

void salta_walk_expand(SaltaWalk *walk, bool may_retreat) {
    const SaltaArmy *army = &walk->army;
    SaltaFork *fork = &walk->forks[walk->depth];
    SaltaMove steps[SALTA_MOST_MOVES];
    int count = salta_army_steps(army, army->squares & ~walk->fixed, steps);
    int advances = 0;
    fork->left = 0;
    for (int i = 0; i < count; i++) {
        const uint8_t *distance = walk->atlas->distance[army->piece_on[steps[i].from]];
        if (distance[steps[i].to] < distance[steps[i].from]) steps[advances++] = steps[i];
        else if (may_retreat) fork->moves[fork->left++] = steps[i];
    }
    for (int i = 0; i < advances; i++) fork->moves[fork->left++] = steps[i];
    walk->expanded = true;
}
