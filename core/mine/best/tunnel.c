#include "mine/best/tunnel.h"

enum { OUTWARDS, INWARDS, QUARTERS = 4, LONGEST_TUNNEL = 16, MOUTHS = 8, MOUTH_DRAWS = 12 };

/* Two walks, as ranks, which give way to a leg between their starts and one between their ends. */
typedef struct {
    uint32_t starts[2];
    uint32_t ends[2];
    uint32_t side; /* OUTWARDS if the tunnel joins the starts */
    int32_t gain;
} Tunnel;

static Waypoint *at_stop(const Tunneller *tunneller, const Tour *tour, uint32_t rank) {
    return tour_at(tour, tunneller->stops[rank].id);
}

static void list_stops(Tunneller *tunneller, Tour *tour, uint32_t id, int32_t price) {
    uint32_t fixed = 0;
    for (tunneller->count = 0; id != NO_WAYPOINT && tunneller->count < TUNNEL_STOPS;) {
        Waypoint *waypoint = tour_at(tour, id);
        bool plain = waypoint->duty == DUTY_PLAIN;
        fixed += !plain;
        TunnelStop stop = {.id = id, .fixed = fixed, .price = FAR};
        if (plain) stop.price = tour_is_redundant(tour, id) ? 0 : price;
        waypoint->rank = tunneller->count;
        tunneller->stops[tunneller->count++] = stop;
        id = waypoint->duty == DUTY_END ? NO_WAYPOINT : waypoint->next;
    }
    *tour->terrain->work += tunneller->count;
}

static IdleWalk extend_walk(const TunnelStop *stops, uint32_t next, uint32_t side, uint32_t leg) {
    IdleWalk beyond = stops[next].walks[side];
    beyond.worth -= stops[next].price;
    if (beyond.worth <= 0) beyond = (IdleWalk){0, next};
    beyond.worth += QUARTERS * (int32_t)leg;
    return beyond;
}

static void find_walks(Tunneller *tunneller, const Tour *tour) {
    TunnelStop *stops = tunneller->stops;
    uint32_t last = tunneller->count - 1;
    stops[last].walks[OUTWARDS].other_end = last;
    for (uint32_t up = 1, down = last - 1; up <= last; up++, down--) {
        stops[up].walks[INWARDS] =
            extend_walk(stops, up - 1, INWARDS, at_stop(tunneller, tour, up - 1)->leg);
        stops[down].walks[OUTWARDS] =
            extend_walk(stops, down + 1, OUTWARDS, at_stop(tunneller, tour, down)->leg);
    }
}

static void consider(const Tunneller *tunneller, const Tour *tour, const uint32_t mouths[2],
                     uint32_t side, Tunnel *best) {
    const TunnelStop *stops = tunneller->stops;
    Tunnel tunnel = {.side = side};
    uint32_t far_ends[2];
    for (int i = 0; i < 2; i++) {
        IdleWalk walk = stops[mouths[i]].walks[side];
        far_ends[i] = walk.other_end;
        tunnel.starts[i] = side == OUTWARDS ? mouths[i] : walk.other_end;
        tunnel.ends[i] = side == OUTWARDS ? walk.other_end : mouths[i];
        tunnel.gain += walk.worth / QUARTERS;
        if (tunnel.starts[i] == tunnel.ends[i]) return;
    }
    if (tunnel.gain <= best->gain || tunnel.ends[0] > tunnel.starts[1]) return;
    if (stops[tunnel.ends[0] - 1].fixed != stops[tunnel.starts[1]].fixed) return;
    Place mouth = at_stop(tunneller, tour, mouths[0])->place;
    Place exit = at_stop(tunneller, tour, mouths[1])->place;
    if (exit == NOWHERE) return;
    uint32_t length = place_manhattan(mouth, exit);
    *tour->terrain->work += 2;
    if (terrain_estimate(tour->terrain, mouth, exit) <= length + 2) return;
    Place onward = at_stop(tunneller, tour, far_ends[1])->place;
    if (onward != NOWHERE) {
        Place back = at_stop(tunneller, tour, far_ends[0])->place;
        length += terrain_estimate(tour->terrain, back, onward);
    }
    tunnel.gain -= (int32_t)length + 1;
    if (tunnel.gain > best->gain) *best = tunnel;
}

static void consider_exits(const Tunneller *tunneller, const Tour *tour, uint32_t mouth,
                           uint32_t side, Tunnel *best) {
    const Board *board = tour->terrain->board;
    Place centre = at_stop(tunneller, tour, mouth)->place;
    for (int32_t up = -LONGEST_TUNNEL; up <= LONGEST_TUNNEL; up++) {
        for (int32_t across = abs(up) - LONGEST_TUNNEL; across <= LONGEST_TUNNEL - abs(up);
             across++) {
            uint32_t x = centre % PLACE_ROW + (uint32_t)across;
            uint32_t y = centre / PLACE_ROW + (uint32_t)up;
            if (x >= board->width || y >= board->height) continue;
            for (uint32_t id = tour_resident(tour, y * PLACE_ROW + x); id != NO_WAYPOINT;
                 id = tour_at(tour, id)->housemate) {
                uint32_t rank = tour_at(tour, id)->rank;
                if (rank >= tunneller->count || tunneller->stops[rank].id != id) continue;
                uint32_t mouths[] = {rank < mouth ? rank : mouth, rank < mouth ? mouth : rank};
                consider(tunneller, tour, mouths, side, best);
            }
        }
    }
    *tour->terrain->work += (uint64_t)LONGEST_TUNNEL * LONGEST_TUNNEL;
}

/* The end of a long idle walk, most likely. */
static uint32_t draw_mouth(const Tunneller *tunneller, uint32_t side, Random *random) {
    const TunnelStop *stops = tunneller->stops;
    uint32_t mouth = 0;
    for (int i = 0; i < MOUTH_DRAWS; i++) {
        uint32_t rank = random_below(random, tunneller->count - 1);
        if (i == 0 || stops[rank].walks[side].worth > stops[mouth].walks[side].worth) mouth = rank;
    }
    for (uint32_t step = side == OUTWARDS ? 0U - 1 : 1;
         mouth + step < tunneller->count - 1 &&
         stops[mouth + step].walks[side].worth > stops[mouth].walks[side].worth;) {
        mouth += step;
    }
    return mouth;
}

static uint32_t rearrange(const Tunneller *tunneller, Mender *mender, Tunnel tunnel) {
    Tour *tour = mender->tour;
    const TunnelStop *stops = tunneller->stops;
    for (int i = 0; i < 2; i++) {
        for (uint32_t rank = tunnel.starts[i] + 1; rank < tunnel.ends[i]; rank++) {
            tour_drop(tour, stops[rank].id);
        }
    }
    for (uint32_t rank = tunnel.starts[1]; rank > tunnel.ends[0]; rank--) {
        tour_join_by(tour, stops[rank].id, stops[rank - 1].id,
                     at_stop(tunneller, tour, rank - 1)->leg);
    }
    const uint32_t *through = tunnel.side == OUTWARDS ? tunnel.starts : tunnel.ends;
    const uint32_t *around = tunnel.side == OUTWARDS ? tunnel.ends : tunnel.starts;
    tour_join(tour, stops[around[0]].id, stops[around[1]].id);
    mend_loosen(mender, stops[around[0]].id);
    /* Laying the sprint replaces this leg, and so its hopeful length. */
    tour_join_by(tour, stops[through[0]].id, stops[through[1]].id,
                 place_manhattan(at_stop(tunneller, tour, through[0])->place,
                                 at_stop(tunneller, tour, through[1])->place));
    return stops[through[0]].id;
}

uint32_t tunnel_open(Tunneller *tunneller, Mender *mender, uint32_t from, Random *random) {
    Tour *tour = mender->tour;
    list_stops(tunneller, tour, from, QUARTERS + 1 + (int32_t)random_below(random, 2 * QUARTERS));
    find_walks(tunneller, tour);
    Tunnel best = {.gain = 0};
    for (uint32_t i = 0; i < MOUTHS; i++) {
        consider_exits(tunneller, tour, draw_mouth(tunneller, i % 2, random), i % 2, &best);
    }
    if (best.gain == 0) return NO_WAYPOINT;
    uint32_t mouth = rearrange(tunneller, mender, best);
    return !tour_failed(tour) && mend_repeatably(mender, random) ? mouth : NO_WAYPOINT;
}
