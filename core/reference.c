/* `reference`: the table of commands, as JSON for programs and as Markdown for the docs. */
#include "base/run.h"

static void write_files(Json *json, const char *key, const spl_file_info *files) {
    json_begin_array(json, key);
    for (const spl_file_info *file = files; file && file->name; file++) {
        json_begin_object(json, NULL);
        json_put_text(json, "name", file->name);
        json_put_text(json, "label", file->label);
        json_put_text(json, "help", file->help);
        json_put_text(json, "extension", file->extension);
        json_put_bool(json, "optional", file->optional);
        json_put_bool(json, "many", file->many);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_option(Json *json, const spl_option *option) {
    static const char *const types[] = {"integer", "real", "flag", "choice", "set", "text"};
    json_begin_object(json, NULL);
    json_put_text(json, "name", option->name);
    json_put_text(json, "label", option->label);
    json_put_text(json, "help", option->help);
    json_put_text(json, "type", types[option->type]);
    json_put_text(json, "default", option->initial);
    json_put_int(json, "min", option->min);
    json_put_int(json, "max", option->max);
    json_put_bool(json, "advanced", option->advanced);
    json_begin_array(json, "choices");
    for (const spl_choice *const *choice = option->choices; choice && *choice; choice++) {
        json_begin_object(json, NULL);
        json_put_text(json, "name", (*choice)->name);
        json_put_text(json, "label", (*choice)->label);
        json_put_text(json, "help", (*choice)->help);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void write_watching(Json *json, const Command *command) {
    json_begin_array(json, "queries");
    for (const Query *query = command->queries; query && query->info.name; query++) {
        json_begin_object(json, NULL);
        json_put_text(json, "name", query->info.name);
        json_put_text(json, "help", query->info.help);
        json_put_bool(json, "binary", query->info.binary);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "events");
    for (const spl_event_info *event = command->events; event && event->name; event++) {
        json_begin_object(json, NULL);
        json_put_text(json, "name", event->name);
        json_begin_array(json, "fields");
        for (int i = 0; i < 3; i++) json_put_text(json, NULL, event->fields[i]);
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run, (void)state;
    json_put_text(json, "version", spl_version());
    json_begin_array(json, "commands");
    const spl_command *info = NULL;
    for (size_t i = 0; (info = spl_command_at(i)); i++) {
        json_begin_object(json, NULL);
        json_put_text(json, "name", info->name);
        json_put_text(json, "help", info->help);
        json_put_text(json, "work_unit", info->work_unit);
        json_put_count(json, "revision", info->revision);
        write_files(json, "inputs", command_of(info)->inputs);
        write_files(json, "outputs", command_of(info)->outputs);
        json_begin_array(json, "options");
        const spl_option *option = NULL;
        for (size_t k = 0; (option = spl_option_at(info, k)); k++) write_option(json, option);
        json_end_array(json);
        write_watching(json, command_of(info));
        json_end_object(json);
    }
    json_end_array(json);
}

static void describe_option(Buffer *out, const spl_option *option) {
    buffer_format(out, "| `--%s` | ", option->name);
    if (option->type == SPL_OPTION_FLAG) buffer_text(out, "a flag");
    else option_describe_range(option, out);
    if (option->type != SPL_OPTION_FLAG && *option->initial) {
        buffer_format(out, "; default `%s`", option->initial);
    }
    buffer_format(out, " | %s", option->help);
    for (const spl_choice *const *choice = option->choices; choice && *choice; choice++) {
        buffer_format(out, "<br>`%s`: %s", (*choice)->name, (*choice)->help);
    }
    buffer_text(out, " |\n");
}

static void describe_watching(Buffer *out, const Command *command) {
    for (const Query *query = command->queries; query && query->info.name; query++) {
        buffer_format(out, "| `--query %s` | %s | %s |\n", query->info.name,
                      query->info.binary ? "answers in bytes" : "answers in JSON",
                      query->info.help);
    }
    if (command->info.work_unit) {
        buffer_format(out, "\nOne unit of work is one %s.\n", command->info.work_unit);
    }
    for (const spl_event_info *event = command->events; event && event->name; event++) {
        buffer_format(out, "%s%d `%s`", event == command->events ? "Trace events: " : ", ",
                      (int)(event - command->events), event->name);
        for (int i = 0; i < 3; i++) {
            buffer_format(out, "%s%s", i == 0 ? " (" : ", ",
                          event->fields[i] ? event->fields[i] : "-");
        }
        buffer_text(out, event[1].name ? ")" : ").\n");
    }
}

static const char table_head[] = "\n| Argument | Value | Meaning |\n|---|---|---|\n";

static void describe_command(Buffer *out, const Command *command) {
    buffer_format(out, "\n## %s\n\n%s%s\n", command->info.name, command->info.help,
                  command->searches ? " It also takes the [search options](#search-options)." : "");
    if (command->inputs || command->outputs || command->options) buffer_text(out, table_head);
    for (const spl_file_info *file = command->inputs; file && file->name; file++) {
        buffer_format(out, "| `%s%s` | %s `%s` file%s | %s |\n", file->optional ? "--" : "",
                      file->name, file->many ? "a folder of" : "a", file->extension,
                      file->many ? "s, or one" : "", file->help);
    }
    for (const spl_file_info *file = command->outputs; file && file->name; file++) {
        buffer_format(out, "| `-o` | %s `%s` file%s to write | %s |\n",
                      file->many ? "a folder for the" : "a", file->extension, file->many ? "s" : "",
                      file->help);
    }
    for (const spl_option *option = command->options; option && option->name; option++) {
        describe_option(out, option);
    }
    describe_watching(out, command);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run, (void)state;
    buffer_text(out, "# Command reference\n\nThis page is the output of `spelunk reference`. "
                     "[The command line](command-line.md) covers what all commands share.\n");
    const spl_command *info = NULL;
    for (size_t i = 0; (info = spl_command_at(i)); i++) describe_command(out, command_of(info));

    buffer_format(out, "\n## Search options\n%s", table_head);
    const Command bare_search = {.searches = true};
    const spl_option *option = NULL;
    for (size_t i = 0; (option = spl_option_at(&bare_search.info, i)); i++) {
        describe_option(out, option);
    }
}

static void start(spl_run *run, void *state) { (void)run, (void)state; }

const Command reference_command = {
    .info = {.name = "reference",
             .help = "Lists every command with its inputs and options.",
             .revision = 1},
    .start = start,
    .report = report,
    .summarise = summarise,
};
