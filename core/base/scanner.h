/* A cursor over a source. Nothing here depends on the locale. */
#ifndef SPELUNK_BASE_SCANNER_H
#define SPELUNK_BASE_SCANNER_H

#include "base/source.h"

typedef struct {
    const Source *source;
    size_t at;
    size_t end;
} Scanner;

static inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
static inline bool is_blank(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}
static inline char to_upper(char letter) {
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}
static inline bool is_letter(char letter) {
    return to_upper(letter) >= 'A' && to_upper(letter) <= 'Z';
}

static inline Scanner scan_source(const Source *source) {
    return (Scanner){source, 0, source->size};
}

/* The next character that is not blank, which the cursor moves to; NUL at the end. */
static inline char scan_peek(Scanner *scanner) {
    const char *text = scanner->source->text;
    while (scanner->at < scanner->end && is_blank(text[scanner->at])) scanner->at++;
    if (scanner->at == scanner->end) return '\0';
    return text[scanner->at];
}

static inline bool scan_at_end(Scanner *scanner) {
    scan_peek(scanner);
    return scanner->at == scanner->end;
}

/* These skip blanks, and take the thing only if it is there. */
bool scan_char(Scanner *scanner, char wanted);
/* A whole word, in any case. */
bool scan_word(Scanner *scanner, const char *word);

/* These record a fault, "expected `what`, found ...", if the thing is not there. */
bool scan_expected(Scanner *scanner, const char *what);
bool scan_require(Scanner *scanner, char wanted, const char *what);
bool scan_int32(Scanner *scanner, const char *what, int32_t *value);

/* Leaves out a Markdown code fence that closes the text. */
void scan_drop_closing_fence(Scanner *scanner);

#endif
