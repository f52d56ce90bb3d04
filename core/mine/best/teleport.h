/* A beacon pays where a worker walks far, wrapping little, back to somewhere it has been. */
#ifndef SPELUNK_MINE_TELEPORT_H
#define SPELUNK_MINE_TELEPORT_H

#include "mine/best/mend.h"

/* Plants a beacon at a waypoint from this one on, and jumps back to it later. The change is left
 * uncommitted. Returns the beacon's waypoint; or none, and the change is then to be undone. */
uint32_t teleport_lay(Mender *mender, uint32_t from, Random *random);
/* The same for one more jump to a beacon that stands. */
uint32_t teleport_again(Mender *mender, uint32_t beacon, Random *random);

/* If a jump starts at this waypoint, drops up to `count` before it, so that it starts sooner. What
 * they wrapped is left to be mended. */
void teleport_sooner(Mender *mender, uint32_t id, uint32_t count);

#endif
