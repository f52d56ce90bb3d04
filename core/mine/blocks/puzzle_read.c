/* The grammar of a .cond file: eleven numbers#inside#outside. */
#include "mine/blocks/puzzle.h"

enum { HEADER_NUMBERS = 11 };

static char next_char(const Scanner *scanner) {
    if (scanner->at == scanner->end) return '\0';
    return scanner->source->text[scanner->at];
}

static bool refuse_blank(Scanner *scanner, bool lenient) {
    if (lenient) scan_peek(scanner);
    return !is_blank(next_char(scanner)) ||
           source_fail(scanner->source, scanner->at, "found %s, which the header may not have",
                       source_quote(scanner->source, scanner->at).text);
}

static bool read_figure(Scanner *scanner, bool lenient, const char *what, Figure *figure) {
    if (!refuse_blank(scanner, lenient)) return false;
    figure->at = (uint32_t)scanner->at;
    if (next_char(scanner) == '+' && is_digit(scanner->source->text[scanner->at + 1])) {
        scanner->at++;
    }
    return scan_int32(scanner, what, &figure->value) && refuse_blank(scanner, lenient);
}

static bool read_header(Scanner *scanner, bool lenient, Puzzle *puzzle) {
    static const char *const names[HEADER_NUMBERS] = {
        "the block's number", "the epoch",      "the size",       "the fewest vertices",
        "the most vertices",  "the count of B", "the count of F", "the count of L",
        "the count of R",     "the count of C", "the count of X"};
    Figure figures[HEADER_NUMBERS];
    scan_peek(scanner);
    for (int i = 0; i < HEADER_NUMBERS; i++) {
        if (i > 0 && !scan_char(scanner, ',')) {
            return source_fail(scanner->source, scanner->at, "expected ',' and %s, found %s",
                               names[i], source_quote(scanner->source, scanner->at).text);
        }
        if (!read_figure(scanner, lenient, names[i], &figures[i])) return false;
    }
    puzzle->size = figures[2];
    puzzle->fewest_vertices = figures[3];
    puzzle->most_vertices = figures[4];
    for (int kind = 0; kind < ITEM_COUNT; kind++) puzzle->items[kind] = figures[5 + kind];

    /* The official checker ignores further numbers, and commas after the last. */
    while (scan_char(scanner, ',') && next_char(scanner) != ',' && next_char(scanner) != '#') {
        if (!read_figure(scanner, lenient, "'#' after eleven numbers", figures)) return false;
    }
    while (next_char(scanner) == ',') scanner->at++;
    return refuse_blank(scanner, lenient) &&
           scan_require(scanner, '#', "the '#' that ends the eleven numbers");
}

static bool read_cells(Scanner *scanner, Heap *heap, Spots *cells) {
    do {
        scan_peek(scanner);
        Spot spot = {.at = (uint32_t)scanner->at};
        if (!scan_point(scanner, &spot.point) || !LIST_PUSH(heap, cells, spot)) return false;
    } while (scan_char(scanner, ','));
    return true;
}

/* Skips the lines above the first that starts with a number and a comma. */
static void skip_title(Scanner *scanner) {
    for (Scanner line = *scanner; !scan_at_end(&line);) {
        size_t from = line.at;
        while (is_digit(next_char(&line))) line.at++;
        if (line.at > from && scan_char(&line, ',') && is_digit(scan_peek(&line))) {
            scanner->at = from;
            return;
        }
        size_t end = source_line_end(line.source, from);
        line.at = end < line.end ? end : line.end;
    }
}

bool puzzle_read(const Source *source, bool lenient, Heap *heap, Puzzle *puzzle) {
    Scanner scanner = scan_source(source);
    *puzzle = (Puzzle){.size = {0, 0}};
    if (lenient) {
        scan_drop_closing_fence(&scanner);
        skip_title(&scanner);
    }
    if (!read_header(&scanner, lenient, puzzle) || !read_cells(&scanner, heap, &puzzle->inside) ||
        !scan_require(&scanner, '#', "',' or the '#' that ends the inside cells") ||
        !read_cells(&scanner, heap, &puzzle->outside)) {
        return false;
    }
    /* It ignores empty sections at the end too. */
    scan_peek(&scanner);
    while (next_char(&scanner) == '#') scanner.at++;
    return scan_at_end(&scanner) || scan_expected(&scanner, "',' or the end of the puzzle");
}
