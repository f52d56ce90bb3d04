#include "base/command.h"

extern const Command dice_solve_command;
extern const Command dice_advise_command;
extern const Command dice_duel_command;
extern const Command dice_play_command;
extern const Command dice_table_command;
extern const Command dice_race_command;

const Command *const dice_commands[] = {
    &dice_solve_command,
    &dice_advise_command,
    &dice_duel_command,
    &dice_play_command,
    &dice_table_command,
    &dice_race_command,
    NULL,
};
