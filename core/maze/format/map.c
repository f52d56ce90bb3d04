/* Moving AI's `.map`: a header, then a row of tiles to a line. It has no start and no goal. */
#include "maze/format/formats.h"
#include "maze/format/reading.h"
#include "maze/format/tiles.h"

enum { MOST_TITLE_LINES = 20 };

static bool is_header(const Source *source, Line line) {
    Scanner scanner = {source, line.ink, line.to};
    return scan_word(&scanner, "type") && scan_word(&scanner, "octile");
}

static bool find_header(const Source *source, Line *line) {
    *line = maze_line_at(source, 0);
    for (int passed = 0; passed < MOST_TITLE_LINES && !is_header(source, *line); passed++) {
        *line = maze_line_at(source, line->next);
    }
    return is_header(source, *line);
}

bool maze_is_map(const Source *source) { return find_header(source, &(Line){0}); }

static bool read_side(Scanner *scanner, uint32_t *side) {
    int32_t value = 0;
    scan_peek(scanner);
    size_t at = scanner->at;
    if (!scan_int32(scanner, "a number of tiles", &value)) return false;
    if (value < 1) return source_fail(scanner->source, at, "a map needs at least one tile");
    *side = (uint32_t)value;
    return value <= MAZE_MAX_SIDE ||
           source_refuse(scanner->source, at, "a side of %d tiles is over the limit of %d", value,
                         MAZE_MAX_SIDE);
}

static bool read_size(Scanner *scanner, uint32_t *width, uint32_t *height) {
    while (*width == 0 || *height == 0) {
        uint32_t *side = NULL;
        if (*height == 0 && scan_word(scanner, "height")) side = height;
        else if (*width == 0 && scan_word(scanner, "width")) side = width;
        else return scan_expected(scanner, *height == 0 ? "'height'" : "'width'");
        if (!read_side(scanner, side)) return false;
    }
    return scan_word(scanner, "map") || scan_expected(scanner, "'map'");
}

/* Negative for a letter that is not a tile. Swamp is entered like any ground. */
static int bits_of(char letter) {
    switch (to_upper(letter)) {
    case '.':
    case 'G':
    case 'S': return 0;
    case '@':
    case 'O':
    case 'T': return MAZE_SOLID;
    case 'W': return MAZE_WATER;
    default: return -1;
    }
}

static bool read_row(const Source *source, Line line, const Maze *maze, uint32_t y) {
    for (size_t x = 0; x < maze->width && line.ink + x < line.to; x++) {
        int bits = bits_of(source->text[line.ink + x]);
        if (bits < 0) {
            return source_fail(source, line.ink + x, "expected one of . G S @ O T W, found %s",
                               source_quote(source, line.ink + x).text);
        }
        maze->cells[(size_t)y * maze->width + x] = (uint8_t)bits;
    }
    size_t length = line.to - line.ink;
    return length == maze->width ||
           source_fail(source, line.ink + (length < maze->width ? length : maze->width),
                       "this row has %zu tiles, but the width is %u", length,
                       (unsigned)maze->width);
}

static bool is_whole_row(const Source *source, Line line, uint32_t width) {
    size_t at = line.ink;
    while (at < line.to && bits_of(source->text[at]) >= 0) at++;
    return at == line.to && at - line.ink == width;
}

bool maze_read_map(const Source *source, Heap *heap, Maze *maze, MazeLayout *layout) {
    Line line;
    find_header(source, &line);
    *layout = (MazeLayout){.format = MAZE_MAP, .floor = '.', .pitch = 1, .from = line.from};
    Scanner scanner = {source, line.next, source->size};
    scan_drop_closing_fence(&scanner);
    uint32_t width = 0;
    uint32_t height = 0;
    if (!read_size(&scanner, &width, &height) || !maze_create(maze, heap, width, height)) {
        return false;
    }
    for (uint32_t y = height; y-- > 0; scanner.at = line.to) {
        if (scan_at_end(&scanner)) {
            return source_fail(source, scanner.at, "the map ends after %u of its %u rows",
                               (unsigned)(height - 1 - y), (unsigned)height);
        }
        line = maze_line_at(source, scanner.at);
        if (!read_row(source, line, maze, y)) return false;
    }
    layout->to = line.next;
    if (!scan_at_end(&scanner) && is_whole_row(source, maze_line_at(source, scanner.at), width)) {
        return source_fail(source, scanner.at, "there are more rows than the height, %u",
                           (unsigned)height);
    }
    maze_join_tiles(maze);
    return maze_ends_settle(&(MazeEnds){0}, maze) ||
           source_fail(source, layout->from, "every tile of this map is blocked");
}

void maze_write_map(const Maze *maze, Buffer *out) {
    buffer_format(out, "type octile\nheight %u\nwidth %u\nmap\n", (unsigned)maze->height,
                  (unsigned)maze->width);
    for (uint32_t y = maze->height; y-- > 0;) {
        char *line = buffer_extend(out, maze->width + 1);
        if (!line) return;
        for (uint32_t x = 0; x < maze->width; x++) {
            uint32_t cell = y * maze->width + x;
            line[x] = maze->cells[cell] & MAZE_WATER ? 'W' : '.';
            if (maze_is_solid(maze, cell)) line[x] = '@';
        }
        line[maze->width] = '\n';
    }
}
