#include "mine/best/teleport.h"

enum { MOST_SCANNED = 8192, MOST_SKIPPED = 160, MOST_EXPOSED = 200 };

/* Whether a beacon may stand here: not on a spawn point, nor on another beacon. */
static bool is_vacant(const Tour *tour, Place place) {
    if (!board_has(tour->terrain->board, tour->terrain->plantable, place)) return false;
    for (uint32_t id = tour_resident(tour, place); id; id = tour_at(tour, id)->housemate) {
        if (tour_at(tour, id)->act == 'R' && tour_at(tour, id)->duty == DUTY_STRIDE) return false;
    }
    return true;
}

/* A block of one act, which leads from the pose of `after` to `place`. Returns its last waypoint.
 */
static uint32_t add_act(Tour *tour, uint32_t after, char act, Place place) {
    Waypoint waypoint = *tour_at(tour, after);
    uint32_t next = waypoint.next;
    waypoint.duty = DUTY_SPRINT;
    uint32_t first = tour_add(tour, waypoint);
    waypoint.duty = DUTY_STRIDE;
    waypoint.act = act;
    waypoint.place = place;
    uint32_t last = tour_add(tour, waypoint);
    tour_join_by(tour, after, first, 0);
    tour_join_by(tour, first, last, 1);
    tour_join(tour, last, next);
    return last;
}

typedef struct {
    uint32_t from;
    uint32_t to;
    int64_t worth;
} Walk;

/* The run of plain waypoints with the most steps, less a price for each that wraps, and
 * less the way to its end from the beacon if there is one yet. */
static Walk idlest_walk(const Tour *tour, uint32_t id, Place beacon, Random *random) {
    int64_t price = tour->opening ? 0 : 1 + random_below(random, 6);
    uint32_t scanned = 1 + random_below(random, MOST_SCANNED);
    Walk best = {.worth = 0};
    Walk walk = {.from = id};
    for (uint32_t skipped = 0; scanned > 0; scanned--, skipped++) {
        const Waypoint *at = tour_at(tour, id);
        if (tour_at(tour, at->next)->duty == DUTY_END) break;
        if (at->duty == DUTY_PLAIN && !tour_is_redundant(tour, id)) walk.worth -= price;
        if (at->duty != DUTY_PLAIN || walk.worth <= 0 || skipped == MOST_SKIPPED) {
            walk = (Walk){.from = id};
            skipped = 0;
        }
        walk.worth += at->leg;
        walk.to = at->next;
        int64_t worth = walk.worth;
        if (beacon != NOWHERE && worth > best.worth) {
            worth -= terrain_estimate(tour->terrain, beacon, tour_at(tour, walk.to)->place);
        }
        if (worth > best.worth && tour_is_open(tour, walk.from)) {
            best = (Walk){walk.from, walk.to, worth};
        }
        id = at->next;
    }
    return best;
}

/* Among the waypoints from `id` to the walk's start. */
static uint32_t nearest_to_end(const Tour *tour, uint32_t id, Walk walk) {
    uint32_t nearest = NO_WAYPOINT;
    uint32_t least = FAR;
    for (; id != walk.from; id = tour_at(tour, id)->next) {
        Place place = tour_at(tour, id)->place;
        uint32_t distance = terrain_estimate(tour->terrain, place, tour_at(tour, walk.to)->place);
        *tour->terrain->work += 1;
        if (distance >= least || !tour_is_open(tour, id) || !is_vacant(tour, place)) continue;
        least = distance;
        nearest = id;
    }
    return nearest;
}

/* Returns whether the tour is whole again, and no longer than it was. */
static bool jump_instead(Mender *mender, Walk walk, Place beacon, Random *random) {
    Tour *tour = mender->tour;
    for (uint32_t id = tour_at(tour, walk.from)->next; id != walk.to;
         id = tour_at(tour, id)->next) {
        tour_drop(tour, id);
    }
    tour_join_by(tour, walk.from, walk.to, 0);
    mend_loosen(mender, add_act(tour, walk.from, 'T', beacon));
    if (tour_failed(tour) || tour->opening) return !tour_failed(tour);
    return tour->exposed.count <= MOST_EXPOSED && mend_repeatably(mender, random);
}

uint32_t teleport_lay(Mender *mender, uint32_t from, Random *random) {
    Tour *tour = mender->tour;
    Walk walk = idlest_walk(tour, from, NOWHERE, random);
    uint32_t site = walk.worth > 0 ? nearest_to_end(tour, from, walk) : NO_WAYPOINT;
    if (site == NO_WAYPOINT) return NO_WAYPOINT;
    Place place = tour_at(tour, site)->place;
    uint32_t beacon = add_act(tour, site, 'R', place);
    mend_loosen(mender, beacon);
    return !tour_failed(tour) && jump_instead(mender, walk, place, random) ? beacon : NO_WAYPOINT;
}

uint32_t teleport_again(Mender *mender, uint32_t beacon, Random *random) {
    Place place = tour_at(mender->tour, beacon)->place;
    Walk walk = idlest_walk(mender->tour, beacon, place, random);
    return walk.worth > 0 && jump_instead(mender, walk, place, random) ? beacon : NO_WAYPOINT;
}

void teleport_sooner(Mender *mender, uint32_t id, uint32_t count) {
    Tour *tour = mender->tour;
    uint32_t jump = tour_at(tour, id)->next;
    Waypoint landing = *tour_at(tour, jump);
    if (landing.act != 'T') return;
    uint32_t before = tour_at(tour, id)->previous;
    for (; count > 0 && tour_at(tour, before)->duty == DUTY_PLAIN; count--) {
        tour_drop(tour, before);
        before = tour_at(tour, before)->previous;
    }
    tour_drop(tour, id);
    tour_drop(tour, jump);
    tour_join_by(tour, before, landing.next, 0);
    mend_loosen(mender, before);
    mend_loosen(mender, add_act(tour, before, 'T', landing.place));
}
