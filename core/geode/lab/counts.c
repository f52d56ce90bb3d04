#include "geode/lab/counts.h"

#include "base/random.h"
#include "base/scanner.h"

#include <string.h>

typedef struct {
    const Blueprints *blueprints;
    int32_t *counts;
    size_t next; /* the blueprint after the one that was last given a count */
    bool by_number;
    uint32_t *places; /* a hash table: one more than each blueprint's index, by its number */
    size_t place_count;
} Reader;

static bool starts_value(char letter) { return is_digit(letter) || letter == '?'; }

/* Moves to the next number or '?'. */
static bool find_value(Scanner *line) {
    while (!scan_at_end(line) && !starts_value(scan_peek(line))) line->at++;
    return !scan_at_end(line);
}

static bool read_value(Scanner *line, int32_t *value) {
    const char *text = line->source->text;
    size_t at = line->at;
    *value = NO_COUNT;
    if (scan_char(line, '?')) return true;
    if (!scan_int32(line, "a count", value)) return false;
    bool negative = at > 0 && text[at - 1] == '-' && (at == 1 || !is_digit(text[at - 2]));
    if (negative || (text[line->at] == '.' && is_digit(text[line->at + 1]))) {
        return source_fail(line->source, at, "a count must be a whole number, 0 or more");
    }
    return true;
}

static size_t count_values(Scanner line) {
    size_t count = 0;
    for (; find_value(&line); count++) {
        do line.at++;
        while (is_digit(line.source->text[line.at]));
    }
    return count;
}

static bool names_blueprint(Scanner line) {
    return scan_word(&line, "blueprint") || scan_word(&line, "bp") || scan_word(&line, "id");
}

/* "Part 1: 33" is no blueprint's count. */
static bool is_total(Scanner line) {
    return scan_word(&line, "part") || scan_word(&line, "total") || scan_word(&line, "sum") ||
           scan_word(&line, "answer");
}

/* Passes "Geodes:" or "my counts:" if only values follow it. */
static bool scan_label(Scanner *line) {
    static const char *const words[] = {"my", "best", "max", "geodes", "geode", "counts", "count"};
    size_t start = line->at;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) scan_word(line, words[i]);
    if (line->at == start || !scan_char(line, ':')) return false;
    const char *text = line->source->text + line->at;
    return line->at + strspn(text, "0123456789?,;[] \t") >= line->end;
}

/* The line from its first letter or value on, less a label or the number of a list. */
static Scanner line_at(const Source *source, size_t at) {
    Scanner line = {source, at, source_line_end(source, at)};
    while (!scan_at_end(&line) && !is_letter(scan_peek(&line)) && !starts_value(scan_peek(&line))) {
        line.at++;
    }
    Scanner rest = line;
    if (is_total(rest)) return (Scanner){source, line.end, line.end};
    if (scan_label(&rest)) return rest;
    rest = line;
    while (is_digit(source->text[rest.at])) rest.at++;
    return (scan_char(&rest, '.') || scan_char(&rest, ')')) && names_blueprint(rest) ? rest : line;
}

/* A title, a header or a code fence: it has no values, or starts with a word that is not ours. */
static bool is_remark(Scanner line) {
    return count_values(line) == 0 || (is_letter(scan_peek(&line)) && !names_blueprint(line));
}

/* Counts go by number if any line says so with a word or a sign, or if there are several lines
 * and each has just two values. */
static bool goes_by_number(const Source *source) {
    size_t lines = 0;
    size_t pairs = 0;
    for (size_t at = 0; at < source->size; at = source_line_end(source, at) + 1) {
        Scanner line = line_at(source, at);
        if (lines == 0 ? is_remark(line) : count_values(line) == 0) continue;
        size_t length = line.end - line.at;
        const char *text = source->text + line.at;
        if (names_blueprint(line) || memchr(text, ':', length) || memchr(text, '=', length) ||
            memchr(text, '>', length)) {
            return true;
        }
        lines++;
        pairs += count_values(line) == 2;
    }
    return lines > 1 && pairs == lines;
}

static bool read_listed(Reader *reader, Scanner *line) {
    if (reader->next == reader->blueprints->count) {
        return source_fail(line->source, line->at,
                           "there are more counts than blueprints, of which there are %zu",
                           reader->blueprints->count);
    }
    return read_value(line, &reader->counts[reader->next++]);
}

/* Where the blueprint with this number is in `places`, or would go. */
static uint32_t *place_of(const Reader *reader, uint32_t id) {
    for (uint64_t slot = random_mix(id);; slot++) {
        uint32_t *place = &reader->places[slot % reader->place_count];
        if (*place == 0 || reader->blueprints->items[*place - 1].id == id) return place;
    }
}

static bool read_numbered(Reader *reader, Scanner *line) {
    size_t at = line->at;
    int32_t id = 0;
    if (!scan_int32(line, "a blueprint's number", &id)) return false;
    reader->next = *place_of(reader, (uint32_t)id);
    if (reader->next == 0) return source_fail(line->source, at, "there is no blueprint %d", id);
    int32_t *count = &reader->counts[reader->next - 1];
    if (*count != NO_COUNT) {
        return source_fail(line->source, at, "blueprint %d already has a count", id);
    }
    if (find_value(line)) return read_value(line, count);
    return source_fail(line->source, at, "blueprint %d has no count; write '%d: COUNT'", id, id);
}

static bool read_line(Reader *reader, Scanner line) {
    if (is_letter(scan_peek(&line)) && !names_blueprint(line)) {
        return scan_expected(&line, "a count, or 'Blueprint'");
    }
    size_t values = count_values(line);
    if (reader->by_number && values > 2 && (values % 2 == 1 || names_blueprint(line))) {
        return source_fail(
            line.source, line.at,
            "this line has %zu numbers; give just a blueprint's number and its count", values);
    }
    while (find_value(&line)) {
        if (!(reader->by_number ? read_numbered : read_listed)(reader, &line)) return false;
    }
    return true;
}

bool geode_read_counts(const Source *source, const Blueprints *blueprints, Heap *heap,
                       int32_t *counts) {
    const char *escape = memchr(source->text, '\033', source->size);
    if (escape) {
        return source_fail(source, (size_t)(escape - source->text),
                           "this is a terminal's colour code; print the counts plainly");
    }
    Reader reader = {
        blueprints, counts, 0, goes_by_number(source), NULL, 2 * blueprints->count + 1};
    reader.places = HEAP_NEW(heap, uint32_t, reader.place_count);
    if (!reader.places) return false;
    for (uint32_t i = 0; i < blueprints->count; i++) {
        counts[i] = NO_COUNT;
        uint32_t *place = place_of(&reader, blueprints->items[i].id);
        if (*place == 0) *place = i + 1;
    }
    for (size_t at = 0; at < source->size; at = source_line_end(source, at) + 1) {
        Scanner line = line_at(source, at);
        if (scan_at_end(&line) || is_fence(source->text + at) ||
            (reader.next == 0 && is_remark(line)))
            continue;
        if (!read_line(&reader, line)) return false;
    }
    return reader.next > 0 ||
           source_fail(source, 0,
                       "no count found: give yours in order, as in '9 12', or as '1: 9'");
}
