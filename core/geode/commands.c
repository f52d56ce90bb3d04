#include "base/command.h"

extern const Command geode_solve_command;
extern const Command geode_rules_command;
extern const Command geode_explain_command;
extern const Command geode_diagnose_command;
extern const Command geode_audit_command;
extern const Command geode_check_command;
extern const Command geode_play_command;
extern const Command geode_generate_command;
extern const Command geode_race_command;

const Command *const geode_commands[] = {
    &geode_solve_command,   &geode_rules_command,
    &geode_explain_command, &geode_diagnose_command,
    &geode_audit_command,   &geode_check_command,
    &geode_play_command,    &geode_generate_command,
    &geode_race_command,    NULL,
};
