/* The grammar of a .desc file: outline#start#obstacles#items. */
#include "mine/task.h"

#include <string.h>

const char mine_item_letters[] = "BFLRCX";

ItemKind item_of_letter(char letter) {
    ItemKind kind = ITEM_ARM;
    while (kind < ITEM_COUNT && mine_item_letters[kind] != letter) kind++;
    return kind;
}

bool scan_point(Scanner *scanner, Point *point) {
    return scan_require(scanner, '(', "a point like (3,4)") &&
           scan_int32(scanner, "the point's x", &point->x) &&
           scan_require(scanner, ',', "',' after the point's x") &&
           scan_int32(scanner, "the point's y", &point->y) &&
           scan_require(scanner, ')', "')' after the point's y");
}

static bool read_spot(Scanner *scanner, Spot *spot) {
    scan_peek(scanner);
    spot->at = (uint32_t)scanner->at;
    return scan_point(scanner, &spot->point);
}

static bool read_polygon(Scanner *scanner, Heap *heap, Task *task) {
    Polygon polygon = {.first = task->vertices.count};
    do {
        Spot vertex;
        if (!read_spot(scanner, &vertex) || !LIST_PUSH(heap, &task->vertices, vertex)) return false;
        polygon.count++;
    } while (scan_char(scanner, ','));
    return LIST_PUSH(heap, &task->polygons, polygon);
}

static bool read_obstacles(Scanner *scanner, Heap *heap, Task *task) {
    if (scan_char(scanner, '#')) return true;
    if (scan_at_end(scanner)) return scan_expected(scanner, "a third '#'");
    do {
        if (!read_polygon(scanner, heap, task)) return false;
    } while (scan_char(scanner, ';'));
    return scan_require(scanner, '#', "',', ';' or the '#' that ends the obstacles");
}

static bool read_items(Scanner *scanner, bool lenient, Heap *heap, Task *task) {
    if (scan_at_end(scanner)) return true;
    do {
        char letter = scan_peek(scanner);
        if (lenient) letter = to_upper(letter);
        Item item = {.kind = item_of_letter(letter)};
        if (item.kind == ITEM_COUNT) return scan_expected(scanner, "one of B, F, L, R, C and X");
        scanner->at++;
        if (!read_spot(scanner, &item.spot) || !LIST_PUSH(heap, &task->items, item)) return false;
    } while (scan_char(scanner, ';'));
    return scan_at_end(scanner) || scan_expected(scanner, "';' or the end of the task");
}

/* Skips the lines above the first that starts with '(' or holds a list of points. */
static void skip_title(Scanner *scanner) {
    const Source *source = scanner->source;
    for (Scanner line = *scanner; !scan_at_end(&line);) {
        size_t from = line.at;
        size_t end = source_line_end(source, from);
        bool has_points = source->text[from] == '(';
        for (size_t at = from; !has_points && at + 2 < end; at++) {
            has_points = memcmp(source->text + at, "),(", 3) == 0;
        }
        if (has_points) {
            scanner->at = from;
            scan_to_item(scanner);
            return;
        }
        line.at = end < line.end ? end : line.end;
    }
}

bool task_read(const Source *source, bool lenient, Heap *heap, Task *task) {
    Scanner scanner = scan_source(source);
    *task = (Task){.width = 0};
    if (lenient) {
        scan_drop_closing_fence(&scanner);
        skip_title(&scanner);
    }
    return read_polygon(&scanner, heap, task) &&
           scan_require(&scanner, '#', "',' or the '#' that ends the outline") &&
           read_spot(&scanner, &task->start) &&
           scan_require(&scanner, '#', "'#' after the start") &&
           read_obstacles(&scanner, heap, task) && read_items(&scanner, lenient, heap, task) &&
           task_rasterise(source, heap, task);
}
