/* `maze test`: one script in many seeded mazes.
 *
 * Case `group * seeds + i` is the i-th seed without loops, or with them. If some fail, the groups
 * that failed are tried again in each smaller size, from the smallest. Islands take every n-th
 * case, so their number does not change the result. */
#ifndef SPELUNK_MAZE_SCRIPT_TRIAL_H
#define SPELUNK_MAZE_SCRIPT_TRIAL_H

#include "base/nested.h"
#include "maze/script/script.h"

enum { START_AUTO, START_INSIDE, START_FARM };
enum { TRIAL_GROUPS = 2, TRIAL_MOST_RIVALS = 8 };

/* A case's letter. */
enum {
    CASE_UNTRIED = '?',
    CASE_PASSED = '.',
    CASE_ENDED = 'e',
    CASE_OUT_OF_TICKS = 't',
    CASE_ERROR = 'x'
};

typedef struct {
    uint32_t size; /* 0 for no case */
    uint32_t group;
    uint32_t index;
} TrialCase;

typedef struct {
    TrialCase which;
    char letter;
    char reason[512];
    Maze maze; /* as the script left it, or with a width of 0; its cells follow */
    uint8_t cells[FIELD_GAME_SIDE * FIELD_GAME_SIDE];
} TrialFailure;

/* Over the cases that passed. */
typedef struct {
    uint64_t passed;
    uint64_t ticks;
    uint64_t drone_ticks;
    uint64_t moves;
} TrialSums;

/* What one island has found. */
typedef struct {
    TrialSums groups[TRIAL_GROUPS];
    TrialSums rivals[TRIAL_MOST_RIVALS]; /* the built-in strategies, on those without loops */
    TrialFailure smallest;
    uint32_t smallest_passed; /* a maze's side, or 0 */
} TrialTally;

typedef struct {
    const FarmerProgram *program;
    GameRules rules; /* with the first seed, the loops of the second group, and perhaps no budget */
    uint32_t seeds;
    uint32_t group_count;
    uint32_t rival_count;
    char *letters;       /* for each case of the full size */
    TrialTally *tallies; /* for each island */

    uint64_t next; /* this island's next case, counting on through the smaller sizes */
    TrialCase now;
    bool playing;
    NestedHeap memory;
    Game game;
    spl_run *rival;
    uint32_t rival_index;
} Trial;

void trial_start(spl_run *run, void *state);
void trial_advance(spl_run *run, void *state);
void trial_export(spl_run *run, void *state, Buffer *out);
void trial_import(spl_run *run, void *state, spl_bytes data);

GameRules trial_rules(const Trial *trial, TrialCase which);
/* How many cases of the group have this letter. */
uint32_t trial_count(const Trial *trial, uint32_t group, char letter);
/* Of all islands; NULL if nothing has failed. */
const TrialFailure *trial_smallest(const spl_run *run, const Trial *trial);

void trial_report(const spl_run *run, const void *state, Json *json);
void trial_summarise(const spl_run *run, const void *state, Buffer *out);

#endif
