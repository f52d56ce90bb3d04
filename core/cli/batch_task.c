/* One task of a batch, from its files to the store. */
#include "cli/batch.h"
#include "cli/report.h"
#include "cli/search.h"

#include <stdlib.h>
#include <string.h>

#define FINGERPRINT_START 0xCBF29CE484222325U

/* FNV-1a. The NUL after the bytes counts too, to keep one part from running into the next. */
static uint64_t fingerprint_with(uint64_t hash, const char *data, size_t size) {
    for (size_t i = 0; i <= size; i++) hash = (hash ^ (unsigned char)data[i]) * 0x100000001B3U;
    return hash;
}

static void add_copy(Request *request, const char *name, const char *label, const char *data,
                     size_t size) {
    request_add_input(request, name, label, memcpy(resize_or_exit(NULL, size + 1), data, size + 1),
                      size);
}

static Request request_for(const Batch *batch, const char *label, spl_bytes task,
                           const char *purchases) {
    Request request = {.command = batch->solve.command};
    for (size_t i = 0; i < batch->solve.count; i++) {
        request_add_option(&request, batch->solve.arguments[i].name,
                           batch->solve.arguments[i].data);
    }
    add_copy(&request, "task", label, task.data, task.size);
    add_copy(&request, "buy", "buy", purchases, strlen(purchases));
    return request;
}

ExitCode batch_prepare(Batch *batch, uint32_t *threads) {
    /* Some options clash only at the start of a run, which needs some task. */
    static const char one_cell[] = "(0,0),(1,0),(1,1),(0,1)#(0,0)##";
    Request request = request_for(batch, "task", (spl_bytes){one_cell, sizeof one_cell - 1}, "");
    spl_run *run = request_start(&request, NULL);
    ExitCode code = EXIT_ANSWERED;
    if (spl_last_error(run)->kind != SPL_OK) code = complain_of(spl_last_error(run));
    *threads = spl_get_pacing(run).islands;
    batch->options = FINGERPRINT_START + request.command->revision;
    const spl_option *option = NULL;
    for (size_t i = 0; code == EXIT_ANSWERED && (option = spl_option_at(request.command, i)); i++) {
        const char *value = spl_get_option(run, option->name);
        batch->options = fingerprint_with(batch->options, value, strlen(value));
    }
    spl_destroy(run);
    request_free(&request);
    return code;
}

static void fail(BatchTask *task, ExitCode code, char *fault) {
    task->outcome = OUTCOME_FAILED;
    task->code = code;
    task->fault = fault;
}

static void offer(Batch *batch, BatchTask *task, const LoadedTask *loaded, spl_bytes solution) {
    Offering offering = store_offer(&batch->store, task->file->name, loaded, solution, task->found);
    if (offering.fault) {
        fail(task, EXIT_BAD_INPUT, offering.fault);
        return;
    }
    task->before = offering.stored_steps;
    task->stored = offering.replaced ? task->found : task->before;
    task->outcome = OUTCOME_KEPT;
    if (offering.replaced) task->outcome = task->before > 0 ? OUTCOME_IMPROVED : OUTCOME_NEW;
}

static void merge(Batch *batch, BatchTask *task, const LoadedTask *loaded) {
    const char *path = named_files_find(&batch->offered, task->file->name);
    task->outcome = OUTCOME_SKIPPED;
    if (!path) return;
    spl_bytes solution;
    Verdict verdict = task_judge_file(loaded, path, &solution);
    task->found = verdict.steps;
    if (verdict.steps > 0) offer(batch, task, loaded, solution);
    else fail(task, verdict.judged ? EXIT_INVALID : EXIT_BAD_INPUT, verdict.reason);
    free((char *)solution.data);
}

static void solve(Batch *batch, BatchTask *task, const LoadedTask *loaded) {
    const char *name = task->file->name;
    uint64_t fingerprint = fingerprint_with(batch->options, loaded->text, loaded->size);
    fingerprint = fingerprint_with(fingerprint, loaded->purchases, strlen(loaded->purchases));
    /* A note counts only while the store still holds something as good. */
    if (!batch->again && task->stored > 0 &&
        task->stored <= store_recall(&batch->store, name, fingerprint)) {
        task->outcome = OUTCOME_SKIPPED;
        return;
    }
    Request request = request_for(batch, loaded->path, (spl_bytes){loaded->text, loaded->size},
                                  loaded->purchases);
    spl_run *run = search_run(&request, (SearchSettings){.last_step = INT64_MAX});
    bool cut_short = search_interrupted();
    const char *report = spl_report(run).data;
    if (!report) {
        const spl_error *error = spl_last_error(run);
        fail(task, exit_code_of(error), format_or_exit("%s: %s", loaded->path, error->message));
    } else if (spl_output(run, 0).name) {
        task->found = (uint32_t)report_count(report, "steps");
        offer(batch, task, loaded, spl_output(run, 0).bytes);
        if (!cut_short && !task->fault) store_note(&batch->store, name, fingerprint, task->found);
    }
    spl_destroy(run);
    request_free(&request);
}

void batch_do_task(Batch *batch, BatchTask *task) {
    const char *name = task->file->name;
    LoadedTask loaded;
    char *fault = task_load(&loaded, task->file->path, named_files_find(&batch->purchases, name));
    if (fault) {
        fail(task, EXIT_BAD_INPUT, fault);
    } else {
        Verdict stored = store_look(&batch->store, name, &loaded);
        task->before = task->stored = stored.steps;
        free(stored.reason);
        if (batch->merges) merge(batch, task, &loaded);
        else solve(batch, task, &loaded);
    }
    task_unload(&loaded);
}
