#include "base/nested.h"
#include "mine/score/trials.h"

#include <string.h>

/* A child always advances by this much, so how the parent's work is sliced changes nothing. */
enum { SLICE = 4096, NEWS_WORDS = 3 };

static spl_run *create_child(spl_run *run) {
    spl_config config = run_child_config(run);
    spl_run *child = spl_create("mine solve", &config);
    spl_set_option(child, "algorithm", run_setting(run, "algorithm")->text);
    spl_set_option(child, "work", run_setting(run, "solve-work")->text);
    spl_set_option(child, "seed", run_setting(run, "seed")->text);
    return child;
}

void measurer_start(const spl_run *run, Measurer *measurer) {
    measurer->task = run->memory.config.island;
}

static void start_trial(spl_run *run, Measurer *measurer, const Trials *trials) {
    const Source *task = &trials->roster.entries.items[measurer->task].task;
    const char *letters =
        trials->tasks[measurer->task].trials.items[measurer->trial].purchase.letters;
    measurer->child = create_child(run);
    spl_add_input(measurer->child, "task", task->label, task->text, task->size);
    spl_add_input(measurer->child, "buy", NULL, letters, strlen(letters));
    spl_start(measurer->child);
}

/* Finishing has the checker replay the solution, so only valid times are recorded. */
static uint32_t steps_of(spl_run *child) {
    double steps = 0;
    if (spl_finish(child)) report_number(spl_report(child).data, "steps", &steps);
    return (uint32_t)steps;
}

static void end_trial(spl_run *run, Measurer *measurer, const Trials *trials) {
    uint32_t steps = run_failed(run) ? 0 : steps_of(measurer->child);
    bool measured = run_dismiss_child(run, measurer->child);
    measurer->child = NULL;
    if (!measured) return;
    const TaskTrials *task = &trials->tasks[measurer->task];
    task->trials.items[measurer->trial].steps = steps;
    if (run->pacing.islands > 1 &&
        LIST_RESERVE(&run->heap, &measurer->news, measurer->news.count + NEWS_WORDS)) {
        uint32_t words[NEWS_WORDS] = {(uint32_t)measurer->task, (uint32_t)measurer->trial, steps};
        memcpy(measurer->news.items + measurer->news.count, words, sizeof words);
        measurer->news.count += NEWS_WORDS;
    }
    if (++measurer->trial < task->trials.count) return;
    measurer->trial = 0;
    measurer->task += run->pacing.islands;
}

void measurer_advance(spl_run *run, Measurer *measurer, const Trials *trials) {
    while (run_has_work(run)) {
        if (measurer->task >= trials->roster.entries.count) {
            run_end(run, "finished");
            return;
        }
        run->course.work += SLICE;
        if (!measurer->child) start_trial(run, measurer, trials);
        if (run_failed(run) || !spl_advance(measurer->child, SLICE) || run_failed(run)) {
            end_trial(run, measurer, trials);
        }
    }
}

void measurer_export(Measurer *measurer, Buffer *out) {
    buffer_append(out, measurer->news.items, measurer->news.count * sizeof(uint32_t));
    measurer->news.count = 0;
}

void measurer_import(const Trials *trials, spl_bytes news) {
    uint32_t words[NEWS_WORDS];
    for (size_t at = 0; at + sizeof words <= news.size; at += sizeof words) {
        memcpy(words, news.data + at, sizeof words);
        if (words[0] >= trials->roster.entries.count) continue;
        const TaskTrials *task = &trials->tasks[words[0]];
        if (words[1] < task->trials.count) task->trials.items[words[1]].steps = words[2];
    }
}
