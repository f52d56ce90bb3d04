/* The choices in one position, ranked, and why the first is first. */
#ifndef SPELUNK_DICE_GAME_ADVICE_H
#define SPELUNK_DICE_GAME_ADVICE_H

#include "dice/text.h"

/* Taking a face has that face's number. */
typedef enum { MOVE_STOP = FACE_TANK, MOVE_ROLL = FACE_COUNT } Move;

enum { DICE_MOST_CHOICES = FACE_COUNT - 1 };

typedef struct {
    Move move;
    Hand held;  /* after it */
    bool rolls; /* whether the dice left are then rolled */
    Outlook outlook;
} Choice;

typedef struct {
    Hand held;
    Hand rolled; /* empty when the question is whether to roll */
    int left;    /* dice not held */
    int count;
    Choice choices[DICE_MOST_CHOICES]; /* best first */
} Advice;

static inline bool move_takes(Move move) { return move != MOVE_STOP && move != MOVE_ROLL; }

Advice dice_advise(const Turn *turn, Hand held, Hand rolled);
/* NULL if the move is not legal there. */
const Choice *dice_find_choice(const Advice *advice, Move move);
/* How much less than the best it is worth; 0 for a tie. */
double dice_loss(const Advice *advice, const Choice *choice);

/* "R", "roll", "stop" */
const char *dice_move_name(Move move);
/* "take 3 cows", "roll 4 dice", "stop with 5 points" */
Words dice_describe_choice(const Advice *advice, const Choice *choice);
/* One sentence. Values are chances of winning if `for_points` gives the advice for points too. */
void dice_explain(const Advice *advice, const Advice *for_points, Buffer *out);
/* Members of the open object: `choice`, `label`, `loss`, the outlook, and `win` if `to_win`. */
void dice_put_choice(Json *json, const Advice *advice, const Choice *choice, bool to_win);

#endif
