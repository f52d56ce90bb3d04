/* The states that a search has been in, each with the step that first reached it. Entries are never
 * replaced, so the table can say what the search knew at any earlier step. */
#ifndef SPELUNK_GEODE_MEMO_H
#define SPELUNK_GEODE_MEMO_H

#include "geode/search/problem.h"

typedef struct {
    uint64_t key;
    uint64_t rest_and_step; /* 0 in an empty slot */
} MemoSlot;

typedef struct {
    Heap *heap;
    MemoSlot *slots;
    size_t capacity;
    size_t count;
} GeodeMemo;

void geode_memo_clear(GeodeMemo *memo);
/* Whether the state was reached before this step. If not it is noted, while there is room. */
bool geode_memo_visit(GeodeMemo *memo, const GeodeProblem *problem, const GeodeNode *node,
                      uint64_t step);

#endif
