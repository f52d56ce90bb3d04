/* Looking into a run without changing it: traces, queries and checkpoints. */
#include "base/run.h"

#include <string.h>

struct spl_checkpoint {
    spl_checkpoint *next;
    Course course;
    HeapImage *image;
};

void spl_set_tracing(spl_run *run, bool on) {
    if (run) run->tracing = on;
}

void run_record(spl_run *run, uint32_t kind, uint32_t first, int32_t second, int32_t third) {
    uint32_t words[] = {(uint32_t)run->course.work, kind | first << 8, (uint32_t)second,
                        (uint32_t)third};
    buffer_append(&run->trace, words, sizeof words);
}

spl_bytes spl_drain_trace(spl_run *run) {
    if (!run_enter(run, PHASE_STARTED)) return (spl_bytes){NULL, 0};
    Buffer drained = run->trace;
    run->trace = run->reply;
    run->reply = drained;
    buffer_reset(&run->trace);
    return run_reply(run);
}

spl_bytes spl_query(spl_run *run, const char *name, const char *argument) {
    if (!run || !run_enter(run, run->phase == PHASE_FINISHED ? PHASE_FINISHED : PHASE_STARTED)) {
        return (spl_bytes){NULL, 0};
    }
    const Query *query = run->command->queries;
    while (query && query->info.name && strcmp(query->info.name, name) != 0) query++;
    buffer_reset(&run->reply);
    if (query && query->info.name) {
        query->answer(run, run->state, argument ? argument : "", &(Json){.out = &run->reply});
    } else {
        error_set(&run->error, SPL_ERROR_USAGE, "%s has no query '%.60s'", run->command->info.name,
                  name);
    }
    run->error_passes = run_failed(run);
    return run_reply(run);
}

spl_checkpoint *spl_save(spl_run *run) {
    if (!run_enter(run, PHASE_STARTED)) return NULL;
    spl_checkpoint *checkpoint = HEAP_NEW(&run->kept, spl_checkpoint, 1);
    HeapImage *image = checkpoint ? heap_save(&run->heap, &run->kept) : NULL;
    if (!image) {
        heap_free(&run->kept, checkpoint);
        run->error_passes = true;
        return NULL;
    }
    *checkpoint = (spl_checkpoint){run->checkpoints, run->course, image};
    run->checkpoints = checkpoint;
    return checkpoint;
}

bool spl_restore(spl_run *run, const spl_checkpoint *checkpoint) {
    if (!run_enter(run, PHASE_STARTED) || !checkpoint) return false;
    heap_restore(&run->heap, checkpoint->image);
    run->course = checkpoint->course;
    buffer_reset(&run->trace);
    return true;
}

size_t spl_checkpoint_size(const spl_checkpoint *checkpoint) {
    return checkpoint ? sizeof *checkpoint + heap_image_size(checkpoint->image) : 0;
}

void spl_forget(spl_run *run, spl_checkpoint *checkpoint) {
    if (!run) return;
    spl_checkpoint **link = &run->checkpoints;
    while (*link && *link != checkpoint) link = &(*link)->next;
    if (!*link) return;
    *link = checkpoint->next;
    heap_forget(checkpoint->image, &run->kept);
    heap_free(&run->kept, checkpoint);
}
