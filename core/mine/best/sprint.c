#include "mine/best/sprint.h"

enum {
    TRAIL_STEPS = 120, /* more than a sprint can replace, but for a short cut */
    OPENING_WIDTH = 4,
    MOST_REWARD = 12,
};

static void extend_trail(Trail *trail, const Waypoint *waypoint, uint32_t steps) {
    uint32_t time = trail->pose_count == 0 ? 0 : trail->poses[trail->pose_count - 1].time + steps;
    trail->poses[trail->pose_count++] = (TrailPose){waypoint->place, waypoint->facing, time};
}

/* Returns the waypoint where the tour goes on. */
static uint32_t drop_trail(Trail *trail, Tour *tour, uint32_t after) {
    trail->pose_count = trail->cell_count = 0;
    extend_trail(trail, tour_at(tour, after), 0);
    uint32_t id = tour_at(tour, after)->next;
    extend_trail(trail, tour_at(tour, id), tour_at(tour, after)->leg);
    /* Legs that expose nothing are not counted, since a drill may skip any number of them. */
    for (uint32_t steps = 0; tour_at(tour, id)->duty == DUTY_PLAIN && steps < TRAIL_STEPS &&
                             trail->pose_count < TRAIL_POSES &&
                             trail->cell_count + MOST_ARMS + 1 < TRAIL_CELLS;) {
        Waypoint dropped = *tour_at(tour, id);
        size_t exposed = tour->exposed.count;
        tour_drop(tour, id);
        if (exposed < tour->exposed.count) steps += dropped.leg;
        for (; exposed < tour->exposed.count; exposed++) {
            trail->deadlines[trail->cell_count++] = (uint8_t)(trail->pose_count - 1);
        }
        id = dropped.next;
        extend_trail(trail, tour_at(tour, id), dropped.leg);
    }
    return id;
}

/* The free cell within a drill's range that seems nearest to the goal. */
static Place tunnel_exit(const Terrain *terrain, Place from, Place goal) {
    Place exit = from;
    uint32_t least = FAR;
    for (int32_t up = -DRILL_STEPS; up <= DRILL_STEPS; up++) {
        for (int32_t across = abs(up) - DRILL_STEPS; across <= DRILL_STEPS - abs(up); across++) {
            uint32_t x = from % PLACE_ROW + (uint32_t)across;
            uint32_t y = from / PLACE_ROW + (uint32_t)up;
            if (x >= terrain->board->width || y >= terrain->board->height) continue;
            Place place = y * PLACE_ROW + x;
            if (!terrain_is_free(terrain, place)) continue;
            uint32_t distance = terrain_estimate(terrain, place, goal);
            if (distance >= least) continue;
            least = distance;
            exit = place;
        }
    }
    *terrain->work += DRILL_STEPS * (uint64_t)DRILL_STEPS;
    return exit;
}

/* In the opening the trail has no cells, and leads straight to the next errand. */
static uint32_t drop_leg(Trail *trail, Tour *tour, uint32_t after, ItemKind booster) {
    uint32_t id = tour_at(tour, after)->next;
    for (; tour_at(tour, id)->duty == DUTY_PLAIN; id = tour_at(tour, id)->next) tour_drop(tour, id);
    Waypoint goal = *tour_at(tour, id);
    if (booster == ITEM_DRILL && goal.duty != DUTY_END) {
        goal.place = tunnel_exit(tour->terrain, tour_at(tour, after)->place, goal.place);
    }
    trail->pose_count = trail->cell_count = 0;
    extend_trail(trail, tour_at(tour, after), 0);
    extend_trail(trail, &goal, 0);
    return id;
}

static uint32_t add_stride(Tour *tour, uint32_t last, Waypoint stride) {
    uint32_t id = tour_add(tour, stride);
    tour_join_by(tour, last, id, stride.act != '\0');
    return id;
}

/* Returns the last stride. One inside a wall is recorded at the last free cell. */
static uint32_t add_strides(Sprinter *sprinter, uint32_t last) {
    const Beam *beam = &sprinter->beam;
    Waypoint waypoint = *tour_at(beam->tour, last);
    Place place = waypoint.place;
    waypoint.duty = DUTY_STRIDE;
    waypoint.act = mine_item_letters[beam->booster];
    last = add_stride(beam->tour, last, waypoint);
    for (uint32_t step = 0; step < beam->length; step++) {
        Stride stride = dash_stride(beam, place, &waypoint.facing, sprinter->acts[step]);
        waypoint.act = "DWASQEZ"[sprinter->acts[step]];
        for (uint32_t i = 0; i < stride.count; i++) {
            place = stride.cells[i];
            if (terrain_is_free(beam->tour->terrain, place)) {
                waypoint.place = place;
                last = add_stride(beam->tour, last, waypoint);
            } else {
                Waypoint buried = *tour_at(beam->tour, last);
                buried.act = waypoint.act;
                last = add_stride(beam->tour, last, buried);
            }
            waypoint.act = '\0';
        }
    }
    tour_at(beam->tour, last)->sealed = beam->length < dash_steps(beam);
    return last;
}

/* Puts back the poses of the trail that still have a cell to wrap. */
static void rejoin(Sprinter *sprinter, uint32_t last, uint32_t goes_on) {
    Tour *tour = sprinter->beam.tour;
    const Trail *trail = &sprinter->beam.trail;
    size_t first_cell = tour->exposed.count - trail->cell_count;
    uint16_t section = tour_at(tour, last)->section;
    tour_join(tour, last, goes_on);
    for (uint32_t i = 0; i < trail->cell_count; i++) {
        if (!tour_is_bare(tour, tour->exposed.items[first_cell + i])) continue;
        TrailPose pose = trail->poses[trail->deadlines[i]];
        mend_loosen(sprinter->mender, last);
        last = tour_insert(
            tour, last, (Waypoint){pose.place, .section = section, .facing = (uint8_t)pose.facing});
    }
    mend_loosen(sprinter->mender, last);
}

uint32_t sprint_lay(Sprinter *sprinter, uint32_t after, ItemKind booster, Random *random) {
    Beam *beam = &sprinter->beam;
    Tour *tour = beam->tour;
    Waypoint start = *tour_at(tour, after);
    start.duty = DUTY_SPRINT;
    uint32_t first = tour_insert(tour, after, start);
    uint32_t goes_on = tour->opening ? drop_leg(&beam->trail, tour, first, booster)
                                     : drop_trail(&beam->trail, tour, first);
    beam->booster = booster;
    beam->arms = tour_section(tour, first)->arms;
    beam->width = tour->opening ? OPENING_WIDTH : BEAM_WIDTH;
    beam->reward = 1 + (int32_t)random_below(random, MOST_REWARD);
    if (tour_failed(tour) || !dash_search(beam, sprinter->acts)) return NO_WAYPOINT;
    uint32_t last = add_strides(sprinter, first);
    if (!tour_failed(tour)) rejoin(sprinter, last, goes_on);
    return tour_failed(tour) ? NO_WAYPOINT : first;
}

void sprint_keep(Sprinter *sprinter) {
    Beam *beam = &sprinter->beam;
    const Terrain *terrain = beam->tour->terrain;
    Place place = beam->trail.poses[0].place;
    uint8_t facing = 0;
    for (uint32_t step = 0; step < beam->length; step++) {
        Stride stride = dash_stride(beam, place, &facing, sprinter->acts[step]);
        place = stride.cells[stride.count == 2];
        if (stride.brake != NOWHERE) {
            beam->tour->wall_uses[board_index(terrain->board, stride.brake)] = WALL_BRAKES;
        } else if (!terrain_is_free(terrain, place)) {
            beam->tour->wall_uses[board_index(terrain->board, place)] = WALL_DRILLED;
        }
    }
    mend_keep(sprinter->mender);
}

uint32_t sprint_dissolve(Tour *tour, uint32_t first) {
    uint32_t before = tour_at(tour, first)->previous;
    uint32_t last = before;
    uint32_t id = first;
    do {
        Waypoint plain = *tour_at(tour, id);
        bool needed = !tour_is_redundant(tour, id);
        plain.duty = DUTY_PLAIN;
        plain.sealed = false;
        uint32_t copy = needed ? tour_add(tour, plain) : NO_WAYPOINT;
        tour_drop(tour, id);
        if (copy != NO_WAYPOINT) {
            tour_join(tour, last, copy);
            last = copy;
        }
        id = plain.next;
    } while (tour_at(tour, id)->duty == DUTY_STRIDE);
    tour_join(tour, last, id);
    return before;
}
