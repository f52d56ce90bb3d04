#include "mine/best/reorder.h"

static void begin_run(Reorder *reorder, uint32_t id) {
    reorder->phase = REORDER_GATHER;
    reorder->cursor = id;
    reorder->run.count = 0;
}

void reorder_begin(Reorder *reorder, Tour *tour, Random *random) {
    reorder->tour = tour;
    reorder->random = random;
    reorder->worker = 0;
    begin_run(reorder, tour->workers[0].birth);
}

static void gather(Reorder *reorder) {
    Tour *tour = reorder->tour;
    uint32_t id = reorder->cursor;
    Waypoint *waypoint = tour_at(tour, id);
    bool plain = waypoint->duty == DUTY_PLAIN;
    reorder->cursor = waypoint->next;
    if (plain && tour_is_redundant(tour, id)) {
        tour_drop(tour, id);
        tour_commit(tour);
        return;
    }
    size_t rank = reorder->run.count;
    waypoint->rank = (uint32_t)rank;
    if (!LIST_PUSH(tour->heap, &reorder->run, (Station){id, 0}) || rank == 0) return;
    Station *last = &reorder->run.items[rank - 1];
    last->leg = tour_steps(tour, tour_at(tour, last->id), waypoint, FAR);
    if (last->leg >= SHORTEST_CUT) {
        (void)LIST_PUSH(tour->heap, &reorder->queue, last->id);
        (void)LIST_PUSH(tour->heap, &reorder->queue, id);
    }
    if (!plain) reorder->phase = REORDER_SEARCH;
}

static void search(Reorder *reorder) {
    if (reorder->queue.count == 0) {
        reorder->phase = REORDER_RELINK;
        reorder->cursor = 0;
        return;
    }
    uint32_t *queue = reorder->queue.items;
    uint32_t pick = random_below(reorder->random, (uint32_t)reorder->queue.count);
    uint32_t id = queue[pick];
    queue[pick] = queue[--reorder->queue.count];
    reorder_improve(reorder, id);
}

static bool relink(Reorder *reorder) {
    Tour *tour = reorder->tour;
    const Station *station = &reorder->run.items[reorder->cursor++];
    uint32_t next = station[1].id;
    tour_join_by(tour, station->id, next, station->leg);
    tour_mark_leg(tour, station->id);
    tour_commit(tour);
    if (reorder->cursor + 1 < reorder->run.count) return false;
    while (!tour_is_open(tour, next)) {
        if (tour_at(tour, next)->duty != DUTY_END) next = tour_at(tour, next)->next;
        else if (++reorder->worker < tour->worker_count)
            next = tour->workers[reorder->worker].birth;
        else return true;
    }
    begin_run(reorder, next);
    return false;
}

bool reorder_more(Reorder *reorder, bool hurried) {
    if (hurried) reorder->queue.count = 0;
    *reorder->tour->terrain->work += 1;
    if (reorder->phase == REORDER_RELINK) return relink(reorder);
    if (reorder->phase == REORDER_GATHER) gather(reorder);
    else search(reorder);
    return false;
}
