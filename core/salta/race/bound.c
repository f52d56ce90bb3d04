/* The lower bound. A conflict is a group of pieces that cannot all keep to shortest paths, so one
 * of them must step away from its goal. Conflicts that share no piece add up. */
#include "salta/race/army.h"

/* The pieces that no conflict has used yet. */
typedef struct {
    const SaltaAtlas *atlas;
    const uint8_t *at;
    Squares parked;
    unsigned travellers; /* a bit for each piece */
} Pool;

/* Sweeps the piece's shortest paths from one end to the other. Returns the parked pieces that stop
 * them all, or none if one gets through. */
static Squares cut_between(const Pool *pool, int piece, int from_ring, int to_ring) {
    const Squares *rings = pool->atlas->ring[piece];
    Squares lanes = pool->atlas->lanes[piece][pool->at[piece]];
    Squares front = rings[from_ring] & lanes;
    Squares cut = 0;
    int stride = from_ring < to_ring ? 1 : -1;
    for (int ring = from_ring; ring != to_ring && front;) {
        ring += stride;
        front = salta_around(front) & rings[ring] & lanes;
        cut |= front & pool->parked;
        front &= ~pool->parked;
    }
    return front ? 0 : cut;
}

/* Parked pieces stand across every shortest path of a traveller. */
static int take_cuts(Pool *pool) {
    int conflicts = 0;
    for (unsigned left = pool->travellers; left; left &= left - 1) {
        int piece = salta_first(left);
        if (!(pool->atlas->lanes[piece][pool->at[piece]] & pool->parked)) continue;
        int distance = pool->atlas->distance[piece][pool->at[piece]];
        Squares far_cut = cut_between(pool, piece, 0, distance);
        if (!far_cut) continue;
        Squares near_cut = cut_between(pool, piece, distance, 0);
        pool->parked &= ~(salta_size(near_cut) < salta_size(far_cut) ? near_cut : far_cut);
        pool->travellers &= ~(1U << piece);
        conflicts++;
    }
    return conflicts;
}

/* Parked pieces wall a goal off. No detour helps, so the traveller stays in the pool. */
static int take_walls(Pool *pool) {
    int conflicts = 0;
    for (unsigned left = pool->travellers; left; left &= left - 1) {
        int piece = salta_first(left);
        Squares region = salta_bit(pool->atlas->goal[piece]);
        while (!(region & salta_bit(pool->at[piece]))) {
            Squares edge = salta_around(region) & ~region;
            if (!(edge & ~pool->parked)) {
                pool->parked &= ~edge;
                conflicts++;
            }
            region |= edge & ~pool->parked;
        }
    }
    return conflicts;
}

/* Each has only one shortest path, and on it they would have to pass each other. */
static bool must_pass(const Pool *pool, int one, int other) {
    const SaltaAtlas *atlas = pool->atlas;
    Squares ones = atlas->lanes[one][pool->at[one]];
    Squares others = atlas->lanes[other][pool->at[other]];
    Squares shared = ones & others;
    Squares starts = salta_bit(pool->at[one]) | salta_bit(pool->at[other]);
    Squares goals = salta_bit(atlas->goal[one]) | salta_bit(atlas->goal[other]);
    return shared == ones || shared == others || !(starts & ~shared) || !(goals & ~shared);
}

static int take_pairs(const Pool *pool) {
    int conflicts = 0;
    unsigned single = 0;
    for (unsigned left = pool->travellers; left; left &= left - 1) {
        int piece = salta_first(left);
        if (!(pool->atlas->one_lane[piece] & salta_bit(pool->at[piece]))) continue;
        unsigned rivals = single;
        while (rivals && !must_pass(pool, piece, salta_first(rivals))) rivals &= rivals - 1;
        single ^= 1U << (rivals ? salta_first(rivals) : piece);
        conflicts += rivals != 0;
    }
    return conflicts;
}

int salta_least_detours(const SaltaAtlas *atlas, const uint8_t at[SALTA_PIECES]) {
    Pool pool = {.atlas = atlas, .at = at};
    for (int piece = 0; piece < SALTA_PIECES; piece++) {
        bool parked = at[piece] == atlas->goal[piece];
        pool.parked |= (Squares)parked << at[piece];
        pool.travellers |= (unsigned)!parked << piece;
    }
    Pool walled = pool;
    int cuts = take_cuts(&pool);
    int plain = cuts + take_pairs(&pool);
    int walls = cuts > 0 ? take_walls(&walled) : 0;
    if (walls == 0) return plain;
    walls += take_cuts(&walled);
    walls += take_pairs(&walled);
    return walls > plain ? walls : plain;
}
