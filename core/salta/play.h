/* The state of `salta play`, and what it says about it. */
#ifndef SPELUNK_SALTA_PLAY_H
#define SPELUNK_SALTA_PLAY_H

#include "salta/table.h"

typedef struct {
    SaltaGame given;
    SaltaTable table; /* replays the given game, and goes on from there */
    SaltaStyle style;
    unsigned engines; /* a bit for each side that the engine plays */
    bool counting;
} SaltaPlay;

void salta_play_report(const spl_run *run, const void *state, Json *json);
void salta_play_summarise(const spl_run *run, const void *state, Buffer *out);
void salta_play_frame(spl_run *run, void *state, const char *argument, Json *json);

#endif
