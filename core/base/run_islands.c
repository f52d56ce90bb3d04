/* What islands tell each other: how they stand, then the command's own best. */
#include "base/run.h"

#include <string.h>

static IslandNews own_news(const spl_run *run) {
    return (IslandNews){run->course.work, run->memory.config.island, run->course.stop};
}

static bool enter_islands(spl_run *run) {
    if (!run_enter(run, PHASE_STARTED)) return false;
    return run->pacing.islands > 1 ||
           error_set(&run->error, SPL_ERROR_USAGE, "this search has only one island");
}

spl_bytes spl_export_best(spl_run *run) {
    if (!enter_islands(run)) return (spl_bytes){NULL, 0};
    IslandNews news = own_news(run);
    buffer_reset(&run->reply);
    buffer_append(&run->reply, &news, sizeof news);
    run->command->export_best(run, run->state, &run->reply);
    return run_reply(run);
}

bool spl_import_best(spl_run *run, const void *data, size_t size) {
    if (!enter_islands(run)) return false;
    IslandNews news = {.island = SPL_MAX_ISLANDS};
    if (size >= sizeof news) memcpy(&news, data, sizeof news);
    if (news.island >= run->pacing.islands || news.stop > SPL_STOPPED_MEMORY) {
        return run_refuse_import(run);
    }
    if (news.island == run->memory.config.island) return true;
    run->peers[news.island] = news;
    spl_bytes best = {(const char *)data + sizeof news, size - sizeof news};
    run->command->import_best(run, run->state, best);
    return !run_failed(run);
}

IslandNews run_overall(const spl_run *run) {
    IslandNews overall = own_news(run);
    for (uint32_t island = 0; island < run->pacing.islands; island++) {
        if (island == overall.island) continue;
        IslandNews peer = run->peers[island];
        overall.work += peer.work;
        if (peer.stop == SPL_RUNNING) peer.stop = SPL_STOPPED_CANCELLED;
        if (peer.stop > overall.stop) overall.stop = peer.stop;
    }
    return overall;
}

bool run_refuse_import(spl_run *run) {
    return error_set(&run->error, SPL_ERROR_USAGE, "this is not an export of the same search");
}
