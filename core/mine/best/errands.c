#include "mine/best/errands.h"

#include <string.h>

enum { WORK_PER_CELL = 40, MOST_EFFORT = 4000000 };

typedef struct {
    Place place;
    uint32_t time;
    uint32_t arms;
    uint32_t clones; /* that it has fetched and not used */
    bool done;
} Runner;

typedef struct {
    const Terrain *terrain;
    Random *random;
    uint32_t noise; /* in 256ths of a distance */
    Sites arms;
    Sites clones;
    Sites *spawns;
    uint32_t bought_arms;
    uint32_t bought_clones;
    uint32_t crew;  /* how many workers to make */
    uint32_t quota; /* of manipulators for each */
    Runner runners[MOST_WORKERS];
    uint32_t count;
    uint32_t promised; /* workers made, and clones in hand */
} Opening;

static uint32_t least(uint64_t a, uint64_t b) { return (uint32_t)(a < b ? a : b); }

static void add_site(Sites *sites, const Terrain *terrain, Place start, Place place) {
    uint32_t distance = terrain_estimate(terrain, start, place);
    uint32_t at = sites->count;
    if (at < MOST_SITES) sites->count++;
    for (; at > 0 && terrain_estimate(terrain, start, sites->places[at - 1]) > distance; at--) {
        if (at < MOST_SITES) sites->places[at] = sites->places[at - 1];
    }
    if (at < MOST_SITES) sites->places[at] = place;
}

void errands_create(Errands *errands, const Terrain *terrain, const MineSolver *solver) {
    const Task *task = &solver->task;
    errands->start = place_of(task->start.point);
    for (ItemKind kind = 0; kind < BOOSTER_COUNT; kind++) {
        if (mine_solver_uses(solver, kind))
            errands->purchases.counts[kind] = solver->purchases.counts[kind];
    }
    for (size_t i = 0; i < task->items.count; i++) {
        const Item *item = &task->items.items[i];
        if (!mine_solver_uses(solver, item->kind)) continue;
        add_site(&errands->sites[item->kind], terrain, errands->start, place_of(item->spot.point));
    }
    *terrain->work += 1 + task->items.count;
}

void errands_begin(Errands *errands, const Terrain *terrain, uint32_t doubt, Random *random) {
    errands->best_forecast = UINT64_MAX;
    errands->effort = least((uint64_t)terrain->free_count * WORK_PER_CELL, MOST_EFFORT);
    errands->doubt = doubt;
    errands->salt = random_next(random);
    errands->laid = 0;
}

/* The site that seems nearest, if any seems nearer than `*distance`. */
static Place *pick_site(Opening *opening, Sites *sites, Place from, uint64_t *distance) {
    Place *nearest = NULL;
    for (uint32_t i = 0; i < sites->count; i++) {
        uint64_t seeming = terrain_estimate(opening->terrain, from, sites->places[i]) + 8;
        seeming *= 256 + random_below(opening->random, opening->noise);
        if (seeming >= *distance) continue;
        *distance = seeming;
        nearest = &sites->places[i];
    }
    *opening->terrain->work += 1 + sites->count;
    return nearest;
}

static Place take_site(Sites *sites, Place *site) {
    Place place = *site;
    *site = sites->places[--sites->count];
    return place;
}

/* Its duty is plain if there is nothing left for this worker to do. */
static Errand choose_errand(Opening *opening, Runner *runner) {
    bool wants_arm = runner->arms < opening->quota;
    if (wants_arm && opening->bought_arms > 0) {
        opening->bought_arms--;
        return (Errand){.place = runner->place, .duty = DUTY_ATTACH};
    }
    uint64_t distance = UINT64_MAX;
    Place *spawn = NULL;
    Place *clone = NULL;
    Place *arm = NULL;
    if (runner->clones > 0 || opening->bought_clones > 0) {
        spawn = pick_site(opening, opening->spawns, runner->place, &distance);
    }
    if (opening->promised < opening->crew) {
        clone = pick_site(opening, &opening->clones, runner->place, &distance);
    }
    if (spawn || clone) distance /= 2; /* clones are the more urgent */
    if (wants_arm) arm = pick_site(opening, &opening->arms, runner->place, &distance);
    if (arm) return (Errand){.place = take_site(&opening->arms, arm), .duty = DUTY_ATTACH};
    if (clone) return (Errand){.place = take_site(&opening->clones, clone), .duty = DUTY_FETCH};
    return spawn ? (Errand){.place = *spawn, .duty = DUTY_CLONE} : (Errand){.duty = DUTY_PLAIN};
}

static void run_errand(Opening *opening, Runner *runner, Errand errand) {
    runner->time += terrain_estimate(opening->terrain, runner->place, errand.place);
    runner->place = errand.place;
    if (errand.duty == DUTY_FETCH) {
        runner->clones++;
        opening->promised++;
        return;
    }
    runner->time++;
    if (errand.duty == DUTY_ATTACH) {
        runner->arms++;
        return;
    }
    if (runner->clones > 0) runner->clones--;
    else opening->bought_clones--;
    opening->runners[opening->count++] =
        (Runner){runner->place, runner->time, FIRST_ARMS, 0, false};
}

/* When the wrapping should end, in 16ths of a step. Measured on contest maps, a worker wraps about
 * (arms + 6) / 6 cells a step, and a quarter of that on its errands. */
static uint64_t forecast(const Opening *opening) {
    uint64_t cells = (uint64_t)opening->terrain->free_count * 6;
    uint64_t rates = 0;
    uint64_t latest = 0;
    for (uint32_t i = 0; i < opening->count; i++) {
        const Runner *runner = &opening->runners[i];
        rates += runner->arms + 6;
        cells += (uint64_t)runner->time * (runner->arms + 6) * 3 / 4;
        if (runner->time > latest) latest = runner->time;
    }
    *opening->terrain->work += opening->count;
    uint64_t shared = rates > 0 ? 16 * cells / rates : 0;
    return shared > 16 * latest ? shared : 16 * latest;
}

static Runner *earliest_runner(Opening *opening) {
    Runner *earliest = NULL;
    for (Runner *runner = opening->runners; runner < opening->runners + opening->count; runner++) {
        if (!runner->done && (!earliest || runner->time < earliest->time)) earliest = runner;
    }
    return earliest;
}

static void choose_crew(Opening *opening, const Stock *purchases) {
    uint64_t clones = (uint64_t)opening->clones.count + purchases->counts[ITEM_CLONE];
    opening->crew = opening->spawns->count == 0 ? 1 : least(clones + 1, MOST_WORKERS);
    if (random_below(opening->random, 8) == 0) {
        opening->crew = 1 + random_below(opening->random, opening->crew);
    }
    opening->bought_clones = least(purchases->counts[ITEM_CLONE], opening->crew - 1);
    opening->promised = 1 + opening->bought_clones;
    opening->bought_arms = purchases->counts[ITEM_ARM];
    uint64_t arms = (uint64_t)opening->arms.count + opening->bought_arms;
    opening->quota = least(FIRST_ARMS + (arms + opening->crew - 1) / opening->crew, MOST_ARMS);
}

bool errands_try(Errands *errands, const Terrain *terrain, Random *random) {
    uint64_t began = *terrain->work;
    Opening opening = {.terrain = terrain,
                       .random = random,
                       .noise = 1 + random_below(random, 768),
                       .arms = errands->sites[ITEM_ARM],
                       .clones = errands->sites[ITEM_CLONE],
                       .spawns = &errands->sites[ITEM_SPAWN],
                       .runners = {{.place = errands->start, .arms = FIRST_ARMS}},
                       .count = 1};
    choose_crew(&opening, &errands->purchases);
    Errand made[MOST_ERRANDS];
    uint32_t count = 0;
    uint64_t hash = random_mix(errands->salt); /* the same opening must be misjudged alike */
    uint32_t keep = UINT32_MAX;                /* an opening may stop after any errand */
    for (Runner *runner = NULL; (runner = earliest_runner(&opening));) {
        uint64_t end = forecast(&opening) * (4096 + hash % (16 * errands->doubt + 1));
        if (end < errands->best_forecast) {
            errands->best_forecast = end;
            keep = count;
        }
        Errand errand = choose_errand(&opening, runner);
        runner->done = errand.duty == DUTY_PLAIN;
        if (runner->done) continue;
        errand.worker = (uint8_t)(runner - opening.runners);
        made[count++] = errand;
        hash = random_mix(hash + errand.place);
        run_errand(&opening, runner, errand);
    }
    if (keep != UINT32_MAX) {
        memcpy(errands->best, made, keep * sizeof(Errand));
        errands->best_count = keep;
    }
    *terrain->work += 20;
    errands->effort -= least(errands->effort, *terrain->work - began);
    return errands->effort == 0;
}

static void add_worker(Tour *tour, Place place, uint32_t time) {
    uint32_t worker = tour->worker_count;
    uint16_t section = (uint16_t)tour->sections.count;
    Section first = {(uint64_t)1 << worker, STEP_COST, FIRST_ARMS, 0};
    if (!LIST_PUSH(tour->heap, &tour->sections, first)) return;
    uint32_t birth = tour_add(tour, (Waypoint){place, .section = section, .duty = DUTY_BIRTH});
    uint32_t end = tour_add(tour, (Waypoint){.section = section, .duty = DUTY_END});
    tour_join(tour, birth, end);
    tour->workers[worker] = (TourWorker){birth, end, FIRST_ARMS};
    tour->finish[worker] = time;
    tour->worker_count++;
}

static void lay_errand(Tour *tour, Errand errand) {
    TourWorker *worker = &tour->workers[errand.worker];
    uint64_t bit = (uint64_t)1 << errand.worker;
    uint32_t last = tour_at(tour, worker->end)->previous;
    uint32_t child = tour->worker_count;
    if (errand.duty == DUTY_ATTACH) worker->arms++;
    if (worker->arms > tour->most_arms) tour->most_arms = worker->arms;
    uint16_t section = (uint16_t)tour->sections.count;
    if (!LIST_PUSH(tour->heap, &tour->sections, (Section){bit, STEP_COST, worker->arms, child})) {
        return;
    }
    tour_insert(tour, last, (Waypoint){errand.place, .section = section, .duty = errand.duty});
    tour_mark_leg(tour, last);
    if (errand.duty != DUTY_FETCH) tour->finish[errand.worker]++;
    if (errand.duty != DUTY_CLONE) return;
    for (Section *earlier = tour->sections.items; earlier < tour->sections.items + section;
         earlier++) {
        if (!(earlier->delays & bit)) continue;
        earlier->delays |= (uint64_t)1 << child;
        earlier->weight += STEP_COST;
    }
    add_worker(tour, errand.place, tour->finish[errand.worker]);
}

bool errands_lay(Errands *errands, Tour *tour) {
    if (tour->worker_count == 0) add_worker(tour, errands->start, 0);
    else lay_errand(tour, errands->best[errands->laid++]);
    tour_commit(tour);
    return errands->laid == errands->best_count;
}
