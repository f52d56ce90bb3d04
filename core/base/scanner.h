/* A cursor over a source. Nothing here depends on the locale. */
#ifndef SPELUNK_BASE_SCANNER_H
#define SPELUNK_BASE_SCANNER_H

#include "base/source.h"

#include <string.h>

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

static inline bool is_one_of(char letter, const char *letters) {
    return letter && strchr(letters, letter);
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

/* Passes semicolons, a list's bullets and # comments. Returns whether anything is left. */
bool scan_to_item(Scanner *scanner);

/* These record a fault, "expected `what`, found ...", if the thing is not there. */
bool scan_expected(Scanner *scanner, const char *what);
bool scan_require(Scanner *scanner, char wanted, const char *what);
bool scan_int32(Scanner *scanner, const char *what, int32_t *value);

static inline bool is_fence(const char *text) {
    return strncmp(text, "```", 3) == 0 || strncmp(text, "~~~", 3) == 0;
}
/* The start of the next line from `at` on that is a Markdown code fence, or the size of the text.
 */
size_t source_find_fence(const Source *source, size_t at);
/* What stands in the text's one fenced block or, if it has not just one, the whole text. */
Scanner scan_fenced(const Source *source);
/* A list whose items are one of `words` and a cell, as in "dig 3,4", less its title and fence. */
Scanner scan_edit_list(const Source *source, const char *const *words, size_t word_count);
/* Leaves out a Markdown code fence that closes the text. */
void scan_drop_closing_fence(Scanner *scanner);

#endif
