/* The state of `salta match`, and what it says about it. */
#ifndef SPELUNK_SALTA_MATCH_H
#define SPELUNK_SALTA_MATCH_H

#include "base/random.h"
#include "salta/table.h"

enum { SALTA_PLAYERS = 2 };

typedef struct {
    uint64_t work;
    uint64_t unfinished;
    bool late; /* the armies had passed each other */
} SaltaEffort;

/* One game. The first player is Green in the even ones, and two in a row share an opening. */
typedef struct {
    uint32_t index;
    bool finished;
    int opening; /* plies before the players took over */
    int length;
    SaltaRange lead; /* the first player's */
    SaltaMove moves[SALTA_LAST_PLY];
    SaltaEffort efforts[SALTA_LAST_PLY];
} SaltaBout;

typedef enum { SALTA_OPENING, SALTA_PLAYING, SALTA_COUNTING } SaltaPhase;

typedef struct {
    SaltaStyle styles[SALTA_PLAYERS];
    int random_plies;
    bool from_passed;
    uint32_t games;
    SaltaBout *bouts;
    uint32_t current;
    uint32_t next_to_export;

    SaltaPhase phase;
    Random random;
    SaltaTable table;
} SaltaMatch;

static inline int salta_player_at(uint32_t game, int ply) { return (int)(game & 1) ^ (ply & 1); }

SaltaGame salta_bout_game(const SaltaBout *bout);
void salta_match_report(const spl_run *run, const void *state, Json *json);
void salta_match_summarise(const spl_run *run, const void *state, Buffer *out);
void salta_match_live(spl_run *run, void *state, const char *argument, Json *json);

extern const spl_choice *const salta_players[];

#endif
