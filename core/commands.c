/* The one table of commands: a list for each puzzle. */
#include "base/command.h"

#include <string.h>

extern const Command *const maze_commands[];
extern const Command *const mine_commands[];
extern const Command *const geode_commands[];
extern const Command *const salta_commands[];
extern const Command *const dice_commands[];
extern const Command reference_command;

static const Command *const general_commands[] = {&reference_command, NULL};

/* The page loads a module for each puzzle, which is linked with that one's list alone. */
static const Command *const *const lists[] = {
#ifdef ONLY_COMMANDS
    ONLY_COMMANDS,
#else
    maze_commands,    mine_commands, geode_commands, salta_commands, dice_commands,
#endif
    general_commands,
};

const spl_command *spl_command_at(size_t index) {
    for (size_t list = 0; list < sizeof lists / sizeof *lists; list++) {
        for (const Command *const *command = lists[list]; *command; command++) {
            if (index-- == 0) return &(*command)->info;
        }
    }
    return NULL;
}

const spl_command *spl_find_command(const char *name) {
    const spl_command *command = NULL;
    for (size_t i = 0; (command = spl_command_at(i)) && strcmp(command->name, name) != 0;) i++;
    return command;
}
