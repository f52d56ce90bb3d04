/* Mazes as text: `+--+` drawings of any cell width, micromouse files, whose posts are `o`, `#`
 * blocks, and Moving AI maps. */
#ifndef SPELUNK_MAZE_TEXT_H
#define SPELUNK_MAZE_TEXT_H

#include "base/buffer.h"
#include "base/source.h"
#include "maze/maze.h"

typedef enum { MAZE_DRAWING, MAZE_BLOCKS, MAZE_MAP } MazeFormat;

typedef struct {
    MazeFormat format;
    char post;        /* in a drawing */
    char floor;       /* an open tile among blocks */
    bool dots_visits; /* so the floor cannot be dots */
    uint32_t pitch;   /* characters from one cell to the next */
    size_t from;      /* the maze's place in its source, from the start of its first line */
    size_t to;        /* to the start of the line after its last */
} MazeLayout;

#define MAZE_INPUT                                                                                 \
    {                                                                                              \
        .name = "maze", .label = "Maze",                                                           \
        .help = "A +--+ drawing, # blocks, a micromouse file (text or .maz) or a Moving AI .map. " \
                "S is the start, G a goal.",                                                       \
        .extension = ".txt"                                                                        \
    }
#define MAZE_OUTPUT                                                                                \
    { .name = "maze", .label = "Maze", .help = "The maze, as text.", .extension = ".txt" }

/* The source must be tidy. `layout` may be NULL. */
bool maze_read(const Source *source, Heap *heap, Maze *maze, MazeLayout *layout);

/* Blocks for tiles. Otherwise three-wide cells, or two-wide ones if the file would be too large to
 * read back. */
MazeLayout maze_default_layout(const Maze *maze);
/* `marks` is NULL, or has a character for each cell, NUL where there is nothing to show. Blocks and
 * maps need a maze of tiles. */
void maze_write(const Maze *maze, const MazeLayout *layout, const char *marks, Buffer *out);

#endif
