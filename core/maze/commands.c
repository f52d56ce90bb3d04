#include "base/command.h"

extern const Command maze_solve_command;
extern const Command maze_farm_command;
extern const Command maze_run_command;
extern const Command maze_test_command;
extern const Command maze_generate_command;
extern const Command maze_edit_command;
extern const Command maze_inspect_command;
extern const Command maze_export_command;
extern const Command maze_census_command;
extern const Command maze_scenario_command;
extern const Command maze_race_command;
extern const Command maze_farm_race_command;

const Command *const maze_commands[] = {
    &maze_solve_command,
    &maze_farm_command,
    &maze_run_command,
    &maze_test_command,
    &maze_generate_command,
    &maze_edit_command,
    &maze_inspect_command,
    &maze_export_command,
    &maze_census_command,
    &maze_scenario_command,
    &maze_race_command,
    &maze_farm_race_command,
    NULL,
};
