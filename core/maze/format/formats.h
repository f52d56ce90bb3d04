/* Each format's own reader and writer; file.c chooses among them. */
#ifndef SPELUNK_MAZE_FORMAT_FORMATS_H
#define SPELUNK_MAZE_FORMAT_FORMATS_H

#include "maze/text.h"

bool maze_is_drawing(const Source *source);
bool maze_read_drawing(const Source *source, Heap *heap, Maze *maze, MazeLayout *layout);
void maze_write_drawing(const Maze *maze, const MazeLayout *layout, const char *marks, Buffer *out);

bool maze_read_blocks(const Source *source, Heap *heap, Maze *maze, MazeLayout *layout);
void maze_write_blocks(const Maze *maze, const MazeLayout *layout, const char *marks, Buffer *out);

bool maze_is_map(const Source *source);
bool maze_read_map(const Source *source, Heap *heap, Maze *maze, MazeLayout *layout);
void maze_write_map(const Maze *maze, Buffer *out);

/* These two take the file as given, not tidied. */
bool maze_is_maz(const Source *source);
bool maze_read_maz(const Source *source, Heap *heap, Maze *maze);
bool maze_fits_maz(const Maze *maze);
void maze_write_maz(const Maze *maze, Buffer *out);

/* `moves` start from the maze's start, and may be none. */
void maze_write_svg(const Maze *maze, const uint8_t *moves, size_t move_count, Buffer *out);

#endif
