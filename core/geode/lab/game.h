/* The state of `geode check` and `geode play`: a build order, with the best that is still within
 * reach after each of its minutes. A check waits out the minutes that the order leaves. */
#ifndef SPELUNK_GEODE_GAME_H
#define SPELUNK_GEODE_GAME_H

#include "geode/lab/order.h"
#include "geode/search/search.h"

/* A node from which to search. */
typedef struct {
    GeodeNode node;
    int32_t reach;
} Prospect;

typedef struct {
    GeodeProblem problem;
    BuildOrder order;
    /* The start and each minute played, and then each move that could come next. */
    Prospect prospects[GEODE_MAX_MINUTES + 1 + MOVE_COUNT];
    int32_t prospect_count;
    int32_t searched;
    Plan best_finish; /* the order, carried on as well as it can be */
    GeodeSearch search;
} Game;

void geode_game_report(const spl_run *run, const void *state, Json *json);
void geode_game_summarise(const spl_run *run, const void *state, Buffer *out);

#endif
