#include "mine/best/ruin.h"

#include "mine/best/teleport.h"

enum {
    TRIALS_AT_ONCE = 8,
    WANDER = 6, /* cells between one trial and the next */
    MOST_RUNS = 5,
    LONGEST_RUN = 16,
    RUIN_RADIUS = 4,
    LEAST_REWARD = STEP_COST / 2,
};

static bool is_plain(const Tour *tour, uint32_t id) {
    return tour_at(tour, id)->duty == DUTY_PLAIN;
}

static void drop_run(Mender *mender, uint32_t id, uint32_t length) {
    Tour *tour = mender->tour;
    for (uint32_t back = random_below(mender->random, length); back > 0; back--) {
        if (is_plain(tour, tour_at(tour, id)->previous)) id = tour_at(tour, id)->previous;
    }
    uint32_t before = tour_at(tour, id)->previous;
    for (; length > 0 && is_plain(tour, id); length--) {
        tour_drop(tour, id);
        id = tour_at(tour, id)->next;
    }
    tour_join(tour, before, id);
    mend_loosen(mender, before);
}

/* An errand cannot move, but it can be run facing another way. */
static void turn_errand(Mender *mender, uint32_t id) {
    Tour *tour = mender->tour;
    Waypoint errand = *tour_at(tour, id);
    errand.facing = (uint8_t)random_below(mender->random, FACING_COUNT);
    tour_drop(tour, id);
    id = tour_add(tour, errand);
    tour_join(tour, errand.previous, id);
    tour_join(tour, id, errand.next);
    mend_loosen(mender, errand.previous);
    mend_loosen(mender, id);
}

static void ruin_at(Mender *mender, uint32_t id) {
    Duty duty = tour_at(mender->tour, id)->duty;
    if (duty == DUTY_PLAIN) drop_run(mender, id, 1 + random_below(mender->random, LONGEST_RUN));
    if (duty == DUTY_SPRINT) teleport_sooner(mender, id, random_below(mender->random, LONGEST_RUN));
    if (duty == DUTY_FETCH || duty == DUTY_ATTACH || duty == DUTY_CLONE) turn_errand(mender, id);
}

uint32_t ruin_any_waypoint(Mender *mender) {
    const Tour *tour = mender->tour;
    uint32_t id = NO_WAYPOINT;
    while (!tour_at(tour, id)->present || tour_at(tour, id)->duty == DUTY_END) {
        id = random_below(mender->random, (uint32_t)tour->waypoints.count);
    }
    return id;
}

uint32_t ruin_waypoint_near(Mender *mender, Place centre, uint32_t radius) {
    const Board *board = mender->tour->terrain->board;
    for (int tries = 0; tries < 12; tries++) {
        uint32_t x = centre % PLACE_ROW + random_below(mender->random, 2 * radius + 1) - radius;
        uint32_t y = centre / PLACE_ROW + random_below(mender->random, 2 * radius + 1) - radius;
        *mender->tour->terrain->work += 1;
        if (x >= board->width || y >= board->height) continue;
        uint32_t id = tour_resident(mender->tour, y * PLACE_ROW + x);
        if (id != NO_WAYPOINT) return id;
    }
    return NO_WAYPOINT;
}

/* The result is kept if it costs at most `limit` more. */
static void ruin_and_mend(Mender *mender, uint32_t id, int64_t limit) {
    Tour *tour = mender->tour;
    Place centre = tour_at(tour, id)->place;
    mender->loose_count = 0;
    mender->reward = LEAST_REWARD + random_below(mender->random, STEP_COST);
    mender->noise = 15;
    ruin_at(mender, id);
    for (uint32_t runs = random_below(mender->random, MOST_RUNS); runs > 0; runs--) {
        ruin_at(mender, ruin_waypoint_near(mender, centre, RUIN_RADIUS));
    }
    *tour->terrain->work += 10;
    if (!tour_failed(tour) && mend_exposed(mender, limit)) mend_keep(mender);
    else tour_undo(tour);
}

/* The temperature times roughly -log2 of a uniform number. */
static int64_t draw_tolerance(Random *random, int64_t temperature) {
    uint64_t bits = random_next(random);
    int64_t halvings = __builtin_clzll(bits | 1);
    return temperature * (halvings * 256 + (int64_t)(bits & 255)) / 256;
}

uint32_t ruin_along(Mender *mender, int64_t temperature) {
    const Tour *tour = mender->tour;
    Place centre = tour_at(tour, ruin_any_waypoint(mender))->place;
    uint32_t trials = 0;
    /* Trials that lie close together find their cells and distances in the caches. */
    for (uint32_t i = 0; i < TRIALS_AT_ONCE && !tour_failed(tour); i++) {
        uint32_t id =
            i == 0 ? tour_resident(tour, centre) : ruin_waypoint_near(mender, centre, WANDER);
        if (id == NO_WAYPOINT) continue;
        centre = tour_at(tour, id)->place;
        ruin_and_mend(mender, id, draw_tolerance(mender->random, temperature));
        trials++;
    }
    return trials;
}
