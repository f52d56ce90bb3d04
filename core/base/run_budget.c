/* Advancing a run within its budget. Time, work and a schedule all come down to the positions at
 * which the twenty stages end, so a timed run can be repeated exactly. */
#include "base/run.h"

enum {
    TRACED_SLICE = 256,
    TRACE_BATCH_BYTES = 1 << 20,
};

static bool read_schedule(spl_run *run, const char *text) {
    uint64_t *schedule = run->course.schedule;
    bool valid = parse_counts(text, schedule, SPL_STAGES) == SPL_STAGES;
    for (int i = 1; valid && i < SPL_STAGES; i++) valid = schedule[i - 1] <= schedule[i];
    if (valid) return true;
    return run_refuse(run, "schedule",
                      "schedule must be %d whole numbers in rising order, joined by commas",
                      SPL_STAGES);
}

bool run_plan_budget(spl_run *run) {
    const Command *command = run->command;
    run->pacing = (spl_pacing){.islands = 1, .round = command->round > 0 ? command->round : 1};
    if (!command->searches) return true;

    run->pacing.seconds = run_setting(run, "seconds")->real;
    if (command->export_best) run->pacing.islands = (uint32_t)run_integer(run, "threads");
    if (run->memory.config.island >= run->pacing.islands) {
        return error_set(&run->error, SPL_ERROR_USAGE, "there is no island %u in this search",
                         (unsigned)run->memory.config.island);
    }
    uint64_t work = (uint64_t)run_integer(run, "work");
    const char *schedule = run_setting(run, "schedule")->text;
    if ((run->pacing.seconds > 0) + (work > 0) + (*schedule != '\0') > 1) {
        return run_refuse(run, work > 0 ? "work" : "schedule",
                          "give only one of seconds, work and schedule");
    }
    run->scheduled = work > 0 || *schedule != '\0';
    for (uint64_t i = 0; i < SPL_STAGES; i++) run->course.schedule[i] = work * (i + 1) / SPL_STAGES;
    return *schedule == '\0' || read_schedule(run, schedule);
}

spl_pacing spl_get_pacing(const spl_run *run) {
    bool started = run && run->phase != PHASE_SETUP;
    return started ? run->pacing : (spl_pacing){.islands = 1, .round = 1};
}

uint32_t run_stage(const spl_run *run, uint64_t usual_work) {
    if (run_has_budget(run)) return run->course.stage;
    uint64_t stage = run->course.work / (usual_work / SPL_STAGES);
    return stage < SPL_STAGES ? (uint32_t)stage : SPL_STAGES;
}

static void stop_if_spent(Course *course) {
    if (course->stage == SPL_STAGES && !course->unanswered && course->stop == SPL_RUNNING) {
        course->stop = SPL_STOPPED_BUDGET;
    }
}

void run_end(spl_run *run, const char *why) {
    run->course.stop = SPL_STOPPED_FINISHED;
    run->course.ending = why;
}

void run_answered(spl_run *run) {
    run->course.unanswered = false;
    stop_if_spent(&run->course);
}

static bool awaits_stage(const spl_run *run) {
    return run->scheduled && run->course.stage < SPL_STAGES;
}

static void pass_scheduled_stages(spl_run *run) {
    Course *course = &run->course;
    while (awaits_stage(run) && course->schedule[course->stage] <= course->position) {
        course->stage++;
    }
    stop_if_spent(course);
}

static void advance_slice(spl_run *run, uint64_t target) {
    Course *course = &run->course;
    if (run->tracing && target - course->position > TRACED_SLICE) {
        target = course->position + TRACED_SLICE;
    }
    if (awaits_stage(run) && course->schedule[course->stage] < target) {
        target = course->schedule[course->stage];
    }
    course->position = target;
    run->command->advance(run, run->state);
    if (run->error.kind == SPL_ERROR_MEMORY && run->command->searches && !course->unanswered) {
        error_clear(&run->error);
        course->stop = SPL_STOPPED_MEMORY;
    }
    pass_scheduled_stages(run);
}

bool spl_advance(spl_run *run, uint64_t work) {
    if (!run_enter(run, PHASE_STARTED)) return false;
    Course *course = &run->course;
    uint64_t room = INT64_MAX - course->position;
    uint64_t target = course->position + (work < room ? work : room);
    while (course->stop == SPL_RUNNING && course->position < target && !run_failed(run)) {
        if (run->tracing && run->trace.size >= TRACE_BATCH_BYTES) return true;
        advance_slice(run, target);
    }
    /* An island that has stopped keeps pace, so that all of them record the same schedule. */
    if (run->pacing.islands > 1) course->position = target;
    return course->stop == SPL_RUNNING && !run_failed(run);
}

void spl_set_elapsed(spl_run *run, double seconds) {
    if (!run_enter(run, PHASE_STARTED) || run->pacing.seconds <= 0) return;
    Course *course = &run->course;
    double stages_gone = seconds / run->pacing.seconds * SPL_STAGES;
    while (course->stage < SPL_STAGES && course->stage + 1 <= stages_gone) {
        course->schedule[course->stage++] = course->position;
    }
    stop_if_spent(course);
}

spl_progress spl_get_progress(const spl_run *run) {
    if (!run || run->phase == PHASE_SETUP) return (spl_progress){.fraction = -1};
    const Course *course = &run->course;
    bool knows = run->command->fraction && !run_failed(run);
    double fraction = knows ? run->command->fraction(run->state) : -1;
    double spent = (double)course->stage / SPL_STAGES;
    if (run_has_budget(run) && !course->unanswered && spent > fraction) fraction = spent;
    return (spl_progress){course->stop, !course->unanswered, course->position, course->work,
                          fraction};
}
