/* Two ways to share a purse among tasks, each of which takes at most one of its offers. */
#ifndef SPELUNK_MINE_PURSE_H
#define SPELUNK_MINE_PURSE_H

#include "base/heap.h"

enum { MOST_OFFERS = 64 }; /* for one task */

typedef struct {
    uint32_t task; /* a task's offers stand together */
    uint32_t cost; /* above 0 */
    int32_t gain;  /* in points, before the cost */
} Offer;

typedef struct {
    bool *taken; /* for each offer */
    uint64_t spent;
    int64_t gain;
} Basket;

/* The write-up's way: go down the offers by points per coin, and take each that gains anything, is
 * affordable and is its task's first. */
bool purse_by_ratio(const Offer *offers, size_t count, uint64_t coins, Heap *heap, Basket *basket);
/* The most points plus coins kept; of equal baskets, the cheapest. */
bool purse_by_knapsack(const Offer *offers, size_t count, uint64_t coins, Heap *heap,
                       Basket *basket);

#endif
