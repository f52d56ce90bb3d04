/* Steps against work, for a chart. Old points are thinned out, so it stays small. */
#ifndef SPELUNK_MINE_CURVE_H
#define SPELUNK_MINE_CURVE_H

#include "base/json.h"

enum { MOST_MILESTONES = 200 };

typedef struct {
    uint64_t work;
    uint32_t steps;
} Milestone;

typedef LIST(Milestone) Curve;

void curve_add(Curve *curve, Heap *heap, Milestone milestone);
/* As the member `history` of the open object: pairs of work and steps. */
void curve_write(const Curve *curve, Json *json);

#endif
