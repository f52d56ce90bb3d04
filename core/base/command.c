/* The public view of a command's declarations. */
#include "base/command.h"

static const spl_option search_options[] = {
    {.name = "seed",
     .label = "Seed",
     .help = "Fixes the search's random choices, if it makes any.",
     .type = SPL_OPTION_INTEGER,
     .initial = "1",
     .max = UINT32_MAX,
     .advanced = true},
    {.name = "seconds",
     .label = "Time limit (s)",
     .help = "Stop with the best answer after this long; 0 for no limit.",
     .type = SPL_OPTION_REAL,
     .initial = "0",
     .max = 1000000,
     .advanced = true},
    {.name = "work",
     .label = "Work limit",
     .help = "Stop with the best answer after this much work on each thread; 0 for no limit.",
     .type = SPL_OPTION_INTEGER,
     .initial = "0",
     .max = 1000000000000000,
     .advanced = true},
    {.name = "threads",
     .label = "Threads",
     .help = "How many searches run side by side, where the search can be shared out.",
     .type = SPL_OPTION_INTEGER,
     .initial = "1",
     .min = 1,
     .max = SPL_MAX_ISLANDS,
     .advanced = true},
    {.name = "schedule",
     .label = "Schedule",
     .help = "Repeat a timed run exactly: the schedule from its result.",
     .type = SPL_OPTION_TEXT,
     .initial = "",
     .advanced = true},
};

#define COUNT_NAMED(list, name, count)                                                             \
    while ((list) && (list)[count].name) (count)++

const spl_option *spl_option_at(const spl_command *command, size_t index) {
    const Command *entry = command_of(command);
    size_t own = 0;
    COUNT_NAMED(entry->options, name, own);
    if (index < own) return &entry->options[index];
    size_t shared = entry->searches ? sizeof search_options / sizeof *search_options : 0;
    return index - own < shared ? &search_options[index - own] : NULL;
}

static const spl_file_info *file_at(const spl_file_info *files, size_t index) {
    size_t count = 0;
    COUNT_NAMED(files, name, count);
    return index < count ? &files[index] : NULL;
}

const spl_file_info *spl_input_at(const spl_command *command, size_t index) {
    return file_at(command_of(command)->inputs, index);
}

const spl_file_info *spl_output_at(const spl_command *command, size_t index) {
    return file_at(command_of(command)->outputs, index);
}

const spl_query_info *spl_query_at(const spl_command *command, size_t index) {
    const Query *queries = command_of(command)->queries;
    size_t count = 0;
    COUNT_NAMED(queries, info.name, count);
    return index < count ? &queries[index].info : NULL;
}

const spl_event_info *spl_event_at(const spl_command *command, size_t index) {
    const spl_event_info *events = command_of(command)->events;
    size_t count = 0;
    COUNT_NAMED(events, name, count);
    return index < count ? &events[index] : NULL;
}
