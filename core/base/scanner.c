#include "base/scanner.h"

enum { LONGEST_QUOTED_WORD = 24 };

bool scan_char(Scanner *scanner, char wanted) {
    if (scan_peek(scanner) != wanted) return false;
    scanner->at++;
    return true;
}

bool scan_word(Scanner *scanner, const char *word) {
    scan_peek(scanner);
    const char *text = scanner->source->text;
    size_t at = scanner->at;
    for (; *word; word++, at++) {
        if (at == scanner->end || to_upper(text[at]) != to_upper(*word)) return false;
    }
    if (at < scanner->end && is_letter(text[at])) return false;
    scanner->at = at;
    return true;
}

bool scan_to_item(Scanner *scanner) {
    static const char bullet[] = "\u2022";
    while (!scan_at_end(scanner)) {
        const char *text = scanner->source->text + scanner->at;
        size_t digits = strspn(text, "0123456789");
        size_t length = *text == ';' || (is_one_of(*text, "-*") && is_blank(text[1]));
        if (digits > 0 && is_one_of(text[digits], ".)")) length = digits + 1;
        if (strncmp(text, bullet, strlen(bullet)) == 0) length = strlen(bullet);
        if (*text == '#') length = source_line_end(scanner->source, scanner->at) - scanner->at;
        if (length == 0) return true;
        scanner->at = length < scanner->end - scanner->at ? scanner->at + length : scanner->end;
    }
    return false;
}

bool scan_expected(Scanner *scanner, const char *what) {
    const Source *source = scanner->source;
    if (scan_at_end(scanner)) {
        size_t last = scanner->end;
        while (last > 0 && is_blank(source->text[last - 1])) last--;
        return source_fail(source, last, "expected %s, but the text ends here", what);
    }
    const char *found = source->text + scanner->at;
    int length = 0;
    while (length < LONGEST_QUOTED_WORD && is_letter(found[length])) length++;
    if (length > 1) {
        return source_fail(source, scanner->at, "expected %s, found '%.*s'", what, length, found);
    }
    return source_fail(source, scanner->at, "expected %s, found %s", what,
                       source_quote(source, scanner->at).text);
}

bool scan_require(Scanner *scanner, char wanted, const char *what) {
    return scan_char(scanner, wanted) || scan_expected(scanner, what);
}

bool scan_int32(Scanner *scanner, const char *what, int32_t *value) {
    bool negative = scan_peek(scanner) == '-';
    const char *text = scanner->source->text;
    size_t at = scanner->at + negative;
    if (at >= scanner->end || !is_digit(text[at])) return scan_expected(scanner, what);
    int64_t magnitude = 0;
    for (; at < scanner->end && is_digit(text[at]); at++) {
        magnitude = magnitude * 10 + (text[at] - '0');
        if (magnitude > (int64_t)INT32_MAX + negative) {
            return source_fail(scanner->source, scanner->at, "this number does not fit in 32 bits");
        }
    }
    scanner->at = at;
    *value = (int32_t)(negative ? -magnitude : magnitude);
    return true;
}

void scan_drop_closing_fence(Scanner *scanner) {
    const char *text = scanner->source->text;
    size_t end = scanner->end;
    while (end > scanner->at && is_blank(text[end - 1])) end--;
    size_t fence = end;
    while (fence > scanner->at && (text[fence - 1] == '`' || text[fence - 1] == '~')) fence--;
    if (end - fence >= 3) scanner->end = fence;
}

size_t source_find_fence(const Source *source, size_t at) {
    for (; at < source->size; at = source_line_end(source, at) + 1) {
        if (is_fence(source->text + at + strspn(source->text + at, " \t"))) return at;
    }
    return source->size;
}

Scanner scan_fenced(const Source *source) {
    size_t inside = source_line_end(source, source_find_fence(source, 0));
    size_t closing = source_find_fence(source, inside);
    size_t another = source_find_fence(source, source_line_end(source, closing));
    if (closing < source->size && another == source->size)
        return (Scanner){source, inside, closing};
    Scanner whole = scan_source(source);
    scan_drop_closing_fence(&whole);
    return whole;
}

/* Loose on purpose: an edit with a slip in it is reported, not taken for a title. */
static bool may_be_edit(Scanner line, const char *const *words, size_t word_count) {
    const char *text = line.source->text;
    bool has_word = false;
    for (size_t i = 0; i < word_count && !has_word; i++) has_word = scan_word(&line, words[i]);
    if (has_word && scan_at_end(&line)) return true;
    for (size_t at = line.at; at < line.end; at++) {
        if (is_digit(text[at]) && (has_word || text[at + 1] == ',')) return true;
        if (text[at] == ',' && is_digit(text[at + 1])) return true;
    }
    return false;
}

Scanner scan_edit_list(const Source *source, const char *const *words, size_t word_count) {
    Scanner list = scan_fenced(source);
    for (Scanner rest = list; scan_to_item(&rest);) {
        size_t end = source_line_end(source, rest.at);
        Scanner line = {source, rest.at, end < rest.end ? end : rest.end};
        if (may_be_edit(line, words, word_count)) return rest;
        rest.at = line.end;
    }
    return list;
}
