/* Setting a run up, and taking it down. */
#include "base/run.h"

#include <string.h>

#define DEFAULT_MEMORY_LIMIT ((size_t)1 << 30)

const char *spl_version(void) { return SPELUNK_VERSION; }

spl_config spl_default_config(void) { return (spl_config){.memory_limit = DEFAULT_MEMORY_LIMIT}; }

spl_run *run_create(const Command *command, const spl_config *config) {
    /* The run is the first block of its own kept heap, so it too comes from the allocator. */
    spl_error ignored = {.kind = SPL_OK};
    Memory memory = {.config = config ? *config : spl_default_config(), .error = &ignored};
    Heap kept = {.memory = &memory};
    spl_run *run = HEAP_NEW(&kept, spl_run, 1);
    if (!run) return NULL;
    run->command = command;
    run->memory = memory;
    run->memory.error = &run->error;
    run->kept = (Heap){&run->memory, kept.first};
    run->heap.memory = &run->memory;
    run->trace.heap = run->reply.heap = &run->kept;
    if (!command) return run;

    const spl_option *option = NULL;
    for (size_t i = 0; (option = spl_option_at(&command->info, i)); i++) {
        Setting setting = {.option = option};
        if (!setting_parse(&setting, option->initial, &run->kept)) break;
        if (!LIST_PUSH(&run->kept, &run->settings, setting)) break;
    }
    return run;
}

spl_run *spl_create(const char *command, const spl_config *config) {
    spl_run *run = run_create(command_of(spl_find_command(command)), config);
    if (run && !run->command) {
        error_set(&run->error, SPL_ERROR_USAGE, "there is no command '%.60s'", command);
    }
    return run;
}

void spl_destroy(spl_run *run) {
    if (!run) return;
    while (run->checkpoints) spl_forget(run, run->checkpoints);
    heap_clear(&run->heap);
    Memory memory = run->memory;
    Heap kept = {&memory, run->kept.first};
    heap_clear(&kept);
}

const spl_error *spl_last_error(const spl_run *run) {
    static const spl_error no_run = {.kind = SPL_ERROR_MEMORY, .message = "out of memory"};
    return run ? &run->error : &no_run;
}

bool run_enter(spl_run *run, Phase phase) {
    static const char *const needs[] = {
        [PHASE_SETUP] = "this call must come before spl_start",
        [PHASE_STARTED] = "this call must come between spl_start and spl_finish",
        [PHASE_FINISHED] = "this call must come after spl_finish",
    };
    if (!run) return false;
    if (run->error_passes) error_clear(&run->error);
    run->error_passes = false;
    if (run->phase != phase) error_set(&run->error, SPL_ERROR_USAGE, "%s", needs[phase]);
    return !run_failed(run);
}

spl_bytes run_reply(spl_run *run) {
    return run_failed(run) ? (spl_bytes){NULL, 0} : buffer_bytes(&run->reply);
}

static Setting *find_setting(const spl_run *run, const char *name) {
    for (size_t i = 0; i < run->settings.count; i++) {
        if (strcmp(run->settings.items[i].option->name, name) == 0) return &run->settings.items[i];
    }
    return NULL;
}

const Setting *run_setting(const spl_run *run, const char *name) { return find_setting(run, name); }

const spl_choice *run_choice(const spl_run *run, const char *name) {
    const Setting *setting = run_setting(run, name);
    return setting->option->choices[setting->integer];
}

bool spl_set_option(spl_run *run, const char *name, const char *value) {
    if (!run_enter(run, PHASE_SETUP)) return false;
    Setting *setting = find_setting(run, name);
    if (setting) return setting_parse(setting, value, &run->kept);
    return error_set(&run->error, SPL_ERROR_USAGE, "%s has no option '%.60s'",
                     run->command->info.name, name);
}

const char *spl_get_option(const spl_run *run, const char *name) {
    const Setting *setting = run ? find_setting(run, name) : NULL;
    return setting ? setting->text : NULL;
}

Source run_next_input(spl_run *run, const char *name, size_t *cursor) {
    while (*cursor < run->inputs.count) {
        Source source = run->inputs.items[(*cursor)++];
        if (strcmp(source.name, name) == 0) return source;
    }
    return (Source){.name = name, .label = name, .error = &run->error};
}

Source run_input(spl_run *run, const char *name) { return run_next_input(run, name, &(size_t){0}); }

bool run_tidy_input(spl_run *run, const char *name, Source *source) {
    *source = run_input(run, name);
    return source_tidy(source, &run->kept);
}

bool spl_add_input(spl_run *run, const char *name, const char *label, const void *data,
                   size_t size) {
    if (!run_enter(run, PHASE_SETUP)) return false;
    const spl_command *command = &run->command->info;
    const spl_file_info *info = NULL;
    for (size_t i = 0; (info = spl_input_at(command, i)) && strcmp(info->name, name) != 0;) i++;
    if (!info) {
        return error_set(&run->error, SPL_ERROR_USAGE, "%s has no input '%.60s'", command->name,
                         name);
    }
    if (!info->many && run_input(run, name).text) {
        return error_set(&run->error, SPL_ERROR_USAGE, "the input '%s' is given twice", name);
    }
    Source source = {.name = info->name, .label = info->name, .size = size, .error = &run->error};
    if (label) source.label = heap_copy(&run->kept, label, strlen(label));
    if (run_failed(run)) return false;
    if (size > SPL_MAX_INPUT_BYTES) {
        error_set(&run->error, SPL_ERROR_LIMIT, "the file is larger than the limit of %d MiB",
                  SPL_MAX_INPUT_BYTES >> 20);
        run->error.input = source.name;
        run->error.label = source.label;
        return false;
    }
    source.text = heap_copy(&run->kept, data, size);
    return source.text && LIST_PUSH(&run->kept, &run->inputs, source);
}

bool spl_start(spl_run *run) {
    if (!run_enter(run, PHASE_SETUP)) return false;
    const Command *command = run->command;
    const spl_file_info *info = NULL;
    for (size_t i = 0; (info = spl_input_at(&command->info, i)); i++) {
        bool may_be_none = info->optional || (info->many && i > 0);
        if (may_be_none || run_input(run, info->name).text) continue;
        error_set(&run->error, SPL_ERROR_USAGE, "%s needs the input '%s'", command->info.name,
                  info->name);
        run->error.input = info->name;
        return false;
    }
    if (!run_plan_budget(run)) return false;
    run->state = heap_alloc(&run->heap, 1, command->state_size);
    if (!run->state) return false;
    run->phase = PHASE_STARTED;
    command->start(run, run->state);
    if (!command->advance) run_end(run, "finished");
    return !run_failed(run);
}

Source run_option_source(spl_run *run, const char *name) {
    const char *text = run_setting(run, name)->text;
    Source source = {name, name, text, strlen(text), &run->error, NULL};
    source_tidy_characters(&source, &run->kept);
    return source;
}

bool run_refuse(spl_run *run, const char *option, const char *format, ...) {
    if (run_failed(run)) return false;
    va_list values;
    va_start(values, format);
    error_set_va(&run->error, SPL_ERROR_USAGE, format, values);
    va_end(values);
    run->error.option = option;
    return false;
}

bool run_blame_option(spl_run *run, const char *option) {
    if (run->error.kind == SPL_ERROR_MEMORY) return false;
    run->error.option = option;
    run->error.input = NULL;
    return false;
}
