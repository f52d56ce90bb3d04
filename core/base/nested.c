#include "base/nested.h"

#include "base/scanner.h"

#include <stdio.h>

static void *allocate(void *heap, size_t size) { return heap_alloc(heap, 1, size); }
static void release(void *heap, void *block) { heap_free(heap, block); }

spl_config run_child_config(spl_run *parent) {
    return (spl_config){.memory_limit = parent->memory.config.memory_limit,
                        .allocate = allocate,
                        .release = release,
                        .context = &parent->heap};
}

bool run_dismiss_child(spl_run *parent, spl_run *child) {
    const spl_error *error = spl_last_error(child);
    if (error_failed(error) && !run_failed(parent)) {
        error_set(&parent->error, error->kind, "%s", error->message);
        parent->error.option = error->option;
    }
    spl_destroy(child);
    return !run_failed(parent);
}

void run_set_number(spl_run *child, const char *option, uint64_t value) {
    char text[24];
    (void)snprintf(text, sizeof text, "%llu", (unsigned long long)value);
    spl_set_option(child, option, text);
}

bool report_number(const char *report, const char *key, double *number) {
    char member[64];
    int length = snprintf(member, sizeof member, "\"%s\":", key);
    const char *at = report ? strstr(report, member) : NULL;
    if (!at || at[length] == 'n') return false;
    at += length;
    double scale = *at == '-' ? -1 : 1;
    double digits = 0;
    bool past_point = false;
    for (at += scale < 0; is_digit(*at) || *at == '.'; at++) {
        if (past_point) scale *= 10;
        if (*at == '.') past_point = true;
        else digits = digits * 10 + (*at - '0');
    }
    *number = digits / scale;
    return true;
}

void nested_heap_open(NestedHeap *nested, spl_run *run) {
    nested->memory = (Memory){.config = run_child_config(run), .error = &run->error};
    nested->heap = (Heap){.memory = &nested->memory};
}
