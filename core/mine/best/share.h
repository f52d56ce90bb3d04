/* Sharing the work among clones. One long tour is made first, as the first worker's, and then cut
 * into a piece for each. After that, weights on the workers' steps keep them level. */
#ifndef SPELUNK_MINE_SHARE_H
#define SPELUNK_MINE_SHARE_H

#include "base/random.h"
#include "mine/best/tour.h"

typedef struct {
    uint32_t time; /* along the long tour */
    Place place;
    uint8_t facing;
} Milepost;

typedef struct {
    uint32_t worker;
    uint32_t first; /* mileposts */
    uint32_t count;
    bool backwards;
} Piece;

typedef struct {
    uint32_t fewest_arms;
    LIST(Milepost) posts;
    Piece pieces[MOST_WORKERS];
    uint32_t best_time;
    uint32_t tries;
    uint32_t dealt;                 /* pieces */
    int32_t lateness[MOST_WORKERS]; /* a running sum, in 256ths of a weight */
} Share;

/* Gives the first worker a last section for the long tour, and makes the others dear. */
void share_open(Share *share, Tour *tour);
/* Does a little of the cutting. Returns whether it is done; until then the tour is no solution. */
bool share_cut_more(Share *share, Tour *tour, Random *random);
void share_balance(Share *share, Tour *tour);

#endif
