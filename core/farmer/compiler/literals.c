/* Numbers and strings as they are written. */
#include "base/scanner.h"
#include "base/utf8.h"
#include "farmer/compiler/lexer.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_DIGITS = 400, LARGEST_EXPONENT = 9999 };

static int read_exponent(const char *text, uint32_t *at) {
    if (to_upper(text[*at]) != 'E') return 0;
    char sign = text[*at + 1];
    uint32_t first = *at + 1 + (sign == '-' || sign == '+');
    if (!is_digit(text[first])) return 0;
    int exponent = 0;
    for (*at = first; is_digit(text[*at]); (*at)++) {
        if (exponent < LARGEST_EXPONENT) exponent = exponent * 10 + (text[*at] - '0');
    }
    return sign == '-' ? -exponent : exponent;
}

/* strtod() gets the digits without their point, whose spelling would depend on the locale. */
void farmer_read_number(Lexer *lexer) {
    const char *text = lexer->source->text;
    char digits[MOST_DIGITS + 16];
    int count = 0;
    int whole = -1;
    for (; count < MOST_DIGITS; lexer->at++) {
        char letter = text[lexer->at];
        if (is_digit(letter)) digits[count++] = letter;
        else if (letter == '.' && whole < 0) whole = count;
        else if (letter != '_' || !is_digit(text[lexer->at + 1])) break;
    }
    int exponent = read_exponent(text, &lexer->at) - (whole < 0 ? 0 : count - whole);
    char after = text[lexer->at];
    if (is_letter(after) || is_digit(after) || after == '_' || after == '.') {
        source_fail(lexer->source, lexer->token.at, "this is not a decimal number");
    }
    (void)snprintf(digits + count, sizeof digits - (size_t)count, "e%d", exponent);
    lexer->token.kind = TOKEN_NUMBER;
    lexer->token.constant.value = value_from_number(strtod(digits, NULL));
}

/* Takes the letter after a backslash, if the two make an escape. */
static uint32_t read_escape(const char *text, size_t *at) {
    static const char letters[] = "nt\\'\"";
    const char *letter = text[*at] ? strchr(letters, text[*at]) : NULL;
    if (!letter) return '\\';
    (*at)++;
    return (uint32_t) "\n\t\\'\""[letter - letters];
}

void farmer_read_string(Lexer *lexer) {
    const Source *source = lexer->source;
    FarmerProgram *program = lexer->names->program;
    const char *opening = source->text + lexer->at;
    size_t quotes = opening[1] == *opening && opening[2] == *opening ? 3 : 1;
    size_t first = program->characters.count;
    size_t at = lexer->at + quotes;
    while (strncmp(source->text + at, opening, quotes) != 0) {
        if (at >= lexer->end || (source->text[at] == '\n' && quotes == 1)) {
            source_fail(source, lexer->at, "this string has no closing quote");
            return;
        }
        uint32_t character = utf8_next(source->text, source->size, &at);
        lexer->line += character == '\n';
        if (character == '\\') character = read_escape(source->text, &at);
        if (!LIST_PUSH(lexer->names->heap, &program->characters, character)) return;
    }
    lexer->at = (uint32_t)(at + quotes);
    lexer->token.kind = TOKEN_STRING;
    lexer->token.constant = (Constant){value_of(KIND_STRING, (uint32_t)first),
                                       (uint32_t)(program->characters.count - first)};
}
