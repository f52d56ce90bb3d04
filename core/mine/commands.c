#include "base/command.h"

extern const Command mine_solve_command;
extern const Command mine_check_command;
extern const Command mine_play_command;
extern const Command mine_generate_command;
extern const Command mine_check_puzzle_command;
extern const Command mine_random_command;
extern const Command mine_edit_command;
extern const Command mine_score_command;
extern const Command mine_spend_command;
extern const Command mine_race_command;

const Command *const mine_commands[] = {
    &mine_solve_command,
    &mine_check_command,
    &mine_play_command,
    &mine_generate_command,
    &mine_check_puzzle_command,
    &mine_random_command,
    &mine_edit_command,
    &mine_score_command,
    &mine_spend_command,
    &mine_race_command,
    NULL,
};
