#include "cli/store.h"

#include "cli/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HIDDEN "%s/.batch"

bool store_open(Store *store, const char *folder) {
    *store = (Store){.folder = folder, .lock_file = -1};
    pthread_mutex_init(&store->mutex, NULL);
    char *hidden = format_or_exit(HIDDEN, folder);
    char *lock = format_or_exit(HIDDEN "/lock", folder);
    if (folder_make(folder) && folder_make(hidden)) {
        store->lock_file = open(lock, O_RDWR | O_CREAT, 0666);
        if (store->lock_file < 0) complain("%s: cannot write it: %s", lock, strerror(errno));
    }
    free(hidden);
    free(lock);
    return store->lock_file >= 0 && named_files_list(folder, ".sol", &store->found);
}

void store_close(Store *store) {
    if (store->lock_file >= 0) close(store->lock_file);
    named_files_free(&store->found);
    pthread_mutex_destroy(&store->mutex);
}

/* The system drops this lock when its process dies, so a killed run leaves none behind. Call
 * unlock() whatever it returns. */
static bool lock(Store *store) {
    pthread_mutex_lock(&store->mutex);
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(store->lock_file, F_SETLKW, &whole) != 0) {
        if (errno != EINTR) return false;
    }
    return true;
}

static void unlock(Store *store) {
    struct flock whole = {.l_type = F_UNLCK, .l_whence = SEEK_SET};
    fcntl(store->lock_file, F_SETLK, &whole);
    pthread_mutex_unlock(&store->mutex);
}

/* Only under the lock. All writes share one draft, so kills cannot litter the folder. */
static bool write_whole(const Store *store, const char *path, spl_bytes contents) {
    char *draft = format_or_exit(HIDDEN "/draft", store->folder);
    FILE *stream = fopen(draft, "wb");
    bool written = stream && fwrite(contents.data, 1, contents.size, stream) == contents.size &&
                   fflush(stream) == 0 && fsync(fileno(stream)) == 0 && rename(draft, path) == 0;
    int cause = errno;
    if (stream) fclose(stream);
    free(draft);
    errno = cause;
    return written;
}

static char *path_of(const Store *store, const char *name) {
    const char *found = named_files_find(&store->found, name);
    return found ? format_or_exit("%s", found) : format_or_exit("%s/%s.sol", store->folder, name);
}

Verdict store_look(const Store *store, const char *name, const LoadedTask *task) {
    char *path = path_of(store, name);
    Verdict verdict = {.judged = true};
    if (path_exists(path)) verdict = task_judge_file(task, path, NULL);
    free(path);
    return verdict;
}

/* It may be invalid only because --buy was forgotten, so it is worth keeping. */
static bool set_aside(const Store *store, const char *name, const char *path) {
    size_t size = 0;
    char *text = file_read(path, &size);
    char *aside = format_or_exit(HIDDEN "/%s.invalid", store->folder, name);
    bool kept = text && write_whole(store, aside, (spl_bytes){text, size});
    free(aside);
    free(text);
    return kept;
}

static Offering offer_locked(const Store *store, const char *name, const LoadedTask *task,
                             spl_bytes solution, uint32_t steps) {
    Verdict stored = store_look(store, name, task);
    if (!stored.judged) return (Offering){.fault = stored.reason};
    Offering offering = {.stored_steps = stored.steps};
    if (stored.steps == 0 || steps < stored.steps) {
        char *path = path_of(store, name);
        offering.replaced =
            (!stored.reason || set_aside(store, name, path)) && write_whole(store, path, solution);
        if (!offering.replaced) {
            offering.fault = format_or_exit("%s: cannot write it: %s", path, strerror(errno));
        }
        free(path);
    }
    free(stored.reason);
    return offering;
}

Offering store_offer(Store *store, const char *name, const LoadedTask *task, spl_bytes solution,
                     uint32_t steps) {
    Offering offering = {.fault = NULL};
    if (lock(store)) offering = offer_locked(store, name, task, solution, steps);
    else offering.fault = format_or_exit("%s: cannot lock it: %s", store->folder, strerror(errno));
    unlock(store);
    return offering;
}

static char *note_path(const Store *store, const char *name, uint64_t fingerprint) {
    return format_or_exit(HIDDEN "/%s.%016llx", store->folder, name,
                          (unsigned long long)fingerprint);
}

/* A lost note costs only a repeated solve, so a failure is let pass. */
void store_note(Store *store, const char *name, uint64_t fingerprint, uint32_t steps) {
    char *path = note_path(store, name, fingerprint);
    char *text = format_or_exit("%u\n", (unsigned)steps);
    if (lock(store)) write_whole(store, path, (spl_bytes){text, strlen(text)});
    unlock(store);
    free(text);
    free(path);
}

uint32_t store_recall(const Store *store, const char *name, uint64_t fingerprint) {
    char *path = note_path(store, name, fingerprint);
    size_t size = 0;
    char *text = path_exists(path) ? file_read(path, &size) : NULL;
    uint32_t steps = text ? (uint32_t)strtoul(text, NULL, 10) : 0;
    free(text);
    free(path);
    return steps;
}
