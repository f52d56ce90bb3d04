/* Goes over the part of a tree that has been searched. A depth-first tree is never stored: it is
 * searched again, skipping the subtrees whose ends are cached. */
#ifndef SPELUNK_GEODE_WALK_H
#define SPELUNK_GEODE_WALK_H

#include "geode/search/search.h"

typedef struct {
    GeodeNode node;
    uint64_t number; /* the step that visited it */
    uint64_t place;  /* in depth-first order, which in a beam is not the order of the steps */
    uint64_t size;   /* of its subtree, which has the places that follow */
    int32_t best_before;
    int32_t best_after;
    uint8_t demand; /* the mask that it returned, or has so far */
} Visit;

typedef struct {
    const GeodeSearch *search;
    Heap *heap;
    struct {
        uint32_t size;
        int32_t best_before;
    } * beam;
} Walk;

/* Fails only for lack of memory. */
bool geode_walk_open(Walk *walk, const GeodeSearch *search, Heap *heap);
void geode_walk_close(Walk *walk);

Visit geode_walk_root(const Walk *walk);
/* Returns how many there are. */
size_t geode_walk_children(const Walk *walk, const Visit *parent, Visit children[MOVE_COUNT]);

#endif
