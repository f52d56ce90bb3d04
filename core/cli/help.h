#ifndef SPELUNK_CLI_HELP_H
#define SPELUNK_CLI_HELP_H

#include "cli/tool.h"

/* The commands whose names start with `prefix`; with "", the program's whole usage. */
void help_list(FILE *stream, const char *prefix);
void help_command(const spl_command *command);
void help_tool(const Tool *tool);

#endif
