/* Dice, chances and values as text, in and out. Nothing here depends on the locale. */
#ifndef SPELUNK_DICE_TEXT_H
#define SPELUNK_DICE_TEXT_H

#include "base/run.h"
#include "dice/checker.h"

#define DICE_OPTION                                                                                \
    {                                                                                              \
        .name = "dice", .label = "Dice", .help = "How many dice a turn starts with.",              \
        .type = SPL_OPTION_INTEGER, .initial = "13", .min = 1, .max = DICE_MAX                     \
    }

/* Letters in any order or case, each after an optional count: "TTRRRHH", "2t 3r 2h". In dice that
 * are `held`, "/" may part one roll's dice from the next, and the rules are then held to that. */
bool dice_read_hand(spl_run *run, const char *option, bool held, Hand *hand);

/* A few words, returned by value so that they can go straight into a format. */
typedef struct {
    char text[64];
} Words;

Words dice_words(const char *format, ...) PRINTF_LIKE(1, 2);
/* "TTRRRHH" */
Words dice_letters(Hand hand);
/* "cows" */
const char *dice_face_plural(Face face);
/* "1 ray", "3 cows" */
Words dice_group(Face face, int count);
/* "1 die", "4 dice" */
Words dice_count(int dice);
/* "1 point", "7 points" */
Words dice_points(int points);
/* "3.11" */
Words dice_decimal(double value, int places);
/* "24.2%". It is never 0 or 100 by rounding alone. */
Words dice_percent(double chance);

/* `expected`, `zero` and `bust`. */
void dice_put_outlook(Json *json, const Outlook *outlook);
void dice_put_distribution(Json *json, const Distribution *scores, int dice);

#endif
