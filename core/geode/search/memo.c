#include "geode/search/memo.h"

#include "base/random.h"
#include "geode/rules/apply.h"

enum { FIRST_CAPACITY = 1 << 8, MAX_CAPACITY = 1 << 22, STEP_BITS = 46 };

void geode_memo_clear(GeodeMemo *memo) {
    heap_free(memo->heap, memo->slots);
    *memo = (GeodeMemo){.heap = memo->heap};
}

/* Stocks fit in 12 bits, geodes in 11 and robots in 7. */
static MemoSlot entry_for(const GeodeProblem *problem, const GeodeNode *node, uint64_t step) {
    uint64_t key = 0;
    for (Kind kind = ORE; kind < GEODE; kind++) {
        int32_t stock = node->stock[kind];
        int32_t cap = geode_stock_cap(problem, node, kind);
        if (geode_applies(problem, RULE_STOCK_CAPS) && stock > cap) stock = cap;
        key = (key << 12 | (uint64_t)stock) << 7 | (uint64_t)node->robots[kind];
    }
    uint64_t rest = (uint64_t)node->geodes << 4;
    if (geode_applies(problem, RULE_PASSED_OVER)) rest |= node->passed;
    return (MemoSlot){key << 7 | node->minute, rest << STEP_BITS | step};
}

static MemoSlot *slot_for(const GeodeMemo *memo, MemoSlot entry) {
    uint64_t rest = entry.rest_and_step >> STEP_BITS;
    size_t mask = memo->capacity - 1;
    for (size_t at = (size_t)(random_mix(entry.key ^ rest << 40) & mask);; at = (at + 1) & mask) {
        MemoSlot *slot = &memo->slots[at];
        if (slot->rest_and_step == 0) return slot;
        if (slot->key == entry.key && slot->rest_and_step >> STEP_BITS == rest) return slot;
    }
}

static bool is_full(const GeodeMemo *memo) { return memo->count >= memo->capacity / 4 * 3; }

static bool grow(GeodeMemo *memo) {
    GeodeMemo roomier = *memo;
    roomier.capacity = memo->capacity > 0 ? memo->capacity * 4 : FIRST_CAPACITY;
    roomier.slots = HEAP_NEW(memo->heap, MemoSlot, roomier.capacity);
    if (!roomier.slots) return false;
    for (size_t i = 0; i < memo->capacity; i++) {
        if (memo->slots[i].rest_and_step != 0) *slot_for(&roomier, memo->slots[i]) = memo->slots[i];
    }
    heap_free(memo->heap, memo->slots);
    *memo = roomier;
    return true;
}

bool geode_memo_visit(GeodeMemo *memo, const GeodeProblem *problem, const GeodeNode *node,
                      uint64_t step) {
    if (is_full(memo) && memo->capacity < MAX_CAPACITY && !grow(memo)) return false;
    MemoSlot entry = entry_for(problem, node, step);
    MemoSlot *slot = slot_for(memo, entry);
    if (slot->rest_and_step != 0) return slot->rest_and_step < entry.rest_and_step;
    if (!is_full(memo)) {
        *slot = entry;
        memo->count++;
    }
    return false;
}
