#include "salta/race/steer.h"

#include <string.h>

/* Suns, moons, stars, and in each rank the dead end first: what is parked in this order never
 * walls off what is left. */
static const uint8_t parking_order[SALTA_PIECES] = {14, 13, 12, 11, 10, 5, 6, 7,
                                                    8,  9,  4,  3,  2,  1, 0};

/* What a square on a route costs, in quarters of a move. */
enum { STEP_COST = 4, LEAVING_COST = 1, QUEUEING_COST = 4, EVICTING_COST = 8, NO_ROUTE = 10000 };
enum { ROUTE_WORK = 20, SHOVE_RADIUS = 3 };

int salta_next_target(const SaltaAtlas *atlas, const SaltaArmy *army, Squares *settled) {
    *settled = 0;
    for (int i = 0; i < SALTA_PIECES; i++) {
        int piece = parking_order[i];
        if (army->at[piece] != atlas->goal[piece]) return piece;
        *settled |= salta_bit(army->at[piece]);
    }
    return -1;
}

/* A shortest path within `open` to any of `ends`. Returns its length, or -1. */
static int find_path(int from, Squares ends, Squares open, SaltaMove *path) {
    Squares layers[SALTA_BITS];
    int length = 0;
    layers[0] = salta_bit(from);
    for (; !(layers[length] & ends); length++) {
        open &= ~layers[length];
        layers[length + 1] = salta_around(layers[length]) & open;
        if (!layers[length + 1]) return -1;
    }
    int to = salta_first(layers[length] & ends);
    for (int i = length - 1; i >= 0; i--) {
        path[i] = salta_move(salta_first(salta_around(salta_bit(to)) & layers[i]), to);
        to = path[i].from;
    }
    return length;
}

int salta_open_path(const SaltaAtlas *atlas, const SaltaArmy *army, int piece, SaltaMove *path) {
    return find_path(army->at[piece], salta_bit(atlas->goal[piece]), ~army->squares, path);
}

void salta_drive_begin(SaltaDrive *drive, const SaltaAtlas *atlas, const SaltaArmy *army,
                       const SaltaMove *moves, int count) {
    drive->atlas = atlas;
    drive->army = *army;
    drive->work = 1;
    drive->plan.length = count;
    if (count > 0) memcpy(drive->plan.moves, moves, (size_t)count * sizeof *moves);
}

void salta_drive_move(SaltaDrive *drive, SaltaMove move) {
    salta_army_move(drive->atlas, &drive->army, move);
    if (drive->plan.length < SALTA_LONGEST_PLAN) drive->plan.moves[drive->plan.length++] = move;
}

static int bound_after(SaltaDrive *drive, SaltaMove move) {
    salta_army_move(drive->atlas, &drive->army, move);
    int bound = salta_lower_bound(drive->atlas, &drive->army);
    salta_army_undo(drive->atlas, &drive->army, move);
    drive->work += SALTA_BOUND_WORK;
    return bound;
}

/* Parks a piece that has a shortest path open and will be in no other's way. */
static bool park_freely(SaltaDrive *drive, int *bound) {
    const SaltaAtlas *atlas = drive->atlas;
    for (int i = 0; i < SALTA_PIECES; i++) {
        int piece = parking_order[i];
        int from = drive->army.at[piece];
        int goal = atlas->goal[piece];
        if (drive->army.squares & salta_bit(goal)) continue;
        SaltaMove path[SALTA_BITS];
        Squares open = atlas->lanes[piece][from] & ~drive->army.squares;
        int length = find_path(from, salta_bit(goal), open, path);
        if (length < 0) continue;
        int after = bound_after(drive, salta_move(from, goal));
        if (after + length > *bound) continue;
        for (int k = 0; k < length; k++) salta_drive_move(drive, path[k]);
        *bound = after;
        return true;
    }
    return false;
}

/* Where the piece on that square would be nearer its goal. */
static Squares onward_from(const SaltaDrive *drive, int square) {
    return salta_around(salta_bit(square)) &
           drive->atlas->lanes[drive->army.piece_on[square]][square];
}

static int cost_of_entering(const SaltaDrive *drive, int square) {
    if (!(drive->army.squares & salta_bit(square))) return STEP_COST;
    Squares onward = onward_from(drive, square);
    if (!onward) return STEP_COST + EVICTING_COST;
    return STEP_COST + (onward & ~drive->army.squares ? LEAVING_COST : QUEUEING_COST);
}

/* The cheapest route, through other pieces if need be: each square's next, and all its squares. */
static Squares find_route(SaltaDrive *drive, int piece, Squares open, uint8_t next[SALTA_BITS]) {
    int goal = drive->atlas->goal[piece];
    int from = drive->army.at[piece];
    int costs[SALTA_BITS];
    for (int i = 0; i < SALTA_BITS; i++) costs[i] = NO_ROUTE;
    costs[goal] = 0;
    for (Squares changed = salta_bit(goal); changed;) {
        int square = 63 - __builtin_clzll(changed);
        changed ^= salta_bit(square);
        int cost = costs[square] + cost_of_entering(drive, square);
        if (cost >= costs[from]) continue;
        for (Squares near = salta_around(salta_bit(square)) & open; near; near &= near - 1) {
            int neighbour = salta_first(near);
            if (cost >= costs[neighbour]) continue;
            costs[neighbour] = cost;
            next[neighbour] = (uint8_t)square;
            changed |= salta_bit(neighbour);
        }
    }
    drive->work += ROUTE_WORK;
    if (costs[from] == NO_ROUTE) return 0;
    Squares route = salta_bit(goal);
    for (int square = from; square != goal; square = next[square]) route |= salta_bit(square);
    return route;
}

/* Shifts the pieces between a square and the nearest of `holes`, which empties the square. */
static bool shove(SaltaDrive *drive, int square, Squares holes, Squares open) {
    if (!holes) return false;
    SaltaMove path[SALTA_BITS];
    int end = find_path(square, holes & ~drive->army.squares, open, path);
    for (int i = end - 1; i >= 0; i--) {
        if (!(drive->army.squares & salta_bit(path[i].from))) continue;
        for (int k = i; k < end; k++) salta_drive_move(drive, path[k]);
        end = i;
    }
    return end == 0;
}

/* Of these holes, the one to shove towards that leaves the least to do; or none. */
static Squares best_hole(SaltaDrive *drive, int square, Squares holes, Squares open) {
    SaltaArmy before = drive->army;
    int length = drive->plan.length;
    Squares best = 0;
    for (int least = NO_ROUTE; holes; holes &= holes - 1) {
        Squares hole = salta_bit(salta_first(holes));
        if (!shove(drive, square, hole, open)) continue;
        int total = drive->plan.length + salta_lower_bound(drive->atlas, &drive->army);
        drive->work += SALTA_BOUND_WORK + 1;
        drive->army = before;
        drive->plan.length = length;
        if (total >= least) continue;
        least = total;
        best = hole;
    }
    return best;
}

/* Empties a square, if possible without filling the route, and never by filling the goal. */
static bool vacate(SaltaDrive *drive, int square, Squares route, int goal, Squares open) {
    Squares near = salta_bit(square);
    if (!(drive->army.squares & near)) return true;
    Squares holes = ~drive->army.squares & ~route;
    int radius = salta_around(near) & holes ? 1 : SHOVE_RADIUS;
    for (int i = 0; i < radius; i++) near |= salta_around(near) & open;
    return shove(drive, square, best_hole(drive, square, near & holes, open), open) ||
           shove(drive, square, ~route, open) || shove(drive, square, ~salta_bit(goal), open);
}

/* Pieces on the route that can leave it towards their own goals do so. */
static void let_leave(SaltaDrive *drive, Squares route) {
    for (Squares left = route & drive->army.squares; left; left &= left - 1) {
        int square = salta_first(left);
        Squares exits = onward_from(drive, square) & ~drive->army.squares & ~route;
        if (exits) shove(drive, square, best_hole(drive, square, exits, exits), exits);
    }
}

static bool force_through(SaltaDrive *drive, int piece, Squares settled) {
    const uint8_t *at = &drive->army.at[piece];
    int goal = drive->atlas->goal[piece];
    uint8_t next[SALTA_BITS];
    Squares route = find_route(drive, piece, ~settled, next);
    if (!route) return false;
    /* The goal is emptied first, since the piece may come to stand in its only way out. */
    if (!vacate(drive, goal, route, goal, ~settled & ~salta_bit(*at))) {
        if (!shove(drive, goal, SALTA_BOARD, ~settled)) return false;
        route = find_route(drive, piece, ~settled, next);
        if (!route) return false;
    }
    while (*at != goal) {
        route ^= salta_bit(*at);
        let_leave(drive, route);
        if (!vacate(drive, next[*at], route, goal, ~settled & ~salta_bit(*at))) return false;
        salta_drive_move(drive, salta_move(*at, next[*at]));
    }
    return true;
}

/* Finds a piece that left a square and came back with no other having been there, and lets it stay.
 */
static bool drop_round_trip(SaltaPlan *plan) {
    int came_by[SALTA_BITS]; /* the move that brought the piece now on a square, or -1 */
    int left_by[SALTA_BITS]; /* the last move that left it, or -1 */
    int earlier[SALTA_LONGEST_PLAN];
    for (int i = 0; i < SALTA_BITS; i++) came_by[i] = left_by[i] = -1;
    for (int i = 0; i < plan->length; i++) {
        SaltaMove move = plan->moves[i];
        int departure = left_by[move.to];
        int own = earlier[i] = came_by[move.from];
        came_by[move.to] = left_by[move.from] = i;
        if (departure < 0) continue;
        while (own > departure) own = earlier[own];
        if (own != departure) continue;
        for (own = i; own >= departure; own = earlier[own]) {
            memmove(&plan->moves[own], &plan->moves[own + 1],
                    (size_t)(--plan->length - own) * sizeof move);
        }
        return true;
    }
    return false;
}

void salta_drive_home(SaltaDrive *drive) {
    while (drive->army.distance > 0) {
        int bound = salta_lower_bound(drive->atlas, &drive->army);
        drive->work += SALTA_BOUND_WORK;
        while (park_freely(drive, &bound)) drive->work++;
        Squares settled = 0;
        int target = salta_next_target(drive->atlas, &drive->army, &settled);
        if (target >= 0 && !force_through(drive, target, settled)) {
            drive->plan.length = SALTA_LONGEST_PLAN;
            return;
        }
    }
    while (drive->plan.length < SALTA_LONGEST_PLAN && drop_round_trip(&drive->plan)) drive->work++;
}
