/* The one table of commands. */
#include "base/command.h"

#include <string.h>

extern const Command maze_solve_command;
extern const Command maze_generate_command;
extern const Command maze_edit_command;
extern const Command maze_inspect_command;
extern const Command maze_export_command;
extern const Command maze_census_command;
extern const Command maze_farm_command;
extern const Command maze_scenario_command;
extern const Command maze_run_command;
extern const Command maze_test_command;
extern const Command mine_solve_command;
extern const Command mine_check_command;
extern const Command mine_play_command;
extern const Command mine_generate_command;
extern const Command mine_check_puzzle_command;
extern const Command mine_random_command;
extern const Command mine_edit_command;
extern const Command mine_score_command;
extern const Command mine_spend_command;
extern const Command geode_solve_command;
extern const Command dice_solve_command;
extern const Command dice_advise_command;
extern const Command dice_duel_command;
extern const Command dice_play_command;
extern const Command dice_table_command;
extern const Command reference_command;

static const Command *const commands[] = {
    &maze_solve_command,   &maze_generate_command, &maze_edit_command,
    &maze_inspect_command, &maze_export_command,   &maze_census_command,
    &maze_farm_command,    &maze_scenario_command, &maze_run_command,
    &maze_test_command,    &mine_solve_command,    &mine_check_command,
    &mine_play_command,    &mine_generate_command, &mine_check_puzzle_command,
    &mine_random_command,  &mine_edit_command,     &mine_score_command,
    &mine_spend_command,   &geode_solve_command,   &dice_solve_command,
    &dice_advise_command,  &dice_duel_command,     &dice_play_command,
    &dice_table_command,   &reference_command,
};

const spl_command *spl_command_at(size_t index) {
    return index < sizeof commands / sizeof(const Command *) ? &commands[index]->info : NULL;
}

const spl_command *spl_find_command(const char *name) {
    const spl_command *command = NULL;
    for (size_t i = 0; (command = spl_command_at(i)) && strcmp(command->name, name) != 0;) i++;
    return command;
}
