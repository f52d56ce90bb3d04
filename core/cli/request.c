#include "cli/request.h"

#include "cli/files.h"

#include <stdlib.h>
#include <string.h>

static void add(Request *request, Argument argument) {
    request->arguments = resize_or_exit(request->arguments, (request->count + 1) * sizeof argument);
    request->arguments[request->count++] = argument;
}

void request_add_option(Request *request, const char *name, const char *value) {
    add(request, (Argument){.name = format_or_exit("%s", name),
                            .data = format_or_exit("%s", value),
                            .size = strlen(value)});
}

void request_add_input(Request *request, const char *name, const char *label, char *data,
                       size_t size) {
    add(request,
        (Argument){format_or_exit("%s", name), format_or_exit("%s", label), data, size, false});
}

static bool add_file(Request *request, const char *name, const char *path) {
    bool from_stdin = strcmp(path, "-") == 0;
    if (from_stdin && feof(stdin)) return complain("only one input can come from standard input");
    size_t size = 0;
    char *data = file_read(path, &size);
    if (data) request_add_input(request, name, from_stdin ? "stdin" : path, data, size);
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

void request_mark_second(Request *request) { request->arguments[request->count - 1].second = true; }

static bool second_has(const Request *request, const char *name) {
    for (size_t i = 0; i < request->count; i++) {
        const Argument *given = &request->arguments[i];
        if (given->second && (!name || strcmp(given->name, name) == 0)) return true;
    }
    return false;
}

bool request_compares(const Request *request) { return second_has(request, NULL); }

Request request_second(const Request *request) {
    Request second = {.command = request->command};
    for (size_t i = 0; i < request->count; i++) {
        const Argument *given = &request->arguments[i];
        if (!given->second && second_has(request, given->name)) continue;
        if (given->label) {
            char *data =
                memcpy(resize_or_exit(NULL, given->size + 1), given->data, given->size + 1);
            request_add_input(&second, given->name, given->label, data, given->size);
        } else {
            request_add_option(&second, given->name, given->data);
        }
    }
    return second;
}

spl_run *request_start(const Request *request, const spl_config *config) {
    spl_run *run = spl_create(request->command->name, config);
    for (size_t i = 0; i < request->count; i++) {
        const Argument *given = &request->arguments[i];
        if (given->second) continue;
        if (given->label) spl_add_input(run, given->name, given->label, given->data, given->size);
        else spl_set_option(run, given->name, given->data);
    }
    spl_start(run);
    return run;
}
