#include "farmer/compiler/lexer.h"

#include "base/scanner.h"
#include "base/utf8.h"

enum { TAB_WIDTH = 4 };

const char *const farmer_spellings[TOKEN_UPDATE] = {
    "and",    "as",     "break", "continue", "def", "elif", "else", "False", "for",
    "from",   "global", "if",    "import",   "in",  "None", "not",  "or",    "pass",
    "return", "True",   "while", "+",        "-",   "*",    "/",    "//",    "%",
    "**",     "==",     "!=",    "<",        "<=",  ">",    ">=",   "(",     "[",
    "{",      ")",      "]",     "}",        ",",   ":",    ".",    "=",
};

bool farmer_add_keywords(NameTable *names) {
    for (int kind = 0; kind < TOKEN_PLUS; kind++) {
        const char *word = farmer_spellings[kind];
        if (farmer_name(names, word, strlen(word)) == FARMER_NO_NAME) return false;
    }
    return true;
}

/* Backticks after triple quotes are taken to be in a string. */
static void go_inside_fence(Lexer *lexer) {
    const Source *source = lexer->source;
    size_t fence = source_find_fence(source, 0);
    size_t inside = source_line_end(source, fence);
    if (inside + strspn(source->text + inside, " \t\n") == source->size) {
        lexer->end = (uint32_t)fence;
        return;
    }
    for (int i = 0; i < 2; i++) {
        const char *quotes = strstr(source->text, i == 0 ? "\"\"\"" : "'''");
        if (quotes && quotes < source->text + fence) return;
    }
    lexer->end = (uint32_t)source_find_fence(source, inside);
    while (lexer->at < inside) lexer->line += source->text[lexer->at++] == '\n';
    size_t another = source_find_fence(source, source_line_end(source, lexer->end));
    if (another < source->size) {
        source_fail(source, another,
                    "this is a second fenced block; give each script its own file");
    }
}

/* A first line of words that begins with a capital and has no sign of code, such as "My maze
 * solver". */
static void pass_title(Lexer *lexer) {
    const char *line = lexer->source->text + lexer->at;
    size_t length = source_line_end(lexer->source, lexer->at) - lexer->at;
    size_t word = strcspn(line, " .,\n");
    bool has_words = line[word] == ' ' && (is_letter(line[word + 1]) || is_digit(line[word + 1]));
    if (*line >= 'A' && *line <= 'Z' && has_words && strcspn(line, "=([{\"\n") == length &&
        lexer->at + length < lexer->end) {
        lexer->at += (uint32_t)length;
    }
}

void farmer_lexer_open(Lexer *lexer, const Source *source, NameTable *names) {
    *lexer = (Lexer){.source = source, .names = names, .end = (uint32_t)source->size, .line = 1};
    go_inside_fence(lexer);
    pass_title(lexer);
    farmer_next_token(lexer);
}

static void skip_blanks(Lexer *lexer) {
    const char *text = lexer->source->text;
    while (lexer->at < lexer->end) {
        char letter = text[lexer->at];
        if (letter == '#') {
            lexer->at = (uint32_t)source_line_end(lexer->source, lexer->at);
            continue;
        }
        if (letter == '\\') {
            size_t after = lexer->at + 1 + strspn(text + lexer->at + 1, " \t");
            if (text[after] != '\n') return;
            lexer->at = (uint32_t)after;
            lexer->line++;
        } else if (letter == '\n') {
            if (lexer->line_begun && lexer->brackets == 0) return;
            if (!lexer->line_begun) lexer->indent = 0;
            lexer->line++;
        } else if (!is_blank(letter)) {
            return;
        } else if (!lexer->line_begun) {
            lexer->indent += letter == '\t' ? TAB_WIDTH - lexer->indent % TAB_WIDTH : 1;
        }
        lexer->at++;
    }
}

/* Any script's letters will do, but not the punctuation that word processors put in. */
static bool is_word_character(uint32_t character) {
    if (character < 0x80) {
        return is_letter((char)character) || is_digit((char)character) || character == '_';
    }
    return character >= 0xC0 && character != 0xD7 && character != 0xF7 &&
           (character < 0x2000 || character > 0x303F) && (character < 0xFF00 || character > 0xFFFF);
}

static bool read_word(Lexer *lexer) {
    const Source *source = lexer->source;
    Token *token = &lexer->token;
    for (size_t next = lexer->at;
         next < lexer->end && is_word_character(utf8_next(source->text, source->size, &next));) {
        lexer->at = (uint32_t)next;
    }
    if (lexer->at == token->at) return false;
    token->value = farmer_name(lexer->names, source->text + token->at, lexer->at - token->at);
    token->kind = token->value < TOKEN_PLUS ? (TokenKind)token->value : TOKEN_NAME;
    if (token->value == FARMER_NO_NAME) {
        source_refuse(source, token->at, "the script has more than the limit of %d different names",
                      FARMER_MAX_NAMES);
    }
    return true;
}

static bool refuse_python_sign(const Lexer *lexer) {
    static const char *const signs[][2] = {
        {"<<", "'<<'"},
        {">>", "'>>'"},
        {"&", "'&'; write 'and'"},
        {"|", "'|'; write 'or'"},
        {"^", "'^'; a power is '**'"},
        {"~", "'~'"},
        {":=", "':='"},
        {"->", "type annotations"},
        {"@", "decorators"},
        {";", "';'; give each statement its own line"},
    };
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        if (strncmp(lexer->source->text + lexer->at, signs[i][0], strlen(signs[i][0])) == 0) {
            return !source_fail(lexer->source, lexer->at, "the game's language has no %s",
                                signs[i][1]);
        }
    }
    return false;
}

static void read_sign(Lexer *lexer) {
    if (refuse_python_sign(lexer)) return;
    const char *text = lexer->source->text + lexer->at;
    Token *token = &lexer->token;
    size_t longest = 0;
    for (TokenKind kind = TOKEN_PLUS; kind < TOKEN_UPDATE; kind++) {
        if (farmer_spellings[kind][0] != *text) continue;
        size_t size = strlen(farmer_spellings[kind]);
        if (size <= longest || strncmp(text, farmer_spellings[kind], size) != 0) continue;
        longest = size;
        token->kind = kind;
    }
    if (longest == 0) {
        source_fail(lexer->source, lexer->at, "%s has no meaning here",
                    source_quote(lexer->source, lexer->at).text);
        return;
    }
    if (token->kind <= TOKEN_TWO_STARS && text[longest] == '=') {
        token->value = token->kind;
        token->kind = TOKEN_UPDATE;
        longest++;
    }
    lexer->at += (uint32_t)longest;
    if (strchr("([{", *text)) lexer->brackets++;
    if (strchr(")]}", *text) && lexer->brackets > 0) lexer->brackets--;
}

void farmer_next_token(Lexer *lexer) {
    skip_blanks(lexer);
    const char *text = lexer->source->text + lexer->at;
    Token *token = &lexer->token;
    *token =
        (Token){.kind = TOKEN_END, .at = lexer->at, .line = lexer->line, .indent = lexer->indent};
    if (lexer->at >= lexer->end || *text == '\n') {
        if (lexer->line_begun && lexer->brackets == 0) token->kind = TOKEN_NEWLINE;
        lexer->line_begun = false;
    } else if (!error_failed(lexer->source->error)) {
        lexer->line_begun = true;
        if (is_digit(*text) || (*text == '.' && is_digit(text[1]))) farmer_read_number(lexer);
        else if (*text == '"' || *text == '\'') farmer_read_string(lexer);
        else if (!read_word(lexer)) read_sign(lexer);
    }
    if (error_failed(lexer->source->error)) token->kind = TOKEN_END;
}
