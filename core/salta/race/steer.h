/* A whole way home with no search: one piece at a time is steered to its goal, and others are
 * pushed out of its way. Its length is an upper bound on the count. */
#ifndef SPELUNK_SALTA_RACE_STEER_H
#define SPELUNK_SALTA_RACE_STEER_H

#include "salta/race/army.h"

enum {
    SALTA_LONGEST_PLAN = 512,
    SALTA_BOUND_WORK = 2, /* a lower bound takes about as long as this many alpha-beta nodes */
};

typedef struct {
    int length; /* SALTA_LONGEST_PLAN if it is unfinished */
    SaltaMove moves[SALTA_LONGEST_PLAN];
} SaltaPlan;

typedef struct {
    const SaltaAtlas *atlas;
    SaltaArmy army;
    SaltaPlan plan;
    uint64_t work;
} SaltaDrive;

/* The next piece to steer, or -1. `*settled` gets the pieces whose turn has been. */
int salta_next_target(const SaltaAtlas *atlas, const SaltaArmy *army, Squares *settled);
/* Its shortest path round the other pieces as they stand. Returns the length, or -1 if none. */
int salta_open_path(const SaltaAtlas *atlas, const SaltaArmy *army, int piece, SaltaMove *path);

/* Starts a plan with these moves, which have led to `army`. */
void salta_drive_begin(SaltaDrive *drive, const SaltaAtlas *atlas, const SaltaArmy *army,
                       const SaltaMove *moves, int count);
void salta_drive_move(SaltaDrive *drive, SaltaMove move);
void salta_drive_home(SaltaDrive *drive);

#endif
