/* Seeded mines like the contest's: rooms, corridors between them, alcoves and pillars. */
#ifndef SPELUNK_MINE_ROOMS_H
#define SPELUNK_MINE_ROOMS_H

#include "mine/draw/cells.h"

/* Digs a grid that is all wall. The free cells end up connected, with no pinch, and reach all four
 * of its edges. */
void rooms_dig(Task *task, Random *random);

#endif
