#include "cli/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool complain_of_errno(const char *path, const char *doing) {
    return complain("%s: cannot %s it: %s", path, doing, strerror(errno));
}

char *file_read(const char *path, size_t *size) {
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *stream = is_stdin ? stdin : fopen(path, "rb");
    if (!stream) {
        complain_of_errno(path, "read");
        return NULL;
    }
    /* One byte past the limit is enough for the core to refuse the file. */
    const size_t most = (size_t)SPL_MAX_INPUT_BYTES + 1;
    char *data = NULL;
    *size = 0;
    for (size_t capacity = 0; *size == capacity && capacity < most;) {
        capacity = 4 * capacity + 4096 < most ? 4 * capacity + 4096 : most;
        data = resize_or_exit(data, capacity + 1);
        *size += fread(data + *size, 1, capacity - *size, stream);
        data[*size] = '\0';
    }
    if (ferror(stream)) {
        complain_of_errno(path, "read");
        free(data);
        data = NULL;
    }
    if (!is_stdin) fclose(stream);
    return data;
}

static bool is_device(const char *path) {
    struct stat status;
    return strcmp(path, "-") == 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

bool draft_open(Draft *draft, const char *path) {
    /* Writing through a symbolic link leaves the link in place. */
    char *target = is_device(path) ? NULL : realpath(path, NULL);
    *draft = (Draft){.path = target ? target : format_or_exit("%s", path)};
    if (path_is_folder(path)) {
        errno = EISDIR;
    } else if (is_device(path)) {
        draft->stream = strcmp(path, "-") == 0 ? stdout : fopen(path, "wb");
    } else {
        draft->temporary = format_or_exit("%s.%ld.part", draft->path, (long)getpid());
        draft->stream = fopen(draft->temporary, "wb");
    }
    if (!draft->stream) {
        complain_of_errno(path, "write");
        draft_discard(draft);
        return false;
    }
    struct stat old;
    if (draft->temporary && stat(path, &old) == 0) fchmod(fileno(draft->stream), old.st_mode);
    return true;
}

void draft_discard(Draft *draft) {
    if (draft->stream && draft->stream != stdout) fclose(draft->stream);
    if (draft->temporary) unlink(draft->temporary);
    free(draft->temporary);
    free(draft->path);
    *draft = (Draft){.stream = NULL};
}

bool draft_commit(Draft *draft) {
    bool written = fflush(draft->stream) == 0 && !ferror(draft->stream);
    if (written && draft->temporary) {
        written = fsync(fileno(draft->stream)) == 0 && rename(draft->temporary, draft->path) == 0;
    }
    if (!written) complain_of_errno(draft->path, "write");
    draft_discard(draft);
    return written;
}

bool file_write(const char *path, spl_bytes contents) {
    Draft draft;
    if (!draft_open(&draft, path)) return false;
    fwrite(contents.data, 1, contents.size, draft.stream);
    return draft_commit(&draft);
}

bool file_check_writable(const char *path) {
    if (is_device(path)) return true;
    Draft draft;
    if (!draft_open(&draft, path)) return false;
    draft_discard(&draft);
    return true;
}

bool path_exists(const char *path) { return access(path, F_OK) == 0; }

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool folder_make(const char *path) {
    /* In this order, so that it does no harm if another process makes it first. */
    if (mkdir(path, 0777) == 0) return true;
    int cause = errno;
    if (path_is_folder(path)) return true;
    errno = cause;
    return complain_of_errno(path, "create");
}

bool folder_list(const char *path, const char *extension, PathList *list) {
    *list = (PathList){.paths = NULL};
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0) return complain_of_errno(path, "read");
    list->paths = resize_or_exit(NULL, (size_t)count * sizeof(char *));
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const char *dot = strrchr(name, '.');
        if (name[0] != '.' && dot && strcasecmp(dot, extension) == 0) {
            list->paths[list->count++] = format_or_exit("%s/%s", path, name);
        }
        free(entries[i]);
    }
    free(entries);
    return true;
}

void path_list_free(PathList *list) {
    for (size_t i = 0; i < list->count; i++) free(list->paths[i]);
    free(list->paths);
}
