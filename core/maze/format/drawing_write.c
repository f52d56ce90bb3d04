#include "maze/format/formats.h"

#include <string.h>

static char *add_line(const Maze *maze, const MazeLayout *layout, Buffer *out) {
    size_t length = (size_t)maze->width * layout->pitch + 1;
    char *line = buffer_extend(out, length + 1);
    if (!line) return NULL;
    memset(line, ' ', length);
    line[length] = '\n';
    return line;
}

static void write_posts(const Maze *maze, const MazeLayout *layout, uint32_t y, Side side,
                        Buffer *out) {
    char *at = add_line(maze, layout, out);
    if (!at) return;
    for (uint32_t x = 0; x < maze->width; x++, at += layout->pitch) {
        *at = layout->post;
        if (!maze_is_open(maze, y * maze->width + x, side)) memset(at + 1, '-', layout->pitch - 1);
    }
    *at = layout->post;
}

static void write_cells(const Maze *maze, const MazeLayout *layout, uint32_t y, const char *marks,
                        Buffer *out) {
    char *at = add_line(maze, layout, out);
    if (!at) return;
    for (uint32_t x = 0; x < maze->width; x++, at += layout->pitch) {
        uint32_t cell = y * maze->width + x;
        char *middle = at + layout->pitch / 2;
        if (!maze_is_open(maze, cell, WEST)) *at = '|';
        if (maze_is_goal(maze, cell)) *middle = 'G';
        else if (cell == maze->start) *middle = 'S';
        else if (marks && marks[cell]) *middle = marks[cell];
    }
    *at = '|';
}

void maze_write_drawing(const Maze *maze, const MazeLayout *layout, const char *marks,
                        Buffer *out) {
    for (uint32_t y = maze->height; y-- > 0;) {
        write_posts(maze, layout, y, NORTH, out);
        write_cells(maze, layout, y, marks, out);
    }
    write_posts(maze, layout, 0, SOUTH, out);
}
