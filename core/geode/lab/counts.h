/* A user's own count for each blueprint: a plain list, or lines like "Blueprint 3: 9". */
#ifndef SPELUNK_GEODE_COUNTS_H
#define SPELUNK_GEODE_COUNTS_H

#include "geode/blueprint.h"

enum { NO_COUNT = -1 };

/* Fills in one count for each blueprint. The source must be tidy. */
bool geode_read_counts(const Source *source, const Blueprints *blueprints, Heap *heap,
                       int32_t *counts);

#endif
