/* `#` blocks: each character is a tile, and a cell of its own. Whatever stands above the first row
 * or below the last is a title or a caption. */
#include "base/scanner.h"
#include "base/utf8.h"
#include "maze/format/formats.h"
#include "maze/format/reading.h"
#include "maze/format/tiles.h"

typedef enum { FOREIGN, SPACE, DOT, TRAIL, BLOCK, WATER, START, GOAL, TILE_KINDS } Tile;

enum { FULL_BLOCK = 0x2588 };

/* What one line holds. Columns count characters. */
typedef struct {
    size_t counts[TILE_KINDS];
    size_t indent;
    size_t end;
    bool is_spaced; /* a space follows each tile */
} Row;

typedef struct {
    const Source *source;
    MazeLayout *layout;
    size_t first_indent; /* a pasted text often loses the indent of its first line alone */
    size_t indent;
    size_t span;    /* columns from the indent to the end of the longest row */
    bool pads_rows; /* open tiles are spaces, which may have been stripped */
    uint32_t height;
    MazeEnds ends;
} Reader;

static Tile next_tile(const Source *source, size_t *at) {
    static const uint8_t tiles[0x80] = {
        [' '] = SPACE, ['.'] = DOT,  ['*'] = TRAIL, ['#'] = BLOCK, ['W'] = WATER, ['S'] = START,
        ['s'] = START, ['G'] = GOAL, ['g'] = GOAL,  ['E'] = GOAL,  ['e'] = GOAL,
    };
    unsigned char byte = (unsigned char)source->text[*at];
    if (byte >= 0x80)
        return utf8_next(source->text, source->size, at) == FULL_BLOCK ? BLOCK : FOREIGN;
    ++*at;
    return (Tile)tiles[byte];
}

static Row survey_row(const Source *source, Line line) {
    Row row = {.indent = line.ink - line.from, .end = line.ink - line.from, .is_spaced = true};
    for (size_t at = line.ink; at < line.to; row.end++) {
        Tile tile = next_tile(source, &at);
        row.counts[tile]++;
        row.is_spaced &= (tile == SPACE) | !((row.end - row.indent) & 1);
    }
    return row;
}

static size_t terrain_in(const Row *row) {
    return row->counts[BLOCK] + row->counts[DOT] + row->counts[WATER];
}

/* Loose on purpose: a row with a slip in it is reported, not taken for a title. Stars alone are a
 * rule. */
static bool is_row(const Row *row) {
    const size_t *counts = row->counts;
    size_t terrain = terrain_in(row);
    size_t ends = counts[START] + counts[GOAL];
    if (counts[FOREIGN] == 0) return terrain + ends > 0;
    return terrain > 2 * counts[FOREIGN] || (counts[FOREIGN] == 1 && terrain > 1);
}

static bool find_rows(const Source *source, MazeLayout *layout) {
    size_t telling = 0;
    Scanner block = scan_fenced(source);
    for (size_t at = block.at; at < block.end;) {
        Line line = maze_line_at(source, at);
        Row row = survey_row(source, line);
        at = line.next;
        if (!is_row(&row)) continue;
        if (layout->to == 0) layout->from = line.from;
        layout->to = line.next;
        telling += terrain_in(&row) + row.counts[START];
    }
    return telling > 0 ||
           source_fail(source, 0,
                       "no maze found: expected lines like +---+---+, o---o---o or #####");
}

static void measure(Reader *reader) {
    const Source *source = reader->source;
    MazeLayout *layout = reader->layout;
    Line line = maze_line_at(source, layout->from);
    Row first = survey_row(source, line);
    Row all = first;
    size_t indent = SIZE_MAX;
    size_t end = 0;
    while (line.next < layout->to) {
        line = maze_line_at(source, line.next);
        if (line.ink == line.to) continue;
        Row row = survey_row(source, line);
        all.counts[SPACE] += row.counts[SPACE];
        all.counts[DOT] += row.counts[DOT];
        all.is_spaced &= row.is_spaced && (end == 0 || row.indent % 2 == indent % 2);
        if (row.indent < indent) indent = row.indent;
        if (row.end > end) end = row.end;
    }
    bool lost_indent = end > 0 && first.indent < indent && first.end - first.indent == end - indent;
    if (!lost_indent && first.indent < indent) indent = first.indent;
    if (!lost_indent && first.end > end) end = first.end;
    reader->indent = indent;
    reader->first_indent = lost_indent ? first.indent : indent;
    reader->span = end - indent;
    bool spaced =
        all.is_spaced && (first.indent - reader->first_indent) % 2 == 0 && terrain_in(&first) > 1;
    layout->pitch = spaced ? 2 : 1;
    reader->pads_rows = all.counts[DOT] == 0 || (all.counts[SPACE] > 0 && !spaced);
    layout->floor = reader->pads_rows ? ' ' : '.';
}

/* A blank line is an open row only if it is as long as one. */
static bool holds_row(const Reader *reader, Line line) {
    return line.ink < line.to ||
           (reader->pads_rows && line.next - 1 - line.from == reader->indent + reader->span);
}

static bool count_rows(Reader *reader) {
    const Source *source = reader->source;
    for (size_t at = reader->layout->from; at < reader->layout->to;) {
        Line line = maze_line_at(source, at);
        at = line.next;
        if (holds_row(reader, line) && ++reader->height > MAZE_MAX_SIDE) {
            return source_refuse(source, line.ink, "the maze is over the limit of %d tiles high",
                                 MAZE_MAX_SIDE);
        }
    }
    return true;
}

static bool read_row(Reader *reader, Line line, Maze *maze, uint32_t y) {
    static const uint8_t bits[TILE_KINDS] = {[BLOCK] = MAZE_SOLID, [WATER] = MAZE_WATER};
    const Source *source = reader->source;
    size_t at = line.from + (y + 1 == maze->height ? reader->first_indent : reader->indent);
    for (uint32_t x = 0; x < maze->width; x++, at += reader->layout->pitch - 1) {
        uint32_t cell = y * maze->width + x;
        size_t place = at;
        if (at >= line.to && !reader->pads_rows) {
            return source_fail(source, line.to, "this row has %u tiles, and the longest has %u",
                               (unsigned)x, (unsigned)maze->width);
        }
        Tile tile = at < line.to ? next_tile(source, &at) : SPACE;
        maze->cells[cell] = bits[tile];
        if (tile == FOREIGN) {
            return source_fail(source, place, "expected '#', '.', a space, S or G, found %s",
                               source_quote(source, place).text);
        }
        if (tile == GOAL) maze_set_goal(maze, cell, true);
        if (tile == START && !maze_ends_set_start(&reader->ends, maze, cell, source, place)) {
            return false;
        }
        bool on_border = x == 0 || y == 0 || x + 1 == maze->width || y + 1 == maze->height;
        if (on_border && bits[tile] == 0) maze_ends_add_gap(&reader->ends, cell);
    }
    return true;
}

bool maze_read_blocks(const Source *source, Heap *heap, Maze *maze, MazeLayout *layout) {
    *layout = (MazeLayout){.format = MAZE_BLOCKS};
    Reader reader = {.source = source, .layout = layout};
    if (!find_rows(source, layout)) return false;
    measure(&reader);
    size_t width = (reader.span + layout->pitch - 1) / layout->pitch;
    if (width > MAZE_MAX_SIDE) {
        return source_refuse(source, layout->from, "the maze is %zu tiles wide; the limit is %d",
                             width, MAZE_MAX_SIDE);
    }
    if (!count_rows(&reader) || !maze_create(maze, heap, (uint32_t)width, reader.height)) {
        return false;
    }
    size_t at = layout->from;
    for (uint32_t y = maze->height; y > 0;) {
        Line line = maze_line_at(source, at);
        at = line.next;
        if (holds_row(&reader, line) && !read_row(&reader, line, maze, --y)) return false;
    }
    maze_join_tiles(maze);
    return maze_ends_settle(&reader.ends, maze) ||
           source_fail(source, layout->from, "every tile of this maze is blocked");
}

static char letter_of(const Maze *maze, uint32_t cell, const char *marks, char floor) {
    if (maze_is_goal(maze, cell)) return 'G';
    if (cell == maze->start) return 'S';
    if (marks && marks[cell]) return marks[cell];
    if (maze_is_solid(maze, cell)) return '#';
    if (maze->cells[cell] & MAZE_WATER) return 'W';
    return floor;
}

void maze_write_blocks(const Maze *maze, const MazeLayout *layout, const char *marks, Buffer *out) {
    uint32_t last = maze_size(maze) - 1;
    /* Spaces at the edge of a maze would not be read back, unless its corners mark it out. */
    bool has_corners = maze_is_solid(maze, 0) && maze_is_solid(maze, maze->width - 1) &&
                       maze_is_solid(maze, last - maze->width + 1) && maze_is_solid(maze, last);
    char floor = layout->floor;
    if (!has_corners && !layout->dots_visits) floor = '.';
    for (uint32_t y = maze->height; y-- > 0;) {
        char *line = buffer_extend(out, maze->width + 1);
        if (!line) return;
        for (uint32_t x = 0; x < maze->width; x++) {
            line[x] = letter_of(maze, y * maze->width + x, marks, floor);
        }
        line[maze->width] = '\n';
    }
}
