/* A game between one person, whose moves are given, and the computer in every other seat. */
#ifndef SPELUNK_DICE_GAME_MATCH_H
#define SPELUNK_DICE_GAME_MATCH_H

#include "dice/game/coach.h"

/* One decision, or one move that was forced. */
typedef struct {
    uint32_t turn;
    int seat;
    int number;    /* among the person's moves, from 1; 0 for any other */
    Advice advice; /* to win, whatever the mover was playing for */
    int chosen;    /* among the advice's choices */
    Buffer why;    /* for a mistake of the person's: why the best was best */
    int total;     /* the mover's score after it */
} Deed;

typedef struct {
    Coach coach;
    uint64_t seed;
    int person;
    bool computer_plays_to_win;
    LIST(Move) moves;
    size_t moves_made;
    LIST(Deed) deeds;

    uint32_t turn;
    uint32_t rolls; /* so far in this turn */
    bool in_turn;
    bool waits; /* for the person to choose among `advice` */
    Advice advice;
    Buffer hint;
    int winner;                     /* -1 while the game goes on */
    int roll_off[DICE_MAX_PLAYERS]; /* the rays that settled a tie; -1 for those not in it */
} Match;

/* R, H, C or K takes that face; G or "roll" goes on; S or "stop" stops. */
bool dice_read_moves(Match *match, spl_run *run);
/* Makes one move. Returns false at the end of the game or of the person's moves. */
bool dice_match_step(Match *match, spl_run *run);

static inline const Choice *deed_choice(const Deed *deed) {
    return &deed->advice.choices[deed->chosen];
}
static inline double deed_loss(const Deed *deed) {
    return dice_loss(&deed->advice, deed_choice(deed));
}
static inline char move_letter(Move move) { return "SRHCKG"[move]; }

void dice_match_report(const spl_run *run, const void *state, Json *json);
void dice_match_summarise(const spl_run *run, const void *state, Buffer *out);

#endif
