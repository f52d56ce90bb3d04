/* Mazes as text: `+--+` drawings of any cell width, and micromouse files, whose posts are `o`. */
#ifndef SPELUNK_MAZE_DRAWING_H
#define SPELUNK_MAZE_DRAWING_H

#include "base/buffer.h"
#include "base/source.h"
#include "maze/maze.h"

typedef struct {
    char post;
    uint32_t pitch; /* characters from one post to the next */
    size_t from;    /* the drawing's place in its source, from the start of its first line */
    size_t to;      /* to the start of the line after its last */
} MazeLayout;

#define MAZE_INPUT                                                                                 \
    {                                                                                              \
        .name = "maze", .label = "Maze",                                                           \
        .help = "A +--+ drawing or a micromouse file; S is the start, G a goal.",                  \
        .extension = ".txt"                                                                        \
    }
#define MAZE_OUTPUT                                                                                \
    { .name = "maze", .label = "Maze", .help = "The maze, as a drawing.", .extension = ".txt" }

/* The source must be tidy. `layout` may be NULL. */
bool maze_read(const Source *source, Heap *heap, Maze *maze, MazeLayout *layout);

/* Three-wide cells, or two-wide ones if the file would otherwise be too large to read back. */
MazeLayout maze_default_layout(const Maze *maze);
/* `marks` is NULL, or has a character for each cell, NUL where there is nothing to show. */
void maze_write(const Maze *maze, const MazeLayout *layout, const char *marks, Buffer *out);

#endif
