/* A beam search for the acts of a worker while its wheels or drill last. It follows a trail of
 * waypoints that were dropped from the tour, and must wrap their cells roughly in order. */
#ifndef SPELUNK_MINE_DASH_H
#define SPELUNK_MINE_DASH_H

#include "base/random.h"
#include "mine/best/tour.h"

enum {
    WHEELS_STEPS = 50,
    DRILL_STEPS = 30,
    BEAM_WIDTH = 32,
    BEAM_ACTS = 7,
    TRAIL_CELLS = 512,
    TRAIL_POSES = 256,
};

typedef struct {
    Place place; /* NOWHERE for the end of a list */
    uint32_t facing;
    uint32_t time; /* along the trail, at one cell a step */
} TrailPose;

typedef struct {
    TrailPose poses[TRAIL_POSES]; /* from the start to where the tour goes on */
    uint32_t pose_count;
    uint8_t deadlines[TRAIL_CELLS]; /* for each exposed cell, the last pose that wrapped it */
    uint32_t cell_count;
} Trail;

typedef struct {
    uint64_t wrapped[TRAIL_CELLS / 64];
    uint64_t hash; /* of `wrapped` */
    Place place;
    int32_t score;
    uint16_t count; /* of cells wrapped */
    uint8_t facing;
    uint8_t parent;
    uint8_t act;
} Dash;

typedef struct {
    Tour *tour;
    Trail trail;
    ItemKind booster;
    uint32_t arms;
    uint32_t width;
    int32_t reward; /* for a cell, in 16ths of a step */

    uint32_t length; /* of the result: less than the booster lasts only if it ends the list */

    Dash kept[BEAM_WIDTH];
    Dash children[BEAM_WIDTH * BEAM_ACTS];
    uint8_t parents[WHEELS_STEPS][BEAM_WIDTH];
    uint8_t acts[WHEELS_STEPS][BEAM_WIDTH];
} Beam;

/* The cells that a move enters, and the wall that it stops at or NOWHERE. */
typedef struct {
    Place cells[2];
    uint32_t count; /* 0 if the move is not allowed */
    Place brake;
} Stride;

/* An act is a direction, or one of these. */
enum { DASH_LEFT = FACING_COUNT, DASH_RIGHT, DASH_WAIT };

static inline uint32_t dash_steps(const Beam *beam) {
    return beam->booster == ITEM_WHEELS ? WHEELS_STEPS : DRILL_STEPS;
}
/* Plays one act, and turns `facing`. */
Stride dash_stride(const Beam *beam, Place place, uint8_t *facing, uint32_t act);
/* The trail's cells are the tour's last exposed ones. Writes an act for each step, if it can. */
bool dash_search(Beam *beam, uint8_t *acts);

#endif
