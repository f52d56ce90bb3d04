#include "mine/solution.h"

#include <string.h>

static const char action_letters[] = "WSADZQEFLRCBT";

static bool takes_point(char letter) { return letter == 'B' || letter == 'T'; }

/* Leaves out a closing fence, an opening one, and `#` headings. Any other title might be a list
 * with a slip in it, so it is left for the reader to report. */
static void skip_wrapping(Scanner *scanner, const char *letters) {
    const char *text = scanner->source->text;
    scan_drop_closing_fence(scanner);
    while (is_one_of(scan_peek(scanner), "`~#")) {
        size_t end = source_line_end(scanner->source, scanner->at);
        bool has_prose = text[scanner->at] != '#';
        for (size_t at = scanner->at; at < end && !has_prose; at++) {
            bool starts_word =
                text[at] == to_upper(text[at]) && text[at + 1] != to_upper(text[at + 1]);
            has_prose =
                is_letter(text[at]) && (starts_word || !is_one_of(to_upper(text[at]), letters));
        }
        bool heading = text[scanner->at] != '#' || is_one_of(text[scanner->at + 1], " #");
        if (!has_prose || !heading || end >= scanner->end) return;
        scanner->at = end;
    }
}

/* Takes one of the letters. */
static bool read_letter(Scanner *scanner, bool lenient, const char *letters, const char *what,
                        char *letter) {
    char found = scan_peek(scanner);
    *letter = to_upper(found);
    if (!is_one_of(*letter, letters)) {
        return source_fail(scanner->source, scanner->at, "expected %s, found %s", what,
                           source_quote(scanner->source, scanner->at).text);
    }
    if (found != *letter && !lenient) {
        return source_fail(scanner->source, scanner->at, "'%c' must be a capital", found);
    }
    scanner->at++;
    return true;
}

bool solution_read(const Source *source, bool lenient, Solution *solution) {
    Scanner scanner = scan_source(source);
    if (lenient) skip_wrapping(&scanner, action_letters);
    *solution = (Solution){*source, scanner.at, scanner.end};
    for (size_t count = 0; !scan_at_end(&scanner);) {
        if (scan_char(&scanner, '#')) continue;
        if (++count > MINE_MAX_ACTIONS) {
            return source_refuse(source, scanner.at, "there are more actions than the limit of %d",
                                 MINE_MAX_ACTIONS);
        }
        char letter = 0;
        Point point;
        if (!read_letter(&scanner, lenient, action_letters, "an action", &letter)) return false;
        if (takes_point(letter) && !scan_point(&scanner, &point)) return false;
    }
    return true;
}

bool purchases_read(const Source *source, bool lenient, Stock *stock) {
    *stock = (Stock){{0}};
    if (!source->text) return true;
    Scanner scanner = scan_source(source);
    if (lenient) skip_wrapping(&scanner, "BFLRC");
    while (!scan_at_end(&scanner)) {
        char letter = 0;
        if (!read_letter(&scanner, lenient, "BFLRC", "one of B, F, L, R and C", &letter)) {
            return false;
        }
        stock->counts[item_of_letter(letter)]++;
    }
    return true;
}

static Scanner list_from(const Solution *solution, size_t from) {
    const char *text = solution->source.text;
    const char *hash = memchr(text + from, '#', solution->to - from);
    return (Scanner){&solution->source, from, hash ? (size_t)(hash - text) : solution->to};
}

Scanner solution_first_list(const Solution *solution) {
    return list_from(solution, solution->from);
}

Scanner solution_next_list(const Solution *solution, size_t previous_end) {
    return list_from(solution, previous_end + (previous_end < solution->to));
}

Action solution_next_action(Scanner *list) {
    Action action = {.letter = to_upper(scan_peek(list))};
    action.at = (uint32_t)list->at;
    if (action.letter) list->at++;
    if (takes_point(action.letter)) scan_point(list, &action.point);
    return action;
}
