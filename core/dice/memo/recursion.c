#include "dice/memo/recursion.h"

bool dice_recursion_create(Recursion *recursion, Heap *heap, Cache cache, int dice) {
    *recursion = (Recursion){.cache = cache, .dice = dice};
    recursion->entries = HEAP_NEW(heap, Entry, (size_t)dice_key_count(cache, dice));
    return recursion->entries != NULL;
}

static CallKind look_up(Cache cache, const Entry *entry) {
    if (!entry->known) return CALL_NEW;
    if (cache == CACHE_NONE || (cache == CACHE_SIX_BUG && entry->value == 0)) return CALL_AGAIN;
    return CALL_HIT;
}

static void give_to_caller(Recursion *recursion, double value) {
    recursion->done = recursion->depth == 0;
    if (recursion->done) return;
    OpenCall *caller = &recursion->stack[recursion->depth - 1];
    if (value > caller->best) caller->best = value;
}

static void store_and_return(Recursion *recursion, int key, double value) {
    recursion->entries[key].value = value;
    recursion->entries[key].known = true;
    give_to_caller(recursion, value);
}

/* Moves on to the next choice, adding up each roll that it leaves. False after the last roll. */
static bool find_choice(OpenCall *call) {
    do {
        while (++call->face < FACE_COUNT) {
            if (hand_can_take(call->held, call->roll, call->face)) return true;
        }
        if (call->best < 0) call->best = hand_score(hand_with_tanks(call->held, call->roll));
        /* Nothing to add is common enough to be worth not working out the ways. */
        if (call->best > 0) call->sum += dice_ways_to_roll(call->roll) * call->best;
        call->best = -1;
        call->face = FACE_TANK;
    } while (hand_next_roll(&call->roll, FACE_TANK));
    return false;
}

static void find_next_call(Recursion *recursion) {
    while (recursion->depth > 0) {
        OpenCall *call = &recursion->stack[recursion->depth - 1];
        if (find_choice(call)) {
            recursion->next = hand_after_taking(call->held, call->roll, call->face);
            return;
        }
        double stopping = hand_score(call->held);
        double rolling = call->sum / dice_power(6, hand_size(call->roll));
        recursion->depth--;
        store_and_return(recursion, call->key, rolling > stopping ? rolling : stopping);
    }
}

void dice_recursion_step(Recursion *recursion) {
    Hand held = recursion->next;
    int key = dice_key(recursion->cache, held);
    Entry *entry = &recursion->entries[key];
    CallKind kind = look_up(recursion->cache, entry);
    entry->calls += entry->calls < UINT32_MAX;
    recursion->counts[kind]++;
    recursion->calls++;
    recursion->last = (Call){held, kind, key, -1, 0};
    if (recursion->depth > 0) {
        const OpenCall *caller = &recursion->stack[recursion->depth - 1];
        recursion->last.caller_key = caller->key;
        recursion->last.caller_back = recursion->calls - caller->number;
    }

    int left = recursion->dice - hand_size(held);
    if (kind == CALL_HIT) {
        give_to_caller(recursion, entry->value);
    } else if (left == 0) {
        store_and_return(recursion, key, hand_score(held));
    } else {
        recursion->stack[recursion->depth++] = (OpenCall){.held = held,
                                                          .roll = hand_of(FACE_TANK, left),
                                                          .key = key,
                                                          .number = recursion->calls,
                                                          .best = -1};
    }
    find_next_call(recursion);
}
