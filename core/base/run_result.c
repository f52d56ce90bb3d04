/* Finishing a run, and what it then has to say. */
#include "base/run.h"

#include <string.h>

bool spl_finish(spl_run *run) {
    if (!run_enter(run, PHASE_STARTED)) return false;
    Course *course = &run->course;
    if (course->stop == SPL_RUNNING) course->stop = SPL_STOPPED_CANCELLED;
    if (run->pacing.seconds > 0) {
        for (uint32_t i = course->stage; i < SPL_STAGES; i++)
            course->schedule[i] = course->position;
    }
    run->phase = PHASE_FINISHED;
    if (run->command->finish) run->command->finish(run, run->state);
    return !run_failed(run);
}

void run_add_output(spl_run *run, const char *name, const char *like, const Buffer *contents) {
    const spl_file_info *info = run->command->outputs;
    while (strcmp(info->name, name) != 0) info++;
    const spl_file_info *main_input = spl_input_at(&run->command->info, 0);
    const char *stem = main_input ? run_input(run, main_input->name).label : name;
    if (like) stem = like;
    const char *slash = strrchr(stem, '/');
    if (slash) stem = slash + 1;
    const char *dot = strrchr(stem, '.');
    Buffer label = {.heap = &run->kept};
    buffer_append(&label, stem, dot ? (size_t)(dot - stem) : strlen(stem));
    buffer_text(&label, info->extension);
    (void)LIST_PUSH(&run->kept, &run->outputs,
                    (spl_file){info->name, label.data, buffer_bytes(contents)});
}

spl_file spl_output(const spl_run *run, size_t index) {
    if (!run || run_failed(run) || index >= run->outputs.count) return (spl_file){.name = NULL};
    return run->outputs.items[index];
}

bool spl_found_invalid(const spl_run *run) { return run && run->course.invalid; }

static const char *why_stopped(const spl_run *run, uint32_t stop) {
    switch (stop) {
    case SPL_STOPPED_FINISHED: return run->course.ending;
    case SPL_STOPPED_BUDGET: return "budget";
    case SPL_STOPPED_MEMORY: return "memory";
    default: return "cancelled";
    }
}

static void write_course(const spl_run *run, Json *json) {
    IslandNews overall = run_overall(run);
    json_put_text(json, "stopped", why_stopped(run, overall.stop));
    json_put_count(json, "work", overall.work);
    if (run->pacing.seconds > 0) {
        json_begin_array(json, "schedule");
        for (int i = 0; i < SPL_STAGES; i++) json_put_count(json, NULL, run->course.schedule[i]);
        json_end_array(json);
    }
    json_begin_object(json, run->command->reports_options ? "settings" : "options");
    for (size_t i = 0; i < run->settings.count; i++) {
        const Setting *setting = &run->settings.items[i];
        setting_write(setting, json, setting->option->name);
    }
    json_end_object(json);
}

/* One file is a string, and many are an object by label. */
static void write_output(const spl_run *run, const spl_file_info *info, Json *json) {
    if (info->many) json_begin_object(json, info->name);
    for (size_t i = 0; i < run->outputs.count; i++) {
        const spl_file *file = &run->outputs.items[i];
        if (strcmp(file->name, info->name) != 0) continue;
        json_put_bytes(json, info->many ? file->label : file->name, file->bytes);
    }
    if (info->many) json_end_object(json);
}

static spl_bytes write_report(spl_run *run, bool with_outputs) {
    if (!run_enter(run, PHASE_FINISHED)) return (spl_bytes){NULL, 0};
    buffer_reset(&run->reply);
    Json json = {.out = &run->reply};
    json_begin_object(&json, NULL);
    json_put_text(&json, "command", run->command->info.name);
    run->command->report(run, run->state, &json);
    write_course(run, &json);
    const spl_file_info *output = run->command->outputs;
    for (; with_outputs && output && output->name; output++) write_output(run, output, &json);
    json_end_object(&json);
    return run_reply(run);
}

spl_bytes spl_report(spl_run *run) { return write_report(run, false); }

spl_bytes spl_report_with_outputs(spl_run *run) { return write_report(run, true); }

spl_bytes spl_summary(spl_run *run) {
    static const char *const early[] = {
        [SPL_STOPPED_BUDGET] = "Stopped at the end of its budget.\n",
        [SPL_STOPPED_CANCELLED] = "Cancelled before the end.\n",
        [SPL_STOPPED_MEMORY] = "Stopped for lack of memory.\n",
    };
    if (!run_enter(run, PHASE_FINISHED)) return (spl_bytes){NULL, 0};
    buffer_reset(&run->reply);
    run->command->summarise(run, run->state, &run->reply);
    const char *note = early[run_overall(run).stop];
    if (note) buffer_text(&run->reply, note);
    return run_reply(run);
}
