/* The opening of a tour: who fetches which clones and manipulators, and in what order. Many
 * randomised nearest-first openings are tried, and judged by when the wrapping should end. */
#ifndef SPELUNK_MINE_ERRANDS_H
#define SPELUNK_MINE_ERRANDS_H

#include "base/random.h"
#include "mine/best/tour.h"
#include "mine/solver.h"

enum {
    MOST_SITES = 128, /* of one kind; those nearest the start are kept */
    MOST_ERRANDS = MOST_WORKERS * MOST_ARMS,
};

typedef struct {
    Place places[MOST_SITES];
    uint32_t count;
} Sites;

typedef struct {
    Place place;
    uint8_t worker;
    uint8_t duty;
} Errand;

typedef struct {
    Place start;
    Stock purchases;
    Sites sites[ITEM_COUNT];
    uint64_t effort; /* the work left for trying */
    uint32_t doubt;  /* how far a forecast may be off, in 256ths */
    uint64_t salt;

    Errand best[MOST_ERRANDS];
    uint32_t best_count;
    uint64_t best_forecast;

    /* While they are laid out */
    uint32_t laid;
} Errands;

void errands_create(Errands *errands, const Terrain *terrain, const MineSolver *solver);
/* Forgets the best opening. With `doubt`, the next best is one of those that are nearly as good. */
void errands_begin(Errands *errands, const Terrain *terrain, uint32_t doubt, Random *random);
/* Tries one opening. Returns whether enough have been. */
bool errands_try(Errands *errands, const Terrain *terrain, Random *random);
/* Adds one errand of the best opening to a tour that began empty. Returns whether all are in. */
bool errands_lay(Errands *errands, Tour *tour);

#endif
