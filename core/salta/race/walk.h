/* A resumable depth-first walk over one army's steps, which enters no arrangement twice with the
 * same reach. The planner and the count both go by it. */
#ifndef SPELUNK_SALTA_RACE_WALK_H
#define SPELUNK_SALTA_RACE_WALK_H

#include "base/heap.h"
#include "salta/race/steer.h"

enum { SALTA_DEEPEST_WALK = 200 };

typedef struct {
    SaltaMove moves[SALTA_MOST_MOVES];
    int left;
} SaltaFork;

typedef struct {
    const SaltaAtlas *atlas;
    uint64_t *seen; /* a key's high bits, and the reach in the low byte */
    size_t seen_count;
    Squares fixed; /* pieces that stay where they are */
    SaltaArmy army;
    int depth;     /* the steps in `line` */
    bool expanded; /* the arrangement at the line's end has its fork */
    SaltaMove line[SALTA_DEEPEST_WALK];
    SaltaFork forks[SALTA_DEEPEST_WALK];
} SaltaWalk;

/* `seen_count` is a power of two. */
bool salta_walk_create(SaltaWalk *walk, Heap *heap, const SaltaAtlas *atlas, size_t seen_count);
void salta_walk_forget(SaltaWalk *walk);
void salta_walk_begin(SaltaWalk *walk, const SaltaArmy *army, Squares fixed);
/* Goes to the next arrangement, below the present one only if that was expanded. Returns false at
 * the end of the walk. */
bool salta_walk_next(SaltaWalk *walk);
/* Whether this is the first visit here with `reach` steps to go, or more. */
bool salta_walk_is_new(SaltaWalk *walk, int reach);
/* Steps towards a goal come first. The others are left out unless `may_retreat`. */
void salta_walk_expand(SaltaWalk *walk, bool may_retreat);

#endif
