/* Runs a target on every file of some folders, with no fuzzer: replay NAME FOLDER... */
#include "cli/files.h"
#include "targets.h"

#include <dirent.h>
#include <stdlib.h>

/* Returns how many files there were. */
static size_t replay_folder(const Target *target, const char *path) {
    size_t count = 0;
    DIR *folder = opendir(path);
    for (struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
        if (entry->d_name[0] == '.') continue;
        char *name = format_or_exit("%s/%s", path, entry->d_name);
        size_t size = 0;
        char *data = file_read(name, &size);
        if (!data) exit(EXIT_FAILURE);
        target_run(target, (spl_bytes){data, size});
        free(data);
        free(name);
        count++;
    }
    if (folder) closedir(folder);
    return count;
}

int main(int count, char **arguments) {
    const Target *target = target_named(count > 1 ? arguments[1] : "");
    size_t replayed = 0;
    for (int i = 2; i < count; i++) replayed += replay_folder(target, arguments[i]);
    printf("%s: %zu inputs\n", target->name, replayed);
    return replayed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
