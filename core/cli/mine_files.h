/* The files of a set of mines, which belong together by name, and the checker's word on them. */
#ifndef SPELUNK_CLI_MINE_FILES_H
#define SPELUNK_CLI_MINE_FILES_H

#include "cli/cli.h"

typedef struct {
    char *name; /* without folder or extension */
    char *path;
} NamedFile;

/* Sorted by name, whatever its case. */
typedef struct {
    NamedFile *files;
    size_t count;
} NamedFiles;

/* A folder's files with this extension, or one file; none for NULL. Complains of failures. */
bool named_files_list(const char *path, const char *extension, NamedFiles *list);
/* As above, but complains if there is no task, or if two have the same name. */
bool named_files_list_tasks(const char *path, NamedFiles *list);
/* The first path with this name, or NULL. */
const char *named_files_find(const NamedFiles *list, const char *name);
/* One file for one task needs no matching name, if both were given as files. */
void named_files_adopt(NamedFiles *list, const char *path, const NamedFiles *tasks,
                       const char *tasks_path);
void named_files_free(NamedFiles *list);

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
