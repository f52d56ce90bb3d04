#include "cli/tool.h"

#include "cli/arguments.h"
#include "cli/help.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_FLAG = 1000, FIRST_OPTION = 2000, MAX_FLAGS = 128 };

const Tool *tool_at(size_t index) {
    static const Tool *const tools[] = {&batch_tool, &export_tool};
    return index < sizeof tools / sizeof(const Tool *) ? tools[index] : NULL;
}

const Tool *tool_find(const char *puzzle, const char *command) {
    char *name = format_or_exit("%s %s", puzzle, command);
    const Tool *tool = NULL;
    for (size_t i = 0; (tool = tool_at(i)) && strcmp(tool->name, name) != 0;) i++;
    free(name);
    return tool;
}

/* Returns what getopt_long() gives for --output, or 0 if the tool has no such flag. */
static int list_flags(const Tool *tool, const spl_command *command, struct option *flag) {
    int output = 0;
    *flag++ = (struct option){"help", no_argument, NULL, 'h'};
    for (int i = 0; i < (int)tool->flag_count; i++) {
        int value = tool->flags[i].value ? required_argument : no_argument;
        *flag++ = (struct option){tool->flags[i].name, value, NULL, FIRST_FLAG + i};
        if (strcmp(tool->flags[i].name, "output") == 0) output = FIRST_FLAG + i;
    }
    *arguments_list_options(command, FIRST_OPTION, flag) = (struct option){NULL, 0, NULL, 0};
    return output;
}

char **tool_read_arguments(const Tool *tool, int count, char **words, const char **values,
                           Request *passed_on, ExitCode *code) {
    const spl_command *command = tool->passes_on ? passed_on->command : NULL;
    struct option flags[MAX_FLAGS];
    int output = list_flags(tool, command, flags);
    *code = EXIT_BAD_INPUT;
    const char *letters = output ? ":ho:" : ":h";
    const char *word = NULL;
    for (int flag = 0; (flag = arguments_next_flag(count, words, letters, flags, &word)) != -1;) {
        if (flag == 'o') flag = output;
        if (flag >= FIRST_OPTION) {
            const spl_option *option = spl_option_at(command, (size_t)flag - FIRST_OPTION);
            request_add_option(passed_on, option->name, optarg ? optarg : "true");
        } else if (flag >= FIRST_FLAG) {
            values[flag - FIRST_FLAG] = optarg ? optarg : "";
        } else if (flag == 'h') {
            help_tool(tool);
            *code = EXIT_ANSWERED;
            return NULL;
        } else {
            arguments_refuse_flag(flag, word, tool->name);
            return NULL;
        }
    }
    if (count - optind == TOOL_PATHS) return words + optind;
    complain("%s takes %s and %s; see spelunk %s --help", tool->name, tool->paths[0].name,
             tool->paths[1].name, tool->name);
    return NULL;
}
