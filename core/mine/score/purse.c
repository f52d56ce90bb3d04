#include "mine/score/purse.h"

#include <stdlib.h>

static void take(Basket *basket, const Offer *offers, size_t index) {
    basket->taken[index] = true;
    basket->spent += offers[index].cost;
    basket->gain += offers[index].gain;
}

typedef struct {
    Offer offer;
    size_t index;
} Ranked;

/* The index breaks every tie, so any C library sorts alike. */
static int by_ratio(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    int64_t lead = (int64_t)a->offer.gain * b->offer.cost - (int64_t)b->offer.gain * a->offer.cost;
    if (lead != 0) return lead > 0 ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

bool purse_by_ratio(const Offer *offers, size_t count, uint64_t coins, Heap *heap, Basket *basket) {
    *basket = (Basket){.taken = HEAP_NEW(heap, bool, count)};
    Ranked *ranking = HEAP_NEW(heap, Ranked, count);
    bool *served = HEAP_NEW(heap, bool, count > 0 ? (size_t)offers[count - 1].task + 1 : 0);
    if (!basket->taken || !ranking || !served) return false;
    for (size_t i = 0; i < count; i++) ranking[i] = (Ranked){offers[i], i};
    qsort(ranking, count, sizeof *ranking, by_ratio);
    for (size_t i = 0; i < count && ranking[i].offer.gain > 0; i++) {
        Offer offer = ranking[i].offer;
        if (served[offer.task] || basket->spent + offer.cost > coins) continue;
        served[offer.task] = true;
        take(basket, offers, ranking[i].index);
    }
    heap_free(heap, ranking);
    heap_free(heap, served);
    return true;
}

static int64_t profit_of(Offer offer) { return (int64_t)offer.gain - offer.cost; }

/* A task's offers. */
typedef struct {
    size_t first;
    size_t end;
    size_t favourite; /* the most profitable, and of those the cheapest */
} Shelf;

typedef LIST(Shelf) Shelves;

/* Leaves out the tasks that have no profitable offer. */
static bool list_shelves(const Offer *offers, size_t count, Heap *heap, Shelves *shelves) {
    for (size_t first = 0, end = 0; first < count; first = end) {
        size_t best = first;
        for (; end < count && offers[end].task == offers[first].task; end++) {
            int64_t lead = profit_of(offers[end]) - profit_of(offers[best]);
            if (lead > 0 || (lead == 0 && offers[end].cost < offers[best].cost)) best = end;
        }
        if (profit_of(offers[best]) <= 0) continue;
        if (!LIST_PUSH(heap, shelves, (Shelf){first, end, best})) return false;
    }
    return true;
}

/* Coins are counted in the largest unit that divides every cost, which keeps the table small. */
static uint32_t common_unit(const Offer *offers, size_t count) {
    uint32_t unit = offers[0].cost;
    for (size_t i = 1; i < count; i++) {
        for (uint32_t other = offers[i].cost; other > 0;) {
            uint32_t rest = unit % other;
            unit = other;
            other = rest;
        }
    }
    return unit;
}

/* profits[n] is the most that n units can earn; picks[n] is 1 + the offer that this shelf adds. */
static void add_shelf(const Offer *offers, Shelf shelf, uint32_t unit, size_t columns,
                      int64_t *profits, uint8_t *picks) {
    for (size_t units = columns; units-- > 0;) {
        for (size_t i = shelf.first; i < shelf.end; i++) {
            size_t cost = offers[i].cost / unit;
            if (cost > units || profits[units - cost] + profit_of(offers[i]) <= profits[units]) {
                continue;
            }
            profits[units] = profits[units - cost] + profit_of(offers[i]);
            picks[units] = (uint8_t)(1 + i - shelf.first);
        }
    }
}

static bool fill_tightly(const Offer *offers, const Shelves *shelves, uint32_t unit, size_t units,
                         Heap *heap, Basket *basket) {
    size_t columns = units + 1;
    int64_t *profits = HEAP_NEW(heap, int64_t, columns);
    uint8_t *picks = heap_alloc(heap, shelves->count, columns);
    if (!profits || !picks) return false;
    for (size_t i = 0; i < shelves->count; i++) {
        add_shelf(offers, shelves->items[i], unit, columns, profits, picks + i * columns);
    }
    while (units > 0 && profits[units - 1] == profits[units]) units--;
    for (size_t i = shelves->count; i-- > 0;) {
        uint8_t pick = picks[i * columns + units];
        if (pick == 0) continue;
        size_t index = shelves->items[i].first + pick - 1;
        take(basket, offers, index);
        units -= offers[index].cost / unit;
    }
    heap_free(heap, profits);
    heap_free(heap, picks);
    return true;
}

bool purse_by_knapsack(const Offer *offers, size_t count, uint64_t coins, Heap *heap,
                       Basket *basket) {
    *basket = (Basket){.taken = HEAP_NEW(heap, bool, count)};
    Shelves shelves = {.count = 0};
    if (!basket->taken || !list_shelves(offers, count, heap, &shelves)) return false;
    uint64_t wished = 0;
    for (size_t i = 0; i < shelves.count; i++) wished += offers[shelves.items[i].favourite].cost;
    bool filled = true;
    if (wished <= coins) {
        for (size_t i = 0; i < shelves.count; i++) take(basket, offers, shelves.items[i].favourite);
    } else {
        uint32_t unit = common_unit(offers, count);
        filled = fill_tightly(offers, &shelves, unit, (size_t)(coins / unit), heap, basket);
    }
    heap_free(heap, shelves.items);
    return filled;
}
