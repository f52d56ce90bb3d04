#include "base/command.h"

extern const Command salta_play_command;
extern const Command salta_best_command;
extern const Command salta_match_command;
extern const Command salta_perft_command;
extern const Command salta_race_command;

const Command *const salta_commands[] = {
    &salta_play_command,  &salta_best_command, &salta_match_command,
    &salta_perft_command, &salta_race_command, NULL,
};
