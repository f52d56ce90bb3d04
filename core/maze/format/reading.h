/* What the readers of text share: lines, and finding the start and the goal. */
#ifndef SPELUNK_MAZE_FORMAT_READING_H
#define SPELUNK_MAZE_FORMAT_READING_H

#include "base/scanner.h"
#include "maze/maze.h"

typedef struct {
    size_t from;
    size_t ink; /* the first character that is not blank */
    size_t to;  /* past the last such character */
    size_t next;
} Line;

Line maze_line_at(const Source *source, size_t from);

typedef struct {
    bool has_start;
    uint32_t gap_count; /* gaps in the border, which stand for S and G where there are none */
    uint32_t gaps[2];
} MazeEnds;

/* For an S at this offset. */
bool maze_ends_set_start(MazeEnds *ends, Maze *maze, uint32_t cell, const Source *source,
                         size_t at);
void maze_ends_add_gap(MazeEnds *ends, uint32_t cell);
/* Where S or G is missing, the gaps stand in if there are just enough of them. Failing that, the
 * start is the first open cell from the bottom left. False if there is none. */
bool maze_ends_settle(const MazeEnds *ends, Maze *maze);

#endif
