/* The first tour: in the order of a depth-first walk, each cell that is still bare is mended,
 * and the tour sweeps on from there. */
#ifndef SPELUNK_MINE_DRAFT_H
#define SPELUNK_MINE_DRAFT_H

#include "mine/best/mend.h"

typedef struct {
    Place place;
    uint32_t waypoint; /* the last one made on the way here */
} DraftCell;

typedef struct {
    LIST(DraftCell) stack;
    uint8_t *unseen; /* a set of cells */
    uint32_t seen;
} Draft;

/* The walk starts from the first worker's last errand. */
void draft_begin(Draft *draft, Tour *tour);
/* Takes one cell. Returns whether the tour now wraps them all. */
bool draft_more(Draft *draft, Mender *mender);

#endif
