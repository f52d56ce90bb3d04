#include "cli/judge.h"

#include "cli/files.h"
#include "cli/report.h"

#include <stdlib.h>
#include <string.h>

/* Runs `mine score` on the task alone. An input with no label pairs with it whatever its name. */
static spl_run *score(const LoadedTask *task, spl_bytes solution, spl_bytes purchases,
                      bool lenient) {
    spl_run *run = spl_create("mine score", NULL);
    spl_set_option(run, "lenient", lenient ? "true" : "false");
    spl_add_input(run, "tasks", NULL, task->text, task->size);
    spl_add_input(run, "solutions", NULL, solution.data, solution.size);
    spl_add_input(run, "buy", NULL, purchases.data, purchases.size);
    spl_start(run);
    while (spl_advance(run, UINT32_MAX)) continue;
    spl_finish(run);
    return run;
}

/* If the reason starts with this input's name and a place, the same with the file's path. */
static char *fault_in(const char *reason, const char *input, const char *path) {
    size_t length = strlen(input);
    if (!reason || strncmp(reason, input, length) != 0 || reason[length] != ':') return NULL;
    return format_or_exit("%s%s", path, reason + length);
}

char *task_load(LoadedTask *task, const char *path, const char *buy_path) {
    *task = (LoadedTask){.path = path};
    size_t buy_size = 0;
    char *buy = buy_path ? file_read(buy_path, &buy_size) : format_or_exit("%s", "");
    if (!buy) return format_or_exit("%s: cannot read it", buy_path);
    task->text = file_read(path, &task->size);
    if (!task->text) {
        free(buy);
        return format_or_exit("%s: cannot read it", path);
    }
    spl_run *run = score(task, (spl_bytes){"", 0}, (spl_bytes){buy, buy_size}, true);
    const char *report = spl_report(run).data;
    char *reason = report ? report_text(report, "reason") : NULL;
    char *fault = fault_in(reason, "tasks", path);
    if (!fault && buy_path) fault = fault_in(reason, "buy", buy_path);
    if (report) task->purchases = report_text(report, "buy");
    else fault = format_or_exit("%s: %s", path, spl_last_error(run)->message);
    spl_destroy(run);
    free(reason);
    free(buy);
    return fault;
}

void task_unload(LoadedTask *task) {
    free(task->text);
    free(task->purchases);
}

Verdict task_judge(const LoadedTask *task, const char *label, spl_bytes solution) {
    spl_bytes purchases = {task->purchases, strlen(task->purchases)};
    spl_run *run = score(task, solution, purchases, false);
    const char *report = spl_report(run).data;
    Verdict verdict = {.judged = report != NULL};
    if (report) {
        verdict.steps = (uint32_t)report_count(report, "steps");
        char *reason = report_text(report, "reason");
        verdict.reason = fault_in(reason, "solutions", label);
        if (reason && !verdict.reason) verdict.reason = format_or_exit("%s: %s", label, reason);
        free(reason);
    } else {
        verdict.reason = format_or_exit("%s: %s", label, spl_last_error(run)->message);
    }
    spl_destroy(run);
    return verdict;
}

Verdict task_judge_file(const LoadedTask *task, const char *path, spl_bytes *contents) {
    size_t size = 0;
    char *text = file_read(path, &size);
    Verdict verdict = text ? task_judge(task, path, (spl_bytes){text, size})
                           : (Verdict){.reason = format_or_exit("%s: cannot read it", path)};
    if (contents) *contents = (spl_bytes){text, size};
    else free(text);
    return verdict;
}
