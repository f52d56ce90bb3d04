/* Each of these complains of its own failures. */
#ifndef SPELUNK_CLI_FILES_H
#define SPELUNK_CLI_FILES_H

#include "cli/cli.h"

/* The contents and a NUL, to be freed; or NULL. "-" is standard input. */
char *file_read(const char *path, size_t *size);

/* A file that takes the place of `path` only when it is complete. "-" is standard output. */
typedef struct {
    FILE *stream;
    char *path;
    char *temporary; /* NULL for a device or a pipe, which is written directly */
} Draft;

bool draft_open(Draft *draft, const char *path);
bool draft_commit(Draft *draft);
void draft_discard(Draft *draft);

bool file_write(const char *path, spl_bytes contents);
/* To find out before a long search, and not after it. */
bool file_check_writable(const char *path);

typedef struct {
    char **paths;
    size_t count;
} PathList;

bool path_exists(const char *path);
bool path_is_folder(const char *path);
const char *path_file_name(const char *path);
/* Makes the folder unless it is there. */
bool folder_make(const char *path);
/* The files with this extension, in any case, sorted. */
bool folder_list(const char *path, const char *extension, PathList *list);
void path_list_free(PathList *list);

#endif
