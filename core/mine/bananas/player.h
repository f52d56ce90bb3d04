/* The basic solver, which turns a plan into a solution. All robots search in lockstep, and one that
 * finds a target has its past moves filled in. Those moves wrap nothing, since every place on the
 * way was looked at earlier and was no target. */
#ifndef SPELUNK_MINE_PLAYER_H
#define SPELUNK_MINE_PLAYER_H

#include "mine/bananas/plan.h"
#include "mine/bananas/scout.h"
#include "mine/solution.h"

/* One unit of work adds a cell to a set. Other jobs are priced by the time they take beside that.
 */
enum { CELLS_PER_WORK = 8 }; /* in a pass over the board */

/* What a cell holds. Drills and beacons are never used, so they count as floor. */
typedef enum {
    GROUND_FLOOR,
    GROUND_ARM,
    GROUND_WHEELS,
    GROUND_CLONE,
    GROUND_SPAWN,
    GROUND_TAKEN = 8, /* added to a booster that is gone */
} Ground;

typedef struct {
    Place place;
    Place mission; /* where it is bound, or NOWHERE */
    uint32_t born;
    uint32_t settled; /* its acts are known up to this step, which on a route lies ahead */
    uint32_t wheels_until;
    uint8_t facing;
    uint8_t arms;
    uint8_t carried[GROUND_SPAWN]; /* the rules put these in stock at its next turn */
} Robot;

typedef LIST(uint8_t) Acts;

/* A robot, with what can be rebuilt from it and so needs no saving. */
typedef struct {
    Robot robot;
    Scout scout;
    bool scouting; /* the scout's search is this robot's present one */
    Place spawn;   /* the first spawn point in the scout's set */
    Acts route;    /* the acts up to `settled` */
    Acts tape;     /* all its acts in the recorded play */
} Member;

/* The state that the robots share, apart from the cells. */
typedef struct {
    uint32_t time; /* steps played */
    uint32_t bare;
    uint32_t wrapped_hash;
    uint32_t robots;
    uint32_t acts;
    uint32_t changes; /* cells wrapped and boosters taken */
    uint32_t stock[GROUND_SPAWN];
    uint32_t lying[GROUND_SPAWN];
} Tally;

/* A change is the place of a cell that was wrapped, or this plus the place of a booster taken. */
#define CHANGE_TAKEN 0x80000000U

typedef struct {
    Heap *heap;
    const Board *board;
    Sheet sheet;
    uint8_t *bare;
    uint8_t *ground;
    Member *crew;
    uint32_t max_robots;
    Tally tally;
    uint32_t *journal; /* where changes are noted, by their number */

    /* Only while recording are tapes and `noticed` written. */
    bool recording;
    uint32_t *noticed; /* for each cell, the first step that read its plan; 0 for none */

    /* The step in progress */
    uint32_t turn;
    bool routing; /* this turn's robot is still looking for its way to a destination */
    uint64_t work;
} Player;

/* What a robot would go to. */
typedef struct {
    uint32_t grounds; /* a bit for each */
    Place place;
} Aim;

/* The sheet must be loaded and the journal set before it plays. */
bool player_create(Player *player, Heap *heap, const Board *board, const Task *task,
                   Stock purchases, uint32_t ingredients);
/* Plays on, to the end of the present step at most, and adds to `work`. Returns whether the step
 * ended. The play is over when no cell is bare. Running out of memory is recorded in the heap. */
bool player_play(Player *player);

/* In targets.c. Each looks at what has just entered the member's set, and says if it found any. */

/* The best place to wrap, pick up or clone. */
bool target_best(Player *player, const Member *member, Aim aim, Way *way);
/* The destination of a mission. */
bool target_destination(Player *player, const Member *member, Aim aim, Way *way);

static inline Ground player_ground(const Player *player, Place place) {
    return player->ground[board_index(player->board, place)];
}

/* Notes that the present step depends on the plan for this cell. */
static inline void player_notice(Player *player, uint32_t index) {
    if (player->recording && player->noticed[index] == 0) {
        player->noticed[index] = player->tally.time + 1;
    }
}

#endif
