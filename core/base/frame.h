/* The part of a `frame` query that the page's shell shows for every puzzle: one sentence on what
 * the last step did and why, and some counters. The command adds what its own view needs. */
#ifndef SPELUNK_BASE_FRAME_H
#define SPELUNK_BASE_FRAME_H

#include "base/json.h"

typedef struct {
    const char *label; /* NULL to leave it out */
    uint64_t value;
} Counter;

#define FRAME_QUERY(function)                                                                      \
    { {"frame", "What the last step did and why, counters, and what to draw.", false}, function }

/* Opens the frame's object, and frees the sentence. */
void frame_begin(Json *json, Buffer *sentence, const Counter *counters, size_t counter_count);

#endif
