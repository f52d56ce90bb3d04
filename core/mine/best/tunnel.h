/* A drill pays most between two dead ends, since it spares the walk back out of both. That takes a
 * change of order too: the part of the tour between them is reversed. */
#ifndef SPELUNK_MINE_TUNNEL_H
#define SPELUNK_MINE_TUNNEL_H

#include "mine/best/mend.h"

enum { TUNNEL_STOPS = 4096 };

/* The idlest walk that starts or ends at a stop. */
typedef struct {
    int32_t worth; /* its steps, less a price for each waypoint in it that wraps; in quarters */
    uint32_t other_end;
} IdleWalk;

typedef struct {
    uint32_t id;
    uint32_t fixed;    /* how many up to here are not plain */
    int32_t price;     /* of dropping it */
    IdleWalk walks[2]; /* from it, and to it */
} TunnelStop;

typedef struct {
    TunnelStop stops[TUNNEL_STOPS];
    uint32_t count;
} Tunneller;

/* Rearranges the tour after this waypoint so that one leg goes through rock, and leaves the change
 * uncommitted. Returns the start of that leg, where a sprint must be laid; or none, and the change
 * is then to be undone. */
uint32_t tunnel_open(Tunneller *tunneller, Mender *mender, uint32_t from, Random *random);

#endif
