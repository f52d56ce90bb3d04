/* A match's figures, from the first player's side. Intervals are at 95% confidence. */
#ifndef SPELUNK_SALTA_TALLY_H
#define SPELUNK_SALTA_TALLY_H

#include "salta/match.h"

typedef struct {
    uint64_t moves;
    uint64_t work;
    uint64_t unfinished;
} SaltaLabour;

typedef struct {
    uint32_t games;
    uint32_t wins;
    uint32_t draws;
    uint32_t losses;
    uint32_t unproved; /* the bounds leave the winner open; scored as draws */
    uint32_t exact;    /* both counts are proved */
    double score;
    double score_low;
    double score_high;
    double lead_least; /* means */
    double lead_most;
    double lead_error; /* of the middle of those, over pairs of games; -1 with fewer than two */
    SaltaLabour all[SALTA_PLAYERS];
    SaltaLabour late[SALTA_PLAYERS];
} SaltaTally;

SaltaTally salta_tally(const SaltaBout *bouts, uint32_t count);

#endif
