#include "mine/best/mend.h"

enum { LOOSE_SLACK = 2 }; /* steps by which a leg may seem worse than the best, and still bid */

/* A leg, with all that pricing a detour needs. */
typedef struct {
    uint32_t id;
    Place from;
    Place to; /* NOWHERE at the end of a list */
    int32_t steps;
    int32_t weight;
    uint32_t arms;
    uint8_t from_facing;
    uint8_t to_facing;
} Leg;

typedef struct {
    Mender *mender;
    Leg loose[MOST_LOOSE];
    uint32_t loose_count;
    int64_t allowance;

    /* The pose being priced */
    Place place;
    uint32_t facing;
    uint32_t arms;    /* that it needs to reach the cell */
    uint32_t wrapped; /* the bare cells in its sight */
    int64_t handicap;

    int64_t best_score;
    uint32_t best_leg;
    Waypoint best;
    uint32_t priced;
} Auction;

void mend_loosen(Mender *mender, uint32_t id) {
    for (uint32_t i = 0; i < mender->loose_count; i++) {
        if (mender->loose[i] == id) return;
    }
    if (mender->loose_count < MOST_LOOSE) mender->loose[mender->loose_count++] = id;
    else mender->loose[random_below(mender->random, MOST_LOOSE)] = id;
}

static inline Leg leg_after(const Tour *tour, uint32_t id) {
    const Waypoint *from = tour_at(tour, id);
    const Waypoint *to = tour_at(tour, from->next);
    const Section *section = tour_section(tour, id);
    return (Leg){id,
                 from->place,
                 to->place,
                 (int32_t)from->leg,
                 (int32_t)section->weight,
                 section->arms,
                 from->facing,
                 to->facing};
}

/* Only a bid that would win by Manhattan distances is worth the real ones. */
static void check_bid(Auction *auction, const Leg *leg, int32_t turns, int64_t handicap) {
    Tour *tour = auction->mender->tour;
    int64_t most = auction->best_score - handicap - 1;
    if (most > auction->allowance) most = auction->allowance;
    if (most < 0) return;
    int64_t room = most > INT32_MAX ? FAR - 1 : (int32_t)most / leg->weight + leg->steps - turns;
    if (room < 0) return;
    uint32_t onward =
        leg->to == NOWHERE ? 0 : terrain_estimate(tour->terrain, auction->place, leg->to);
    auction->priced += 2;
    if (terrain_estimate(tour->terrain, leg->from, auction->place) + onward > room) return;
    int64_t moves =
        terrain_distance(tour->terrain, leg->from, auction->place, (uint32_t)room - onward);
    if (moves <= room && leg->to != NOWHERE) {
        moves += terrain_distance(tour->terrain, auction->place, leg->to, (uint32_t)(room - moves));
    }
    if (moves > room) return;
    auction->best_score = (moves + turns - leg->steps) * leg->weight + handicap;
    auction->best_leg = leg->id;
    auction->best = (Waypoint){auction->place, .section = tour_at(tour, leg->id)->section,
                               .facing = (uint8_t)auction->facing};
}

static inline void bid(Auction *auction, const Leg *leg) {
    auction->priced++;
    if (leg->arms < auction->arms) return;
    uint32_t turns = turns_between(leg->from_facing, auction->facing);
    uint32_t moves = place_manhattan(leg->from, auction->place);
    if (leg->to != NOWHERE) {
        turns += turns_between(auction->facing, leg->to_facing);
        moves += place_manhattan(auction->place, leg->to);
    }
    int64_t cost = (int64_t)((int32_t)(moves + turns) - leg->steps) * leg->weight;
    if (cost > auction->allowance || cost + auction->handicap >= auction->best_score) return;
    const Mender *mender = auction->mender;
    uint32_t out_of_reach = ~mender->tour->terrain->span[leg->arms][auction->facing];
    int64_t handicap = auction->handicap;
    if (auction->wrapped & out_of_reach) {
        handicap += (int64_t)count_bits(auction->wrapped & out_of_reach) * mender->reward;
    }
    check_bid(auction, leg, (int32_t)turns, handicap);
}

static inline void bid_residents(Auction *auction, Place place) {
    const Tour *tour = auction->mender->tour;
    for (uint32_t id = tour_resident(tour, place); id; id = tour_at(tour, id)->housemate) {
        const Waypoint *waypoint = tour_at(tour, id);
        if (!waypoint->sealed && tour_at(tour, waypoint->next)->duty != DUTY_STRIDE) {
            Leg leg = leg_after(tour, id);
            bid(auction, &leg);
        }
        if (waypoint->duty != DUTY_STRIDE && waypoint->duty != DUTY_BIRTH) {
            Leg leg = leg_after(tour, waypoint->previous);
            bid(auction, &leg);
        }
        auction->priced += 2;
    }
}

static void price_pose(Auction *auction, Place place, uint32_t facing, uint32_t arms) {
    Mender *mender = auction->mender;
    const Tour *tour = mender->tour;
    const Terrain *terrain = tour->terrain;
    auction->place = place;
    auction->facing = facing;
    auction->arms = arms;
    auction->wrapped = terrain_reach(terrain, place, facing, tour->most_arms) &
                       (uint32_t)line_read(terrain->ahead[facing], tour->bare, place);
    uint32_t gain = count_bits(auction->wrapped) + tour_is_bare(tour, place);
    auction->handicap =
        (int64_t)(random_next(mender->random) & mender->noise) - (int64_t)gain * mender->reward;
    auction->priced += 3;
    if (auction->handicap >= auction->best_score) return;
    for (uint32_t i = 0; i < auction->loose_count; i++) bid(auction, &auction->loose[i]);
    bid_residents(auction, place);
    for (uint32_t direction = 0; direction < FACING_COUNT; direction++) {
        bid_residents(auction, place + place_step(direction));
    }
}

static void price_poses(Auction *auction, Place cell, uint32_t facing) {
    const Terrain *terrain = auction->mender->tour->terrain;
    price_pose(auction, cell, facing, 0);
    for (uint32_t arm = 0; arm < auction->mender->tour->most_arms; arm++) {
        uint32_t bit = terrain->span[arm + 1][facing] ^ terrain->span[arm][facing];
        Place place =
            cell - terrain->first_offset[facing] - (uint32_t)__builtin_ctz(bit) * line_step(facing);
        if (place % PLACE_ROW >= terrain->board->width) continue;
        if (place / PLACE_ROW >= terrain->board->height) continue;
        if (terrain_reach(terrain, place, facing, arm + 1) & bit) {
            price_pose(auction, place, facing, arm + 1);
        }
    }
}

/* Keeps the loose legs that pass near enough to the cell to be affordable. */
static void gather_loose(Auction *auction, Place cell) {
    const Mender *mender = auction->mender;
    const Tour *tour = mender->tour;
    int32_t detours[MOST_LOOSE];
    int32_t least = INT32_MAX / 2;
    uint32_t count = 0;
    for (uint32_t i = 0; i < mender->loose_count; i++) {
        if (!tour_is_open(tour, mender->loose[i])) continue;
        Leg leg = leg_after(tour, mender->loose[i]);
        uint32_t via = terrain_estimate(tour->terrain, leg.from, cell);
        if (leg.to != NOWHERE) via += terrain_estimate(tour->terrain, cell, leg.to);
        detours[count] = (int32_t)via - leg.steps;
        if (detours[count] < least) least = detours[count];
        auction->loose[count++] = leg;
    }
    auction->loose_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (detours[i] <= least + LOOSE_SLACK)
            auction->loose[auction->loose_count++] = auction->loose[i];
    }
    auction->priced = 20 + 3 * count;
}

uint32_t mend_cell(Mender *mender, Place cell, int64_t limit) {
    Tour *tour = mender->tour;
    Auction auction;
    auction.mender = mender;
    auction.allowance = limit - tour->cost;
    auction.best_score = INT64_MAX / 2;
    auction.best_leg = NO_WAYPOINT;
    gather_loose(&auction, cell);
    uint32_t first = auction.loose_count > 0 ? auction.loose[0].from_facing : 0;
    for (uint32_t turns = 0; turns < FACING_COUNT; turns++) {
        price_poses(&auction, cell, (first + turns) % FACING_COUNT);
    }
    *tour->terrain->work += auction.priced / 2;
    if (auction.best_leg == NO_WAYPOINT) return NO_WAYPOINT;
    uint32_t id = tour_insert(tour, auction.best_leg, auction.best);
    mend_loosen(mender, auction.best_leg);
    mend_loosen(mender, id);
    return tour_failed(tour) ? NO_WAYPOINT : id;
}

bool mend_exposed(Mender *mender, int64_t limit) {
    Tour *tour = mender->tour;
    /* Cells are taken shuffled, backwards or forwards. */
    uint32_t order = random_below(mender->random, 4);
    size_t count = tour->exposed.count;
    Place *cells = tour->exposed.items;
    for (size_t i = 0; i < count; i++) {
        size_t pick = i;
        if (order < 2) pick += random_below(mender->random, (uint32_t)(count - i));
        else if (order == 2 && 2 * i < count) pick = count - 1 - i;
        Place cell = cells[pick];
        cells[pick] = cells[i];
        if (tour_is_bare(tour, cell) && !mend_cell(mender, cell, limit)) return false;
    }
    return tour->cost <= limit && !tour_failed(tour);
}

bool mend_repeatably(Mender *mender, Random *random) {
    Random *own = mender->random;
    mender->random = random;
    bool mended = mend_exposed(mender, 0);
    mender->random = own;
    return mended;
}

void mend_keep(Mender *mender) {
    for (uint32_t i = 0; i < mender->loose_count; i++) {
        uint32_t id = mender->loose[i];
        if (tour_is_open(mender->tour, id)) tour_mark_leg(mender->tour, id);
    }
    tour_commit(mender->tour);
}
