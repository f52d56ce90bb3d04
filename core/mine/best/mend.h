/* Wrapping bare cells, each by the cheapest waypoint that can be put into a leg nearby. */
#ifndef SPELUNK_MINE_MEND_H
#define SPELUNK_MINE_MEND_H

#include "base/random.h"
#include "mine/best/tour.h"

enum { MOST_LOOSE = 64 };

typedef struct {
    Tour *tour;
    Random *random;
    uint32_t reward; /* for each bare cell that a waypoint wraps, against the cost of steps */
    uint32_t noise;  /* a mask for the random cost that breaks ties */
    /* Legs that were just made, by their first waypoint. They are tried however far away. */
    uint32_t loose[MOST_LOOSE];
    uint32_t loose_count;
} Mender;

void mend_loosen(Mender *mender, uint32_t id);
/* Returns the new waypoint, or none if the tour's cost would pass `limit`. */
uint32_t mend_cell(Mender *mender, Place cell, int64_t limit);
/* The same for every cell that the tour's changes have exposed. */
bool mend_exposed(Mender *mender, int64_t limit);
/* The same at no loss, with draws of its own, so that a try that is made again comes out alike. */
bool mend_repeatably(Mender *mender, Random *random);
/* Commits the tour's changes. */
void mend_keep(Mender *mender);

#endif
