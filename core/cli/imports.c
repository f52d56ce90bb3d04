#include "cli/imports.h"

#include "cli/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_source(const Argument *argument) {
    return argument->label &&
           (strcmp(argument->name, "script") == 0 || strcmp(argument->name, "modules") == 0);
}

static bool add_sibling(Request *request, const char *importer, const char *name, int size) {
    int folder = (int)(path_file_name(importer) - importer);
    char *path = format_or_exit("%.*s%.*s.py", folder, importer, size, name);
    bool wanted = size > 0 && path_exists(path) && strcmp(path + folder, "__builtins__.py") != 0;
    for (size_t i = 0; wanted && i < request->count; i++) {
        const Argument *given = &request->arguments[i];
        wanted = !is_source(given) || strcmp(path_file_name(given->label), path + folder) != 0;
    }
    bool read = !wanted || request_add_path(request, &(spl_file_info){.name = "modules"}, path);
    free(path);
    return read;
}

/* Moves past the next word, and returns its size. */
static int take_word(const char **text) {
    while (**text == ' ' || **text == '\t') ++*text;
    int size = 0;
    while (isalnum((unsigned char)(*text)[size]) || (*text)[size] == '_' || (*text)[size] & 0x80)
        size++;
    *text += size;
    return size;
}

static bool add_from_line(Request *request, const char *importer, const char *line) {
    int size = take_word(&line);
    bool imports =
        size == (int)strlen("import") && strncmp(line - size, "import", (size_t)size) == 0;
    if (!imports &&
        (size != (int)strlen("from") || strncmp(line - size, "from", (size_t)size) != 0))
        return true;
    do {
        size = take_word(&line);
        if (!add_sibling(request, importer, line - size, size)) return false;
        line += strcspn(line, ",#\r\n");
    } while (imports && *line++ == ',');
    return true;
}

/* Without a byte-order mark, and with UTF-16's zeros left out. */
static char *plain_text(const Argument *file) {
    char *text = resize_or_exit(NULL, file->size + 1);
    size_t size = 0;
    for (size_t at = strspn(file->data, "\xEF\xBB\xBF\xFE\xFF"); at < file->size; at++) {
        if (file->data[at]) text[size++] = file->data[at];
    }
    text[size] = '\0';
    return text;
}

bool imports_add(Request *request) {
    bool read = true;
    for (size_t i = 0; read && i < request->count; i++) {
        Argument file = request->arguments[i];
        if (!is_source(&file)) continue;
        char *text = plain_text(&file);
        for (const char *line = text; read && *line; line += strspn(line, "\r\n")) {
            read = add_from_line(request, file.label, line);
            line += strcspn(line, "\r\n");
        }
        free(text);
    }
    return read;
}
