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
