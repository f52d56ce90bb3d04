#include "cli/request.h"

#include "cli/files.h"

#include <stdlib.h>
#include <string.h>

static void add(Request *request, Argument argument) {
    request->arguments = resize_or_exit(request->arguments, (request->count + 1) * sizeof argument);
    request->arguments[request->count++] = argument;
}

void request_add_option(Request *request, const char *name, const char *value) {
    add(request,
        (Argument){format_or_exit("%s", name), NULL, format_or_exit("%s", value), strlen(value)});
}

void request_add_input(Request *request, const char *name, const char *label, char *data,
                       size_t size) {
    add(request, (Argument){format_or_exit("%s", name), format_or_exit("%s", label), data, size});
}

static bool add_file(Request *request, const char *name, const char *path) {
    size_t size = 0;
    char *data = file_read(path, &size);
    if (data) request_add_input(request, name, strcmp(path, "-") == 0 ? "stdin" : path, data, size);
    return data != NULL;
}

bool request_add_path(Request *request, const spl_file_info *input, const char *path) {
    if (!input->many || !path_is_folder(path)) return add_file(request, input->name, path);
    PathList files;
    bool read = folder_list(path, input->extension, &files);
    if (read && files.count == 0 && !input->optional) {
        read = complain("%s: there is no %s file in this folder", path, input->extension);
    }
    for (size_t i = 0; read && i < files.count; i++) {
        read = add_file(request, input->name, files.paths[i]);
    }
    path_list_free(&files);
    return read;
}

void request_free(Request *request) {
    for (size_t i = 0; i < request->count; i++) {
        free(request->arguments[i].name);
        free(request->arguments[i].label);
        free(request->arguments[i].data);
    }
    free(request->arguments);
}

spl_run *request_start(const Request *request, const spl_config *config) {
    spl_run *run = spl_create(request->command->name, config);
    for (size_t i = 0; i < request->count; i++) {
        const Argument *given = &request->arguments[i];
        if (given->label) spl_add_input(run, given->name, given->label, given->data, given->size);
        else spl_set_option(run, given->name, given->data);
    }
    spl_start(run);
    return run;
}
