#include "mine/best/boost.h"

#include "mine/best/ruin.h"
#include "mine/best/teleport.h"

enum {
    MOST_BOUGHT = 4096,
    FETCH_RADIUS = 24,
    MOST_SHIFT = 6,
    /* A booster is used up to 2 to this power waypoints after it is fetched. */
    DELAY_BITS = 11,
    OPENING_DELAY_BITS = 8,
    /* The steps that a booster would save later, and so must beat to be used in the opening. */
    WHEELS_WORTH = 60,
    OTHERS_WORTH = 10,
};

void boost_list(Tour *tour, const MineSolver *solver) {
    const Task *task = &solver->task;
    /* Wheels fit anywhere, so they go last. */
    static const ItemKind kinds[] = {ITEM_BEACON, ITEM_DRILL, ITEM_WHEELS};
    for (const ItemKind *kind = kinds; kind < kinds + sizeof kinds / sizeof *kinds; kind++) {
        if (!mine_solver_uses(solver, *kind)) continue;
        uint32_t useful = 1 + task->free_count / WHEELS_STEPS;
        for (uint32_t i = 0; i < solver->purchases.counts[*kind] && i < useful && i < MOST_BOUGHT;
             i++) {
            (void)LIST_PUSH(tour->heap, &tour->boosters, (Booster){.kind = *kind});
        }
        for (size_t i = 0; i < task->items.count; i++) {
            const Item *item = &task->items.items[i];
            if (item->kind != *kind) continue;
            (void)LIST_PUSH(tour->heap, &tour->boosters,
                            (Booster){.kind = *kind, .place = place_of(item->spot.point)});
        }
    }
}

static void begin_turn(Boost *boost) {
    boost->began = *boost->sprinter.beam.tour->terrain->work;
    boost->best = (BoostTry){.anchor = NO_WAYPOINT};
}

void boost_begin_lap(Boost *boost, Mender *mender, uint64_t work) {
    boost->sprinter.mender = mender;
    boost->sprinter.beam.tour = mender->tour;
    boost->current = 0;
    boost->effort = work / (mender->tour->boosters.count + 1);
    begin_turn(boost);
}

/* Moves on by up to so many waypoints, to one after which something can be put in. */
static uint32_t skip(const Tour *tour, uint32_t id, uint32_t count) {
    for (uint32_t at = id; count > 0 && tour_at(tour, at)->duty != DUTY_END; count--) {
        at = tour_at(tour, at)->next;
        if (tour_is_open(tour, at)) id = at;
        *tour->terrain->work += 1;
    }
    return id;
}

/* A worker uses only what it has fetched itself, so no one has to wait for the shared stock. */
static uint32_t fetch(Mender *mender, uint32_t anchor, Place place) {
    Waypoint waypoint = *tour_at(mender->tour, anchor);
    waypoint.place = place;
    waypoint.duty = DUTY_FETCH;
    uint32_t id = tour_insert(mender->tour, anchor, waypoint);
    mend_loosen(mender, anchor);
    mend_loosen(mender, id);
    return id;
}

static uint32_t shift_sprint(Boost *boost, const Booster *booster, Random *random) {
    Tour *tour = boost->sprinter.beam.tour;
    uint32_t after = sprint_dissolve(tour, booster->use);
    if (tour_failed(tour)) return NO_WAYPOINT;
    uint32_t count = random_below(random, MOST_SHIFT);
    bool earlier = random_below(random, 2) == 0;
    for (; count > 0; count--) {
        const Waypoint *at = tour_at(tour, after);
        if (tour_at(tour, earlier ? after : at->next)->duty != DUTY_PLAIN) break;
        after = earlier ? at->previous : at->next;
    }
    return sprint_lay(&boost->sprinter, after, booster->kind, random);
}

/* Changes the tour without committing. Returns the first waypoint of the use, or none. */
static uint32_t make_try(Boost *boost, const Booster *booster, BoostTry try) {
    Mender *mender = boost->sprinter.mender;
    Tour *tour = mender->tour;
    mender->loose_count = 0;
    if (booster->use && booster->kind == ITEM_BEACON) {
        return teleport_again(mender, booster->use, &try.random);
    }
    if (booster->use) return shift_sprint(boost, booster, &try.random);
    uint32_t id = try.anchor;
    if (booster->place != NOWHERE) id = fetch(mender, id, booster->place);
    if (tour_failed(tour)) return NO_WAYPOINT;
    if (booster->kind == ITEM_BEACON) return teleport_lay(mender, id, &try.random);
    if (booster->kind == ITEM_DRILL && !tour->opening && random_below(&try.random, 4) > 0) {
        id = tunnel_open(&boost->tunneller, mender, id, &try.random);
        return id ? sprint_lay(&boost->sprinter, id, ITEM_DRILL, &try.random) : NO_WAYPOINT;
    }
    uint32_t bits = random_below(&try.random, tour->opening ? OPENING_DELAY_BITS : DELAY_BITS);
    uint32_t delay = random_below(&try.random, 1U << bits);
    return sprint_lay(&boost->sprinter, skip(tour, id, delay), booster->kind, &try.random);
}

static uint32_t choose_anchor(Mender *mender, const Booster *booster) {
    if (booster->use) return booster->use;
    uint32_t id = NO_WAYPOINT;
    for (uint32_t radius = 1; booster->place != NOWHERE && radius < FETCH_RADIUS; radius++) {
        id = ruin_waypoint_near(mender, booster->place, radius);
        if (id != NO_WAYPOINT && random_below(mender->random, 2) == 0) break;
    }
    if (booster->place == NOWHERE) id = ruin_any_waypoint(mender);
    return tour_is_open(mender->tour, id) ? id : NO_WAYPOINT;
}

static void take_best(Boost *boost, Booster *booster) {
    Mender *mender = boost->sprinter.mender;
    uint32_t first = make_try(boost, booster, boost->best);
    if (first == NO_WAYPOINT) {
        tour_undo(mender->tour);
        return;
    }
    booster->use = first;
    if (booster->kind == ITEM_BEACON) mend_keep(mender);
    else sprint_keep(&boost->sprinter);
}

bool boost_more(Boost *boost) {
    Mender *mender = boost->sprinter.mender;
    Tour *tour = mender->tour;
    *tour->terrain->work += 20;
    if (boost->current == tour->boosters.count) return true;
    Booster *booster = &tour->boosters.items[boost->current];
    bool promising = tour->opening ? booster->kind != ITEM_WHEELS
                                   : booster->kind == ITEM_WHEELS || !booster->use;
    uint64_t effort = promising ? boost->effort : boost->effort / 4;
    if (*tour->terrain->work - boost->began > effort + 100) {
        if (boost->best.anchor != NO_WAYPOINT) take_best(boost, booster);
        boost->current++;
        begin_turn(boost);
        return false;
    }
    BoostTry try = {.anchor = choose_anchor(mender, booster)};
    try.random = (Random){random_next(mender->random)};
    if (try.anchor == NO_WAYPOINT) return false;
    bool made = make_try(boost, booster, try) != NO_WAYPOINT;
    /* Equal is enough for a sprint that is in use: a change gives the improver something new. */
    try.cost = tour->cost - (booster->use && booster->kind != ITEM_BEACON);
    if (tour->opening)
        try.cost +=
            (int64_t)STEP_COST * (booster->kind == ITEM_WHEELS ? WHEELS_WORTH : OTHERS_WORTH);
    if (made && try.cost < boost->best.cost) boost->best = try;
    tour_undo(tour);
    return false;
}
