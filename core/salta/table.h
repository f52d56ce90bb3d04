/* A game in progress: the engine takes turns at it, and at the end it is counted. */
#ifndef SPELUNK_SALTA_TABLE_H
#define SPELUNK_SALTA_TABLE_H

#include "base/run.h"
#include "salta/race/count.h"
#include "salta/think/thinker.h"

typedef struct {
    SaltaGame game;
    bool thinking;
    SaltaThinker thinker;
    SaltaCount count;
} SaltaTable;

/* The allowances, for a move and for each side's count, size its tables. */
bool salta_table_create(SaltaTable *table, spl_run *run, uint64_t move_work, uint64_t count_work);
/* Thinks while the run has work. Returns whether that ended with the move being played. */
bool salta_table_take_turn(SaltaTable *table, spl_run *run, SaltaStyle style);
/* The side's way home from the count, in the board's squares. */
SaltaPlan salta_table_plan(const SaltaTable *table, int side);
/* Has the checker replay the game, and the plans behind the count. */
bool salta_table_verify(const SaltaTable *table, spl_run *run);

/* "7", or "7 to 11". */
void salta_write_range(SaltaRange range, Buffer *out);
void salta_put_range(Json *json, const char *key, SaltaRange range);

#endif
