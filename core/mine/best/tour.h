/* A solution as `best` holds it: for each worker a list of waypoints, joined by shortest ways. Only
 * waypoints count as wrapping, so a change costs what it touches, and can be undone. */
#ifndef SPELUNK_MINE_TOUR_H
#define SPELUNK_MINE_TOUR_H

#include "base/buffer.h"
#include "mine/best/terrain.h"

enum {
    MOST_WORKERS = 64,
    NO_WAYPOINT = 0,
    STEP_COST = 256, /* of a step of a worker of average weight */
};

/* What happens at a waypoint. Only plain ones may be moved or dropped. */
typedef enum {
    DUTY_PLAIN,
    DUTY_BIRTH,
    DUTY_END, /* after a worker's last waypoint; it is nowhere, and free to reach */
    DUTY_FETCH,
    DUTY_ATTACH,
    DUTY_CLONE,
    DUTY_SPRINT, /* a worker's acts are fixed from here to the last of the strides that follow */
    DUTY_STRIDE,
} Duty;

typedef struct {
    Place place;
    uint32_t previous;
    uint32_t next;
    uint32_t housemate; /* the next waypoint on the same cell */
    uint32_t leg;       /* steps to the next */
    uint32_t rank;      /* scratch for reordering */
    uint16_t section;
    uint8_t facing;
    uint8_t duty;
    char act; /* the one that leads to a stride; NUL for the second cell of a fast move */
    bool present;
    bool sealed; /* it ends a list while wheels still run, so nothing may follow it */
} Waypoint;

/* A stretch of one worker's list between errands. */
typedef struct {
    uint64_t delays; /* a bit for its worker, and for each that is born of it later */
    uint32_t weight; /* the cost of a step here */
    uint32_t arms;
    uint32_t child; /* the worker that is made where it begins, if one is */
} Section;

typedef struct {
    uint32_t birth; /* waypoints */
    uint32_t end;
    uint32_t arms; /* after its errands */
} TourWorker;

/* Wheels, a drill or a beacon. */
typedef struct {
    ItemKind kind;
    Place place;  /* NOWHERE if it was bought */
    uint32_t use; /* the waypoint where it is used, if it is */
} Booster;

/* A fast move that stops at a wall would go on if anyone drilled it, so a wall serves only one. */
typedef enum { WALL_UNUSED, WALL_BRAKES, WALL_DRILLED } WallUse;

typedef struct {
    uint32_t id;
    Waypoint before;
} TourChange;

typedef struct {
    Heap *heap;
    Terrain *terrain;
    LIST(Waypoint) waypoints;
    uint32_t spare; /* a chain of absent waypoints, through `housemate` */
    LIST(Section) sections;
    TourWorker workers[MOST_WORKERS];
    uint32_t finish[MOST_WORKERS]; /* when each worker does */
    uint32_t worker_count;
    uint32_t most_arms;
    LIST(Booster) boosters;
    bool opening; /* it has only errands so far, and wrapping does not count */

    uint32_t *residents; /* by cell, its first waypoint */
    uint32_t *wrappers;  /* by cell, how many waypoints wrap it */
    uint8_t *bare;       /* the set of cells that none does */
    uint8_t *wall_uses;  /* by cell */

    /* Since the last commit */
    LIST(TourChange) changes;
    LIST(Place) exposed; /* cells that became bare, and may be so still */
    int64_t cost;
} Tour;

/* Running out of memory leaves a tour fit to read, though no longer a solution. */
bool tour_create(Tour *tour, Heap *heap, Terrain *terrain);
static inline bool tour_failed(const Tour *tour) { return error_failed(tour->heap->memory->error); }

void tour_free(Tour *tour);

/* Adding a waypoint may move the others in memory. */
static inline Waypoint *tour_at(const Tour *tour, uint32_t id) {
    return &tour->waypoints.items[id];
}
static inline Section *tour_section(const Tour *tour, uint32_t id) {
    return &tour->sections.items[tour_at(tour, id)->section];
}
static inline uint32_t tour_resident(const Tour *tour, Place place) {
    return tour->residents[board_index(tour->terrain->board, place)];
}
static inline bool tour_is_bare(const Tour *tour, Place place) {
    return board_has(tour->terrain->board, tour->bare, place);
}
/* Whether waypoints may be put in after this one. */
static inline bool tour_is_open(const Tour *tour, uint32_t id) {
    const Waypoint *waypoint = tour_at(tour, id);
    return waypoint->present && waypoint->duty != DUTY_END && !waypoint->sealed &&
           tour_at(tour, waypoint->next)->duty != DUTY_STRIDE;
}

/* Moves and turns; or at least FAR, which it may answer only if they exceed `limit`. */
static inline uint32_t tour_steps(Tour *tour, const Waypoint *from, const Waypoint *to,
                                  uint32_t limit) {
    if (from->duty == DUTY_END || to->duty == DUTY_END) return 0;
    return turns_between(from->facing, to->facing) +
           terrain_distance(tour->terrain, from->place, to->place, limit);
}

/* These three leave the lists for tour_join() to mend. An addition that fails is NO_WAYPOINT. */
uint32_t tour_add(Tour *tour, Waypoint waypoint);
void tour_drop(Tour *tour, uint32_t id);
void tour_join_by(Tour *tour, uint32_t from, uint32_t to, uint32_t steps);
void tour_join(Tour *tour, uint32_t from, uint32_t to);
/* Adds a waypoint to a list. */
uint32_t tour_insert(Tour *tour, uint32_t after, Waypoint waypoint);
/* For the section of this waypoint, which must have no other. */
void tour_set_arms(Tour *tour, uint32_t id, uint32_t arms);
/* Puts waypoints along a long leg, so that a search of the cells nearby finds it. */
void tour_mark_leg(Tour *tour, uint32_t id);
/* Whether another waypoint wraps each cell that this one does. */
bool tour_is_redundant(const Tour *tour, uint32_t id);

void tour_commit(Tour *tour);
void tour_undo(Tour *tour);
/* When the last worker finishes. */
uint32_t tour_time(const Tour *tour);

/* Writing a tour out as a .sol file, a little at a time. */
typedef struct {
    Buffer text;
    uint32_t order[MOST_WORKERS]; /* the rules number workers by birth */
    uint32_t born[MOST_WORKERS];
    uint32_t known;   /* workers whose birth has been reached */
    uint32_t written; /* workers whose list is complete */
    uint32_t at;      /* a waypoint, or none between lists */
    uint32_t time;
    uint32_t arms;
    uint32_t steps;
    uint64_t actions;
} TourWriter;

void tour_write_begin(TourWriter *writer, const Tour *tour);
/* Returns whether the text is complete. */
bool tour_write_more(TourWriter *writer, Tour *tour);

#endif
