/* The result of `mine score`, as JSON, as a table for people and as CSV. */
#ifndef SPELUNK_MINE_SCOREBOARD_H
#define SPELUNK_MINE_SCOREBOARD_H

#include "mine/score/roster.h"
#include "mine/solution.h"

typedef enum { STANDING_UNCHECKED, STANDING_MISSING, STANDING_INVALID, STANDING_VALID } Standing;

typedef struct {
    Standing standing;
    uint32_t grid_cells; /* 0 if the task could not be read */
    uint32_t steps;      /* 0 unless it is valid */
    Stock purchases;
    uint64_t cost;
    const char *reason; /* NULL if there is nothing to explain */
} ScoreRow;

typedef struct {
    Roster roster;
    Source *solutions; /* these have one element for each of the roster's entries */
    Source *purchases;
    ScoreRow *rows;
} Scoreboard;

/* These take a state that starts with a Scoreboard. */
void scoreboard_report(const spl_run *run, const void *state, Json *json);
void scoreboard_summarise(const spl_run *run, const void *state, Buffer *out);
void scoreboard_write_csv(const Scoreboard *board, Buffer *out);

#endif
