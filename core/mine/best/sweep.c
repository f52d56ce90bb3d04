#include "mine/best/sweep.h"

enum { LONGEST_SWEEP = 512, CELL_WORTH = 8, ACTS = FACING_COUNT + 2 };

static int32_t count_runs(uint32_t bits) { return (int32_t)count_bits(bits & ~(bits << 1)); }

/* Closing a gap in the line of bare cells is good, and splitting the line is bad. */
static int32_t worth_of(const Tour *tour, Place place, uint32_t facing, uint32_t arms) {
    const Terrain *terrain = tour->terrain;
    if (!terrain_is_free(terrain, place)) return 0;
    uint32_t bare = (uint32_t)line_read(terrain->ahead[facing], tour->bare, place);
    uint32_t wrapped = terrain_reach(terrain, place, facing, arms) & bare;
    int32_t cells = (int32_t)(count_bits(wrapped) + tour_is_bare(tour, place));
    if (cells == 0) return 0;
    int32_t closed = count_runs(bare) - count_runs(bare & ~wrapped);
    int32_t worth = CELL_WORTH * cells + 3 * closed * (int32_t)arms;
    return worth > 1 ? worth : 1;
}

/* Its place is NOWHERE if no act wraps anything. */
static Waypoint next_pose(const Tour *tour, const Waypoint *from, uint32_t arms) {
    Waypoint best = {.place = NOWHERE, .section = from->section};
    int32_t best_score = 0;
    for (uint32_t act = 0; act < ACTS; act++) {
        Place place = from->place;
        uint32_t facing = from->facing;
        if (act < FACING_COUNT) place += place_step((facing + act) % FACING_COUNT);
        else facing = (facing + 2 * act + 1) % FACING_COUNT;
        int32_t worth = worth_of(tour, place, facing, arms);
        if (worth == 0) continue;
        int32_t score = 3 * worth + worth_of(tour, place + place_step(facing), facing, arms);
        if (score <= best_score) continue;
        best_score = score;
        best.place = place;
        best.facing = (uint8_t)facing;
    }
    *tour->terrain->work += ACTS;
    return best;
}

void sweep_from(Mender *mender, uint32_t id) {
    Tour *tour = mender->tour;
    uint32_t goes_on = tour_at(tour, id)->next;
    uint32_t last = id;
    for (int i = 0; i < LONGEST_SWEEP; i++) {
        Waypoint pose = next_pose(tour, tour_at(tour, last), tour_section(tour, id)->arms);
        uint32_t added = pose.place == NOWHERE ? NO_WAYPOINT : tour_add(tour, pose);
        if (added == NO_WAYPOINT) break;
        tour_join_by(tour, last, added, 1);
        last = added;
    }
    if (last == id) return;
    tour_join(tour, last, goes_on);
    mend_loosen(mender, last);
}
