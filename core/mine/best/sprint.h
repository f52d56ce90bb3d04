/* A sprint is the use of wheels or a drill, and the acts while it lasts. It is a fixed block of the
 * tour, which the improver works around. */
#ifndef SPELUNK_MINE_SPRINT_H
#define SPELUNK_MINE_SPRINT_H

#include "mine/best/dash.h"
#include "mine/best/mend.h"

typedef struct {
    Beam beam;
    Mender *mender;
    uint8_t acts[WHEELS_STEPS]; /* of the last sprint laid */
} Sprinter;

/* Replaces the waypoints after this one by a sprint, and leaves the change uncommitted. Returns the
 * sprint's first waypoint; or none, and the change is then to be undone. */
uint32_t sprint_lay(Sprinter *sprinter, uint32_t after, ItemKind booster, Random *random);
/* Commits the last sprint laid. */
void sprint_keep(Sprinter *sprinter);
/* Turns a sprint into plain waypoints. Returns the waypoint before them. */
uint32_t sprint_dissolve(Tour *tour, uint32_t first);

#endif
