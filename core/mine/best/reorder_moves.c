/* A move cuts two or three legs. As in Lin and Kernighan's search, each further cut is sought only
 * as near as the steps saved so far would pay for. A leg is named by the rank of its start. */
#include "mine/best/reorder.h"

enum { MOST_NEAR = 8, MOST_FLOODED = 128, LONG_LEG = 8, FIRST_FEW = 3 };

typedef struct {
    uint32_t ranks[MOST_NEAR];
    uint32_t steps[MOST_NEAR];
    uint32_t count;
} Near;

static const Waypoint *at_rank(const Reorder *reorder, uint32_t rank) {
    return tour_at(reorder->tour, reorder->run.items[rank].id);
}

static void note_residents(const Reorder *reorder, uint32_t rank, Place place, uint32_t moves,
                           uint32_t within, Near *near) {
    const Tour *tour = reorder->tour;
    for (uint32_t id = tour_resident(tour, place); id; id = tour_at(tour, id)->housemate) {
        uint32_t other = tour_at(tour, id)->rank;
        if (other >= reorder->run.count || reorder->run.items[other].id != id) continue;
        if (other + 2 >= rank && other <= rank + 2) continue;
        uint32_t steps =
            moves + turns_between(at_rank(reorder, rank)->facing, tour_at(tour, id)->facing);
        if (steps >= within || near->count == MOST_NEAR) continue;
        near->ranks[near->count] = other;
        near->steps[near->count++] = steps;
    }
}

static void find_near(const Reorder *reorder, uint32_t rank, uint32_t within, Near *near) {
    Terrain *terrain = reorder->tour->terrain;
    near->count = 0;
    if (at_rank(reorder, rank)->duty == DUTY_END) return;
    /* A list may end anywhere, so its end is near everything. */
    uint32_t last = (uint32_t)reorder->run.count - 1;
    if (at_rank(reorder, last)->duty == DUTY_END && rank + 2 < last) {
        near->ranks[0] = last;
        near->steps[near->count++] = 0;
    }
    Place *queue = terrain->open;
    uint32_t queued = 1;
    terrain_begin_search(terrain, at_rank(reorder, rank)->place);
    for (uint32_t i = 0; i < queued && i < MOST_FLOODED && near->count < MOST_NEAR; i++) {
        uint32_t moves = terrain_visit(terrain, queue[i])->distance;
        note_residents(reorder, rank, queue[i], moves, within, near);
        *terrain->work += 2;
        if (moves + 1 < within) queued = terrain_spread(terrain, queue[i], queued);
    }
}

static void reverse(Reorder *reorder, uint32_t first, uint32_t last) {
    Station *run = reorder->run.items;
    *reorder->tour->terrain->work += (last - first) / 4;
    for (uint32_t low = first, high = last; low < high; low++, high--) {
        uint32_t id = run[low].id;
        uint32_t leg = run[low].leg;
        run[low] = (Station){run[high].id, run[high - 1].leg};
        run[high].id = id;
        run[high - 1].leg = leg;
        tour_at(reorder->tour, run[low].id)->rank = low;
        tour_at(reorder->tour, id)->rank = high;
    }
}

/* The 2-opt move: reverses what lies between two legs. */
static void exchange(Reorder *reorder, uint32_t first, uint32_t second) {
    Tour *tour = reorder->tour;
    reverse(reorder, first + 1, second);
    const uint32_t legs[] = {first, second};
    for (int i = 0; i < 2; i++) {
        (void)LIST_PUSH(tour->heap, &reorder->queue, reorder->run.items[legs[i]].id);
        (void)LIST_PUSH(tour->heap, &reorder->queue, reorder->run.items[legs[i] + 1].id);
    }
}

static void measure_leg(Reorder *reorder, uint32_t leg) {
    reorder->run.items[leg].leg =
        tour_steps(reorder->tour, at_rank(reorder, leg), at_rank(reorder, leg + 1), FAR);
}

/* Whether joining these pairs of ranks takes fewer steps than `old`. */
static bool is_shorter(Reorder *reorder, const uint32_t *ranks, size_t pairs, uint32_t old) {
    Tour *tour = reorder->tour;
    uint32_t estimates[3] = {0};
    uint32_t total = 0;
    for (size_t i = 0; i < pairs && total < old; i++) {
        const Waypoint *from = at_rank(reorder, ranks[2 * i]);
        const Waypoint *to = at_rank(reorder, ranks[2 * i + 1]);
        if (to->duty == DUTY_END) continue;
        estimates[i] = terrain_estimate(tour->terrain, from->place, to->place) +
                       turns_between(from->facing, to->facing);
        total += estimates[i];
        *tour->terrain->work += 1;
    }
    for (size_t i = 0; i < pairs && total < old; i++) {
        total -= estimates[i];
        total += tour_steps(tour, at_rank(reorder, ranks[2 * i]),
                            at_rank(reorder, ranks[2 * i + 1]), old - total - 1);
    }
    return total < old;
}

static bool try_two(Reorder *reorder, uint32_t one, uint32_t other) {
    uint32_t a = one < other ? one : other;
    uint32_t b = one < other ? other : one;
    const Station *run = reorder->run.items;
    if (!is_shorter(reorder, (uint32_t[]){a, b, a + 1, b + 1}, 2, run[a].leg + run[b].leg)) {
        return false;
    }
    exchange(reorder, a, b);
    measure_leg(reorder, a);
    measure_leg(reorder, b);
    return true;
}

/* The legs are in order. The two pieces between them are swapped, with at most one reversed, or
 * both are reversed where they lie. */
static bool try_three(Reorder *reorder, uint32_t a, uint32_t b, uint32_t c) {
    const Station *run = reorder->run.items;
    const uint32_t ways[4][6] = {{a, b + 1, c, a + 1, b, c + 1},
                                 {a, c, b + 1, a + 1, b, c + 1},
                                 {a, b + 1, c, b, a + 1, c + 1},
                                 {a, b, a + 1, c, b + 1, c + 1}};
    uint32_t old = run[a].leg + run[b].leg + run[c].leg;
    for (int way = 0; way < 4; way++) {
        if (!is_shorter(reorder, ways[way], 3, old)) continue;
        if (way != 2) exchange(reorder, a, b);
        if (way != 1) exchange(reorder, b, c);
        if (way != 3) exchange(reorder, a, c);
        measure_leg(reorder, a);
        measure_leg(reorder, way == 3 ? b : a + c - b);
        measure_leg(reorder, c);
        return true;
    }
    return false;
}

static bool is_leg(const Reorder *reorder, uint32_t leg) { return leg < reorder->run.count - 1; }

static bool try_third_cuts(Reorder *reorder, uint32_t one, uint32_t other, uint32_t loose_end,
                           uint32_t saved) {
    uint32_t a = one < other ? one : other;
    uint32_t b = one < other ? other : one;
    Near near;
    find_near(reorder, loose_end, saved, &near);
    for (uint32_t i = 0; i < 2 * near.count; i++) {
        uint32_t c = near.ranks[i / 2] - i % 2;
        if (!is_leg(reorder, c) || c == a || c == b) continue;
        uint32_t first = c < a ? c : a;
        uint32_t last = c > b ? c : b;
        if (try_three(reorder, first, a + b + c - first - last, last)) return true;
    }
    return false;
}

static bool try_leg(Reorder *reorder, uint32_t leg, uint32_t rank) {
    const Station *run = reorder->run.items;
    if (!is_leg(reorder, leg) || run[leg].leg < SHORTEST_CUT) return false;
    Near near;
    find_near(reorder, rank, run[leg].leg, &near);
    for (uint32_t i = 0; i < 2 * near.count; i++) {
        uint32_t other = near.ranks[i / 2] - i % 2;
        if (!is_leg(reorder, other)) continue;
        uint32_t loose_end = i % 2 == 0 ? other + 1 : other;
        uint32_t saved = run[leg].leg - near.steps[i / 2] + run[other].leg;
        if (try_two(reorder, leg, other) || try_third_cuts(reorder, leg, other, loose_end, saved)) {
            return true;
        }
        /* A long leg is worth a search from its own loose end too. */
        uint32_t own_end = 2 * leg + 1 - rank;
        if (run[leg].leg >= LONG_LEG && i < 2 * FIRST_FEW &&
            try_third_cuts(reorder, leg, other, own_end, saved))
            return true;
    }
    return false;
}

void reorder_improve(Reorder *reorder, uint32_t id) {
    uint32_t rank = tour_at(reorder->tour, id)->rank;
    if (!try_leg(reorder, rank, rank)) try_leg(reorder, rank - 1, rank);
}
