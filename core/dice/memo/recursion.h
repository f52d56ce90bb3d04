/* Expectimax as the write-up has it, one call a step: every distinct roll, every choice in it, and
 * no pruning. Only the cache varies. */
#ifndef SPELUNK_DICE_MEMO_RECURSION_H
#define SPELUNK_DICE_MEMO_RECURSION_H

#include "dice/memo/cache.h"

/* What a call found. These are also the kinds of event. */
typedef enum { CALL_NEW, CALL_HIT, CALL_AGAIN, CALL_KINDS } CallKind;

/* What is known of one key. The `entries` query gives these as they are. */
typedef struct {
    double value;
    uint32_t calls; /* it stops at the largest that fits */
    uint32_t known; /* whether `value` has been worked out */
} Entry;

/* A call that has not yet returned. */
typedef struct {
    Hand held;
    Hand roll;
    Face face; /* the last one tried in this roll */
    int key;
    uint64_t number;
    double best; /* of the choices tried in this roll; below 0 for none */
    double sum;  /* over the rolls before this one, each times the ways to roll it */
} OpenCall;

typedef struct {
    Hand held;
    CallKind kind;
    int key;
    int caller_key;       /* -1 for none */
    uint64_t caller_back; /* how many calls ago the caller was called */
} Call;

typedef struct {
    Cache cache;
    int dice;
    Entry *entries;
    OpenCall stack[DICE_MAX + 1];
    int depth;
    Hand next;
    Call last;
    uint64_t calls;
    uint64_t counts[CALL_KINDS];
    bool done; /* the answer is then the value of entry 0 */
} Recursion;

bool dice_recursion_create(Recursion *recursion, Heap *heap, Cache cache, int dice);
/* Makes the next call, and returns from all that it completes. */
void dice_recursion_step(Recursion *recursion);

#endif
