/* Finds a use for each of the wheels, drills and beacons. Many places are tried for one booster,
 * and the best is taken if it pays. Sprints that are in the tour are searched again now and then.
 */
#ifndef SPELUNK_MINE_BOOST_H
#define SPELUNK_MINE_BOOST_H

#include "mine/best/sprint.h"
#include "mine/best/tunnel.h"
#include "mine/solver.h"

/* All that is needed to make a try again. */
typedef struct {
    uint32_t anchor; /* the waypoint after which the booster is fetched */
    Random random;
    int64_t cost;
} BoostTry;

typedef struct {
    Sprinter sprinter;
    Tunneller tunneller;
    uint32_t current;
    uint64_t effort; /* the work to spend on each in this lap */
    uint64_t began;
    BoostTry best;
} Boost;

/* Lists the boosters of a new tour. */
void boost_list(Tour *tour, const MineSolver *solver);
/* A lap gives every booster a turn, and takes about this much work. */
void boost_begin_lap(Boost *boost, Mender *mender, uint64_t work);
/* Makes one try. Returns whether the lap is over. */
bool boost_more(Boost *boost);

#endif
