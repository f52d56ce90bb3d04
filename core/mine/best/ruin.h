/* The improver's move: drop short runs of waypoints that lie close together, and mend. */
#ifndef SPELUNK_MINE_RUIN_H
#define SPELUNK_MINE_RUIN_H

#include "mine/best/mend.h"

uint32_t ruin_any_waypoint(Mender *mender);
/* Tries a few cells at random, and may find none. */
uint32_t ruin_waypoint_near(Mender *mender, Place centre, uint32_t radius);
/* Makes a few trials along one stretch of the tour, and returns how many. One that costs the
 * temperature more is half as likely to be kept. */
uint32_t ruin_along(Mender *mender, int64_t temperature);

#endif
