/* The checker's word on a mine's files. */
#ifndef SPELUNK_CLI_JUDGE_H
#define SPELUNK_CLI_JUDGE_H

#include "cli/cli.h"

typedef struct {
    const char *path;
    char *text;
    size_t size;
    char *purchases; /* the letters alone, however the file spelt them */
} LoadedTask;

/* `buy_path` may be NULL. Returns NULL, or a fault to be freed. Unload the task either way. */
char *task_load(LoadedTask *task, const char *path, const char *buy_path);
void task_unload(LoadedTask *task);

typedef struct {
    uint32_t steps; /* 0 unless it is valid */
    bool judged;    /* false if it could not be read, or the checker could not run */
    char *reason;   /* to be freed; NULL if it is valid */
} Verdict;

/* As strict as the official checker. */
Verdict task_judge(const LoadedTask *task, const char *label, spl_bytes solution);
/* Also gives the file's contents, to be freed, unless `contents` is NULL. */
Verdict task_judge_file(const LoadedTask *task, const char *path, spl_bytes *contents);

#endif
