#include "geode/search/subtrees.h"

#include "base/random.h"

enum { FIRST_CAPACITY = 1 << 8, MAX_CAPACITY = 1 << 18, FIRST_LEAST_SIZE = 64 };

Subtrees *geode_subtrees_create(Heap *heap) {
    Subtrees *subtrees = HEAP_NEW(heap, Subtrees, 1);
    Subtree *slots = HEAP_NEW(heap, Subtree, FIRST_CAPACITY);
    if (!subtrees || !slots) return NULL;
    *subtrees = (Subtrees){heap, slots, FIRST_CAPACITY, 0, FIRST_LEAST_SIZE};
    return subtrees;
}

static Subtree *slot_for(const Subtrees *subtrees, uint64_t first) {
    size_t mask = subtrees->capacity - 1;
    size_t at = (size_t)(random_mix(first) & mask);
    while (subtrees->slots[at].end != 0 && subtrees->slots[at].first != first) at = (at + 1) & mask;
    return &subtrees->slots[at];
}

static bool is_worth_keeping(const Subtrees *subtrees, Subtree subtree) {
    return subtree.end - subtree.first >= subtrees->least_size;
}

static void insert(Subtrees *subtrees, Subtree subtree) {
    Subtree *slot = slot_for(subtrees, subtree.first);
    subtrees->count += slot->end == 0;
    *slot = subtree;
}

/* Grows the table or, at its limit, drops the smaller subtrees. */
static bool make_room(Subtrees *subtrees) {
    Subtrees roomier = *subtrees;
    if (roomier.capacity < MAX_CAPACITY) roomier.capacity *= 4;
    else roomier.least_size *= 2;
    roomier.count = 0;
    roomier.slots = HEAP_NEW(roomier.heap, Subtree, roomier.capacity);
    if (!roomier.slots) return false;
    for (size_t i = 0; i < subtrees->capacity; i++) {
        if (is_worth_keeping(&roomier, subtrees->slots[i])) insert(&roomier, subtrees->slots[i]);
    }
    heap_free(subtrees->heap, subtrees->slots);
    *subtrees = roomier;
    return true;
}

void geode_subtrees_remember(Subtrees *subtrees, Subtree subtree) {
    if (!is_worth_keeping(subtrees, subtree)) return;
    if (2 * subtrees->count < subtrees->capacity || make_room(subtrees)) insert(subtrees, subtree);
}

const Subtree *geode_subtrees_find(const Subtrees *subtrees, uint64_t first) {
    const Subtree *slot = subtrees ? slot_for(subtrees, first) : NULL;
    return slot && slot->end != 0 ? slot : NULL;
}
