#include "mine/solution.h"

#include <string.h>

static const char action_letters[] = "WSADZQEFLRCBT";

static bool takes_point(char letter) { return letter == 'B' || letter == 'T'; }

/* Words, and not a list with a slip or two in it. A heading needs less to tell it by. */
static bool is_title(const char *line, size_t length, const char *letters) {
    enum { FOREIGN_LETTERS_OF_PROSE = 3 };
    size_t foreign = 0;
    bool has_word = false;
    for (size_t at = 0; at < length; at++) {
        if (!is_letter(line[at])) continue;
        foreign += !is_one_of(to_upper(line[at]), letters);
        has_word |= line[at] == to_upper(line[at]) && line[at + 1] != to_upper(line[at + 1]);
    }
    if (*line == '#') return is_one_of(line[1], " #") && (foreign > 0 || has_word);
    return is_letter(*line) && foreign >= FOREIGN_LETTERS_OF_PROSE &&
           (has_word || memchr(line, ' ', length));
}

/* Leaves out a closing fence and, above the letters, an opening one and titles. */
static void skip_wrapping(Scanner *scanner, const char *letters) {
    scan_drop_closing_fence(scanner);
    while (!scan_at_end(scanner)) {
        const char *line = scanner->source->text + scanner->at;
        Scanner rest = {scanner->source, source_line_end(scanner->source, scanner->at),
                        scanner->end};
        if (rest.at >= rest.end) return;
        size_t end = rest.at;
        bool is_wrapping = is_one_of(*line, "`~") || is_title(line, end - scanner->at, letters);
        if (!is_wrapping || (is_letter(*line) && scan_at_end(&rest))) return;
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
