/* The record of one plan's play, from which a changed plan is played again only where it differs.
 * A trial leaves the record alone; the rare one that succeeds is played once more to record it. */
#ifndef SPELUNK_MINE_RECORD_H
#define SPELUNK_MINE_RECORD_H

#include "mine/bananas/player.h"

typedef struct {
    Tally tally;
    uint32_t robots_at;
} Snapshot;

/* Enough of the state after a step to recognise it. */
typedef struct {
    uint32_t bare;
    uint32_t fingerprint;
} Moment;

typedef struct {
    uint32_t *journal;
    uint32_t changes;
    uint32_t *trial_journal;
    uint32_t shared_changes; /* how much of the journal lies under the trial's own changes */

    uint32_t interval; /* steps between snapshots */
    LIST(Snapshot) snapshots;
    LIST(Robot) robots;
    LIST(Moment) moments; /* by step, from 0 */
} Record;

/* The player must not have played yet. */
bool record_create(Record *record, Player *player, const Task *task);
/* Takes the player back to before this step, from 1. To record, the rest is forgotten. */
void record_rewind(Record *record, Player *player, uint32_t step, bool recording);
/* Call it after each step that is played while recording. */
void record_step(Record *record, const Player *player);
/* The first step that this edit can affect. */
uint32_t record_first_affected(const Player *player, Edit edit);
/* Whether the player stands as the recorded one did after that step. */
bool record_matches(const Record *record, const Player *player, uint32_t step);
/* As a .sol file. The recording must be complete, with no rewind since. */
void record_write_solution(const Player *player, Buffer *out);

static inline uint32_t record_steps(const Record *record) {
    return (uint32_t)record->moments.count - 1;
}

#endif
