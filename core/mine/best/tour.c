#include "mine/best/tour.h"

enum { MARK_SPACING = 4 };

bool tour_create(Tour *tour, Heap *heap, Terrain *terrain) {
    const Board *board = terrain->board;
    *tour = (Tour){.heap = heap, .terrain = terrain, .most_arms = FIRST_ARMS, .opening = true};
    tour->residents = HEAP_NEW(heap, uint32_t, board->size);
    tour->wrappers = HEAP_NEW(heap, uint32_t, board->size);
    tour->wall_uses = HEAP_NEW(heap, uint8_t, board->size);
    tour->bare = board_free_cells(board, heap);
    return !tour_failed(tour) && LIST_PUSH(heap, &tour->waypoints, (Waypoint){.duty = DUTY_END});
}

void tour_free(Tour *tour) {
    if (!tour->heap) return;
    void *blocks[] = {tour->waypoints.items, tour->sections.items, tour->residents,
                      tour->wrappers,        tour->bare,           tour->changes.items,
                      tour->exposed.items,   tour->boosters.items, tour->wall_uses};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) heap_free(tour->heap, blocks[i]);
}

static inline void count_wrapper(Tour *tour, Place place, bool arrives) {
    const Board *board = tour->terrain->board;
    uint32_t *wrappers = &tour->wrappers[board_index(board, place)];
    if (arrives ? (*wrappers)++ != 0 : --*wrappers != 0) return;
    board_flip(board, tour->bare, place);
    if (!arrives) (void)LIST_PUSH(tour->heap, &tour->exposed, place);
}

static inline void count_wrappers(Tour *tour, uint32_t id, bool arrives) {
    const Terrain *terrain = tour->terrain;
    Place place = tour_at(tour, id)->place;
    uint32_t facing = tour_at(tour, id)->facing;
    Place first = place + terrain->first_offset[facing];
    count_wrapper(tour, place, arrives);
    uint32_t reach = terrain_reach(terrain, place, facing, tour_section(tour, id)->arms);
    for (; reach != 0; reach &= reach - 1) {
        count_wrapper(tour, first + (uint32_t)__builtin_ctz(reach) * line_step(facing), arrives);
    }
    *terrain->work += 5;
}

bool tour_is_redundant(const Tour *tour, uint32_t id) {
    const Terrain *terrain = tour->terrain;
    Place place = tour_at(tour, id)->place;
    uint32_t facing = tour_at(tour, id)->facing;
    Place first = place + terrain->first_offset[facing];
    *terrain->work += 2;
    uint32_t reach = terrain_reach(terrain, place, facing, tour_section(tour, id)->arms);
    for (; reach != 0; reach &= reach - 1) {
        Place cell = first + (uint32_t)__builtin_ctz(reach) * line_step(facing);
        if (tour->wrappers[board_index(terrain->board, cell)] == 1) return false;
    }
    return tour->wrappers[board_index(terrain->board, place)] > 1;
}

static void arrive(Tour *tour, uint32_t id) {
    Waypoint *waypoint = tour_at(tour, id);
    waypoint->present = true;
    if (waypoint->duty == DUTY_END) return;
    uint32_t *first = &tour->residents[board_index(tour->terrain->board, waypoint->place)];
    waypoint->housemate = *first;
    *first = id;
    count_wrappers(tour, id, true);
}

static void depart(Tour *tour, uint32_t id) {
    Waypoint *waypoint = tour_at(tour, id);
    waypoint->present = false;
    uint32_t *link = &tour->residents[board_index(tour->terrain->board, waypoint->place)];
    while (*link != id) link = &tour_at(tour, *link)->housemate;
    *link = waypoint->housemate;
    count_wrappers(tour, id, false);
}

static void release(Tour *tour, uint32_t id) {
    tour_at(tour, id)->housemate = tour->spare;
    tour->spare = id;
}

static void note_change(Tour *tour, uint32_t id) {
    (void)LIST_PUSH(tour->heap, &tour->changes, (TourChange){id, *tour_at(tour, id)});
}

static void set_leg(Tour *tour, uint32_t id, uint32_t steps) {
    const Section *section = tour_section(tour, id);
    int32_t more = (int32_t)steps - (int32_t)tour_at(tour, id)->leg;
    tour_at(tour, id)->leg = steps;
    tour->cost += (int64_t)more * section->weight;
    for (uint64_t workers = section->delays; workers != 0; workers &= workers - 1) {
        tour->finish[__builtin_ctzll(workers)] += (uint32_t)more;
    }
}

uint32_t tour_add(Tour *tour, Waypoint waypoint) {
    uint32_t id = tour->spare;
    if (id != NO_WAYPOINT) tour->spare = tour_at(tour, id)->housemate;
    else if (LIST_PUSH(tour->heap, &tour->waypoints, waypoint)) {
        id = (uint32_t)tour->waypoints.count - 1;
    } else return NO_WAYPOINT;
    waypoint.leg = 0;
    waypoint.present = false;
    *tour_at(tour, id) = waypoint;
    note_change(tour, id);
    arrive(tour, id);
    return id;
}

void tour_drop(Tour *tour, uint32_t id) {
    note_change(tour, id);
    set_leg(tour, id, 0);
    depart(tour, id);
}

void tour_join_by(Tour *tour, uint32_t from, uint32_t to, uint32_t steps) {
    if (from == NO_WAYPOINT || to == NO_WAYPOINT) return;
    note_change(tour, from);
    note_change(tour, to);
    tour_at(tour, from)->next = to;
    tour_at(tour, to)->previous = from;
    set_leg(tour, from, steps);
    *tour->terrain->work += 1;
}

void tour_join(Tour *tour, uint32_t from, uint32_t to) {
    tour_join_by(tour, from, to, tour_steps(tour, tour_at(tour, from), tour_at(tour, to), FAR));
}

uint32_t tour_insert(Tour *tour, uint32_t after, Waypoint waypoint) {
    uint32_t id = tour_add(tour, waypoint);
    if (id == NO_WAYPOINT) return after;
    tour_join(tour, id, tour_at(tour, after)->next);
    tour_join(tour, after, id);
    return id;
}

void tour_set_arms(Tour *tour, uint32_t id, uint32_t arms) {
    depart(tour, id);
    tour_section(tour, id)->arms = arms;
    arrive(tour, id);
}

void tour_mark_leg(Tour *tour, uint32_t id) {
    Waypoint from = *tour_at(tour, id);
    if (from.leg < MARK_SPACING + 3) return;
    Waypoint mark = {.place = from.place, .section = from.section, .facing = from.facing};
    terrain_find_way(tour->terrain, from.place, tour_at(tour, from.next)->place);
    uint32_t left = from.leg;
    for (; left >= MARK_SPACING + 3; left -= MARK_SPACING) {
        for (uint32_t i = 0; i < MARK_SPACING; i++) {
            mark.place += place_step(terrain_next_move(tour->terrain, mark.place));
        }
        uint32_t added = tour_add(tour, mark);
        if (added == NO_WAYPOINT) break;
        tour_join_by(tour, id, added, MARK_SPACING);
        id = added;
    }
    tour_join_by(tour, id, from.next, left);
}

static void forget_changes(Tour *tour) {
    tour->changes.count = 0;
    tour->exposed.count = 0;
    tour->cost = 0;
}

void tour_commit(Tour *tour) {
    for (size_t i = 0; i < tour->changes.count; i++) {
        Waypoint *waypoint = tour_at(tour, tour->changes.items[i].id);
        if (waypoint->present || waypoint->place == NOWHERE) continue;
        waypoint->place = NOWHERE;
        release(tour, tour->changes.items[i].id);
    }
    forget_changes(tour);
}

void tour_undo(Tour *tour) {
    if (tour_failed(tour)) return;
    for (size_t i = tour->changes.count; i-- > 0;) {
        const TourChange *change = &tour->changes.items[i];
        Waypoint *waypoint = tour_at(tour, change->id);
        waypoint->previous = change->before.previous;
        waypoint->next = change->before.next;
        if (waypoint->leg != change->before.leg) set_leg(tour, change->id, change->before.leg);
        if (change->before.present && !waypoint->present) {
            arrive(tour, change->id);
        } else if (!change->before.present && waypoint->present) {
            depart(tour, change->id);
            release(tour, change->id);
        }
    }
    forget_changes(tour);
}

uint32_t tour_time(const Tour *tour) {
    uint32_t time = 0;
    for (uint32_t worker = 0; worker < tour->worker_count; worker++) {
        if (tour->finish[worker] > time) time = tour->finish[worker];
    }
    return time;
}
