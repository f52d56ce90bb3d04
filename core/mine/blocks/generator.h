/* Makes a map for a block puzzle, a step at a time. Each attempt starts with a full square, cuts a
 * seam to each outside cell, then pushes walls about until every condition is met. */
#ifndef SPELUNK_MINE_GENERATOR_H
#define SPELUNK_MINE_GENERATOR_H

#include "mine/blocks/sketch.h"

typedef enum {
    MAKING_SQUARE,
    MAKING_SEAMS,
    MAKING_ROCKS,
    MAKING_REPAIRS,
    MAKING_DONE,
    MAKING_GIVEN_UP,
} Making;

typedef struct {
    Heap *heap;
    const Puzzle *puzzle;
    Random random;
    Sketch sketch;
    Task map; /* with its items; `free` is NULL until the end */

    uint32_t attempt; /* from 0 */
    Temper temper;
    size_t next_wish;
    int32_t rock_steps;
    int64_t least_penalty; /* of this attempt */
    uint64_t patience;     /* the sketch's effort at which this attempt is dropped */
    uint64_t past_effort;  /* of the attempts before it */

    /* The last step */
    Making did;
    Point seam_end;  /* a cell */
    int32_t changes; /* seams cut, rocks added or walls pushed */
} MapGenerator;

/* The puzzle must stay where it is, and have passed puzzle_seems_possible(). */
bool generator_start(MapGenerator *generator, Heap *heap, const Puzzle *puzzle, uint64_t seed);
/* Only until it is done or has given up. Fails if memory runs out. */
bool generator_step(MapGenerator *generator);
/* One sentence on the last step. */
void generator_narrate(const MapGenerator *generator, Buffer *out);

#endif
