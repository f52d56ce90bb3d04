/* The rules again, square by square and with no bitboards. It says which rule a move breaks, and
 * replays every line and plan before it is reported. */
#ifndef SPELUNK_SALTA_CHECKER_H
#define SPELUNK_SALTA_CHECKER_H

#include "salta/board.h"

extern const char salta_jump_rule[];

/* Each returns the rule that is broken, as a clause, or NULL. */
const char *salta_check_position(const SaltaPosition *position);
const char *salta_check_line(const SaltaPosition *position, const SaltaMove *moves, int count);
/* The moves must bring that side home, with its enemy off the board. */
const char *salta_check_plan(const SaltaPosition *position, int side, const SaltaMove *moves,
                             int count);

#endif
