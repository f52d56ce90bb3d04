/* Text that was copied from a web page as a list or a quotation: after any title, each line has a
 * marker or is indented under one. Anything less regular is left for the readers. */
#include "base/buffer.h"
#include "base/scanner.h"

#include <stdio.h>

enum { MOST_TITLE_LINES = 2 };

static const char *skip_spaces(const char *text) { return text + strspn(text, " \t"); }
static bool ends_line(const char *text) { return *text == '\n' || *text == '\0'; }

/* The bytes of the marker of the nth item, with its indent and one space; or 0. */
static size_t marker_length(const char *line, unsigned nth) {
    static const char bullet[] = "\u2022";
    const char *at = skip_spaces(line);
    if (is_digit(*at)) {
        char number[16];
        size_t digits = (size_t)snprintf(number, sizeof number, "%u", nth);
        if (strncmp(at, number, digits) != 0 || !is_one_of(at[digits], ".)")) return 0;
        at += digits + 1;
    } else if (strncmp(at, bullet, strlen(bullet)) == 0) {
        at += strlen(bullet);
    } else if (!is_one_of(*at++, "-*>")) {
        return 0;
    }
    if (ends_line(at)) return (size_t)(at - line);
    return is_one_of(*at, " \t") ? (size_t)(at + 1 - line) : 0;
}

/* Code and rows of a maze are no title. */
static bool may_be_title(const char *line) {
    return is_letter(*skip_spaces(line + strspn(line, "#"))) &&
           !is_one_of(line[strcspn(line, "=([{\n")], "=([{");
}

/* Where the first marked line begins, or the size of the text. */
static size_t find_list(const Source *source) {
    int titles = 0;
    for (size_t at = 0; at < source->size; at = source_line_end(source, at) + 1) {
        const char *line = source->text + at;
        size_t length = marker_length(line, 1);
        /* "- /" is a Salta position, and "1) a 2) b" a list within one line. */
        if (length > 0 && !ends_line(line + length) && line[length] != '/') {
            bool numbered = is_digit(*skip_spaces(line));
            const char *second =
                numbered ? strstr(line, line[length - 2] == '.' ? " 2. " : " 2) ") : NULL;
            return second && second < source->text + source_line_end(source, at) ? source->size
                                                                                 : at;
        }
        if (ends_line(skip_spaces(line)) || is_fence(line)) continue;
        if (!may_be_title(line) || ++titles > MOST_TITLE_LINES) break;
    }
    return source->size;
}

/* Returns whether all from `from` on is a list. Writes it without markers, if there is an `out`. */
static bool unmark(const Source *source, size_t from, Buffer *out) {
    char kind = *skip_spaces(source->text + from);
    size_t indent = 0;
    unsigned nth = 1;
    for (size_t at = from, end = 0; at < source->size; at = end + 1) {
        const char *line = source->text + at;
        const char *ink = skip_spaces(line);
        end = source_line_end(source, at);
        size_t cut =
            *ink == kind || (is_digit(*ink) && is_digit(kind)) ? marker_length(line, nth) : 0;
        if (cut > 0) {
            nth++;
            indent = (unsigned char)kind < 0x80 ? cut : cut - 2;
        } else if (strspn(line, " ") >= indent) {
            cut = indent;
        } else if (!ends_line(ink) && !is_fence(line)) {
            return false;
        }
        if (out) buffer_append(out, line + cut, end - at - cut + (end < source->size));
    }
    return true;
}

bool source_tidy(Source *source, Heap *heap) {
    if (!source_tidy_characters(source, heap)) return false;
    size_t from = find_list(source);
    if (from == source->size || memchr(source->text, '\0', source->size) ||
        !unmark(source, from, NULL))
        return true;
    Buffer bare = {.heap = heap};
    buffer_append(&bare, source->text, from);
    unmark(source, from, &bare);
    if (error_failed(heap->memory->error)) return false;
    source->marked = source->text;
    source->text = buffer_bytes(&bare).data;
    source->size = bare.size;
    return true;
}
