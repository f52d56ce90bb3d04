/* Changes the order of waypoints, by 2-opt and 3-opt moves of any reach. It takes one run of plain
 * waypoints at a time, and first drops those that wrap nothing of their own. */
#ifndef SPELUNK_MINE_REORDER_H
#define SPELUNK_MINE_REORDER_H

#include "base/random.h"
#include "mine/best/tour.h"

enum { SHORTEST_CUT = 3 }; /* no move starts by cutting a shorter leg */

typedef enum { REORDER_GATHER, REORDER_SEARCH, REORDER_RELINK } ReorderPhase;

typedef struct {
    uint32_t id;
    uint32_t leg; /* steps to the next */
} Station;

typedef struct {
    Tour *tour;
    Random *random;
    ReorderPhase phase;
    uint32_t worker;
    uint32_t cursor;      /* a waypoint while gathering, then a rank */
    LIST(Station) run;    /* its two ends stay where they are */
    LIST(uint32_t) queue; /* waypoints whose legs are still to be tried */
} Reorder;

void reorder_begin(Reorder *reorder, Tour *tour, Random *random);
/* Returns whether the whole tour is done. Until then it is not a solution. In a hurry, it looks
 * for no more moves. */
bool reorder_more(Reorder *reorder, bool hurried);
/* In reorder_moves.c: makes a move that shortens the run and replaces a leg of this waypoint. */
void reorder_improve(Reorder *reorder, uint32_t id);

#endif
