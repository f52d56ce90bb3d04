/* One random change to a plan, played against the plan's record. */
#ifndef SPELUNK_MINE_TRIAL_H
#define SPELUNK_MINE_TRIAL_H

#include "base/random.h"
#include "mine/bananas/record.h"

enum { PATCH_SIDE = 3, TRIAL_EDITS = PATCH_SIDE * PATCH_SIDE };

typedef enum { TRIAL_OPEN, TRIAL_SHORTER, TRIAL_FAILED } TrialVerdict;

typedef struct {
    Random random;
    EditKind kinds[EDIT_KINDS]; /* what may be changed */
    uint32_t kind_count;

    Edit edits[TRIAL_EDITS];
    uint32_t replaced[TRIAL_EDITS]; /* the values that they overwrote */
    uint32_t count;
    uint32_t first_step; /* that they can affect */
    uint32_t level_step; /* the first recorded step with as few cells left as the trial has */
} Trial;

/* Makes a change on the player's sheet and rewinds the player to it. Returns false if the draw
 * changed nothing. `stage` is the twentieths of the budget that are gone. */
bool trial_begin(Trial *trial, Record *record, Player *player, const Plan *plan, uint32_t stage);
/* Call it after each step. */
TrialVerdict trial_judge(Trial *trial, const Record *record, const Player *player);
/* Takes the change off the sheet. */
void trial_undo(const Trial *trial, Player *player);

#endif
