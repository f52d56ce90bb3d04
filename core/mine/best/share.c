#include "mine/best/share.h"

enum {
    CUT_TRIES = 200,
    DEALT_AT_ONCE = 256,
    ERRAND_COST = 3 * STEP_COST, /* keeps the draft's detours out of the opening */
    BODY_ARMS = 10,              /* a worker's speed goes as this plus its manipulators */
    URGENCY = 20,                /* how steeply lateness raises a weight */
    LIGHTEST = STEP_COST / 4,
    HEAVIEST = 4 * STEP_COST,
    EARLIEST = -192 * STEP_COST, /* bounds on the running sum */
    LATEST = 256 * STEP_COST,
};

static uint32_t last_of(const Tour *tour, uint32_t worker) {
    return tour_at(tour, tour->workers[worker].end)->previous;
}

void share_open(Share *share, Tour *tour) {
    uint32_t fewest = MOST_ARMS;
    for (uint32_t worker = 0; worker < tour->worker_count; worker++) {
        uint32_t arms = tour->workers[worker].arms;
        if (arms < fewest) fewest = arms;
    }
    for (size_t i = 0; i < tour->sections.count; i++) {
        tour->sections.items[i].weight = ERRAND_COST;
    }
    uint32_t last = last_of(tour, 0);
    heap_free(tour->heap, share->posts.items);
    *share = (Share){.fewest_arms = fewest, .best_time = UINT32_MAX};
    /* Any worker must be able to wrap any piece. */
    tour_set_arms(tour, last, fewest);
    tour_section(tour, last)->weight = STEP_COST;
}

/* Takes the long tour out of the first worker's list. */
static void detach(Share *share, Tour *tour) {
    uint32_t anchor = last_of(tour, 0);
    while (tour_at(tour, anchor)->duty == DUTY_PLAIN) anchor = tour_at(tour, anchor)->previous;
    uint32_t end = tour->workers[0].end;
    uint32_t time = 0;
    for (uint32_t id = tour_at(tour, anchor)->next; id != end;) {
        Waypoint waypoint = *tour_at(tour, id);
        (void)LIST_PUSH(tour->heap, &share->posts,
                        (Milepost){time, waypoint.place, waypoint.facing});
        time += waypoint.leg;
        tour_drop(tour, id);
        tour_commit(tour);
        id = waypoint.next;
    }
    tour_join(tour, anchor, end);
    tour_set_arms(tour, anchor, tour->workers[0].arms);
    tour_commit(tour);
}

/* The longest piece from `first` that a worker can finish by the deadline. */
static Piece longest_piece(const Share *share, const Tour *tour, Piece piece, uint32_t deadline) {
    const Milepost *posts = share->posts.items + piece.first;
    Place place = tour_at(tour, last_of(tour, piece.worker))->place;
    uint32_t fewest = share->fewest_arms + BODY_ARMS;
    uint32_t arms = tour->workers[piece.worker].arms + BODY_ARMS;
    uint32_t too_many = (uint32_t)share->posts.count - piece.first + 1;
    piece.count = 0;
    while (piece.count + 1 < too_many) {
        uint32_t count = (piece.count + too_many) / 2;
        const Milepost *last = &posts[count - 1];
        uint32_t forwards = terrain_estimate(tour->terrain, place, posts->place);
        uint32_t backwards = terrain_estimate(tour->terrain, place, last->place);
        uint32_t wrapping = (last->time - posts->time) * fewest / arms;
        uint32_t approach = backwards < forwards ? backwards : forwards;
        *tour->terrain->work += 2;
        if (tour->finish[piece.worker] + approach + wrapping > deadline) {
            too_many = count;
        } else {
            piece.count = count;
            piece.backwards = backwards < forwards;
        }
    }
    return piece;
}

static bool fits(const Share *share, const Tour *tour, Piece *pieces, uint32_t deadline) {
    uint32_t first = 0;
    for (uint32_t i = 0; i < tour->worker_count; i++) {
        pieces[i].first = first;
        pieces[i] = longest_piece(share, tour, pieces[i], deadline);
        first += pieces[i].count;
    }
    return first == share->posts.count;
}

/* Swaps two workers of the best order, and finds the earliest deadline by binary search. */
static void try_order(Share *share, const Tour *tour, Random *random) {
    Piece pieces[MOST_WORKERS] = {{0}};
    for (uint32_t i = 0; i < tour->worker_count; i++) {
        pieces[i].worker = share->tries == 0 ? i : share->pieces[i].worker;
    }
    for (uint32_t swaps = 1 + random_below(random, 3); swaps > 0; swaps--) {
        Piece *one = &pieces[random_below(random, tour->worker_count)];
        Piece *other = &pieces[random_below(random, tour->worker_count)];
        Piece kept = *one;
        *one = *other;
        *other = kept;
    }
    share->tries++;
    uint32_t too_early = 0;
    for (uint32_t deadline = share->best_time - 1; deadline > too_early;
         deadline = too_early + (share->best_time - too_early) / 2) {
        if (fits(share, tour, pieces, deadline)) {
            share->best_time = deadline;
            for (uint32_t i = 0; i < tour->worker_count; i++) share->pieces[i] = pieces[i];
        } else {
            too_early = deadline;
        }
    }
}

static void deal(Share *share, Tour *tour, Piece *piece) {
    for (int i = 0; i < DEALT_AT_ONCE && piece->count > 0; i++) {
        piece->count--;
        const Milepost *post =
            &share->posts.items[piece->backwards ? piece->first + piece->count : piece->first++];
        uint32_t last = last_of(tour, piece->worker);
        tour_insert(tour, last,
                    (Waypoint){post->place, .section = tour_at(tour, last)->section,
                               .facing = post->facing});
        tour_mark_leg(tour, last);
        tour_commit(tour);
    }
    if (piece->count == 0) share->dealt++;
}

bool share_cut_more(Share *share, Tour *tour, Random *random) {
    *tour->terrain->work += 1;
    if (share->tries == 0) detach(share, tour);
    if (share->tries < CUT_TRIES) try_order(share, tour, random);
    else deal(share, tour, &share->pieces[share->dealt]);
    return share->dealt == tour->worker_count;
}

static int64_t clamp(int64_t value, int64_t low, int64_t high) {
    if (value < low) return low;
    return value > high ? high : value;
}

/* A worker's weight follows how late it is now, and how late it has been. */
void share_balance(Share *share, Tour *tour) {
    int64_t total = 0;
    int64_t count = tour->worker_count;
    for (uint32_t worker = 0; worker < count; worker++) total += tour->finish[worker];
    uint32_t weights[MOST_WORKERS] = {0};
    for (uint32_t worker = 0; worker < count; worker++) {
        int64_t late =
            (tour->finish[worker] * count - total) * STEP_COST * URGENCY / (total + 100 * count);
        int64_t sum = clamp(share->lateness[worker] + 2 * late, EARLIEST, LATEST);
        share->lateness[worker] = (int32_t)sum;
        weights[worker] = (uint32_t)clamp(STEP_COST + late + sum / 256, LIGHTEST, HEAVIEST);
    }
    for (size_t i = 0; i < tour->sections.count; i++) {
        Section *section = &tour->sections.items[i];
        section->weight = 0;
        for (uint64_t workers = section->delays; workers != 0; workers &= workers - 1) {
            section->weight += weights[__builtin_ctzll(workers)];
        }
    }
    *tour->terrain->work += tour->sections.count;
}
