/* A map on its way to answering a puzzle. It is always one polygon with no obstacles, and changes
 * a box at a time. It is drawn on tiles, which are single cells or, so that a long wall moves
 * cheaply, the boxes between the lines that the puzzle's cells lie on. */
#ifndef SPELUNK_MINE_SKETCH_H
#define SPELUNK_MINE_SKETCH_H

#include "mine/blocks/puzzle.h"
#include "mine/draw/cells.h"

typedef enum { WISH_NONE, WISH_INSIDE, WISH_OUTSIDE } Wish;

typedef struct {
    int32_t *cuts;       /* where each column or row of tiles starts, then where the last ends */
    int32_t *free_tiles; /* in each */
} Axis;

typedef struct {
    int32_t vertices;
    int32_t area;
    int32_t misplaced; /* tiles that are not as wished */
} Measures;

typedef struct {
    const Puzzle *puzzle;
    Task tiles;
    Axis columns;
    Axis rows;
    uint8_t *wishes;
    LIST(Point) wished; /* the tiles with a wish, shuffled */
    size_t focus;       /* the one of them that pushes gather round while it is misplaced */
    Measures measures;

    uint8_t *scratch; /* a byte a tile */
    uint64_t effort;  /* tiles looked at, so that steps can be kept short */
} Sketch;

/* A full square that holds the inside cells: the one nearest the origin, or a random one. */
bool sketch_begin(Sketch *sketch, Heap *heap, const Puzzle *puzzle, bool coarse, bool anywhere,
                  Random *random);
void sketch_free(Sketch *sketch, Heap *heap);
/* The sketch as cells, with the start on the first free one. Its `free` is to be freed. */
bool sketch_render(const Sketch *sketch, Heap *heap, Task *task);

/* How far it is from the conditions, with a vertex counting PENALTY_VERTEX; 0 if it meets them. */
enum { PENALTY_VERTEX = 8 };
int64_t sketch_penalty(const Sketch *sketch, int32_t per_misplaced);

/* Sets a box for which cells_can_set() holds. sketch_undo() takes the last one back. */
void sketch_set(Sketch *sketch, Box box, bool free);
void sketch_undo(Sketch *sketch, Box box, Measures before);

/* Joins a free tile to the rock by a seam that spares the inside cells. Returns its length in
 * tiles, or 0 if it found none. */
int32_t sketch_cut_seam(Sketch *sketch, Heap *heap, Point tile);
/* Tries to pile a rock of up to `side` tiles against a wall, doing no harm to any condition. */
bool sketch_add_rock(Sketch *sketch, Random *random, int32_t side);

typedef struct {
    int32_t per_misplaced;
    int32_t heat; /* each rise of this much in the penalty halves the chance of a change */
} Temper;

/* Moves the focus on to the next misplaced tile. */
void sketch_refocus(Sketch *sketch);
/* Tries to push a stretch of wall in or out. */
bool sketch_push_wall(Sketch *sketch, Random *random, Temper temper);

#endif
