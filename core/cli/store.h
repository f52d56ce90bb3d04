/* A folder of best solutions that threads and processes can share. Its hidden folder, .batch, holds
 * the lock, the file being written, notes of finished solves, and invalid files that were replaced.
 */
#ifndef SPELUNK_CLI_STORE_H
#define SPELUNK_CLI_STORE_H

#include "cli/judge.h"
#include "cli/named_files.h"

#include <pthread.h>

typedef struct {
    const char *folder;
    NamedFiles found; /* the solutions that were there at the start */
    int lock_file;
    pthread_mutex_t mutex; /* a file lock keeps out only other processes */
} Store;

/* Makes the folder if need be. Complains of failures. */
bool store_open(Store *store, const char *folder);
void store_close(Store *store);

/* The verdict on the stored solution. With no such file it is judged, and has no steps. */
Verdict store_look(const Store *store, const char *name, const LoadedTask *task);

typedef struct {
    uint32_t stored_steps; /* of the file that was there; 0 if it was missing or invalid */
    bool replaced;
    char *fault; /* to be freed; NULL if all went well */
} Offering;

/* Stores a valid solution of `steps` steps, unless one as short is there by now. */
Offering store_offer(Store *store, const char *name, const LoadedTask *task, spl_bytes solution,
                     uint32_t steps);

/* A note that the solve with this fingerprint ran to its end. Recalling gives its steps, or 0. */
void store_note(Store *store, const char *name, uint64_t fingerprint, uint32_t steps);
uint32_t store_recall(const Store *store, const char *name, uint64_t fingerprint);

#endif
