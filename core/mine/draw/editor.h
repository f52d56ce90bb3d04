/* Applies a person's edits to a mine's cells, and makes a valid mine of the result. */
#ifndef SPELUNK_MINE_EDITOR_H
#define SPELUNK_MINE_EDITOR_H

#include "mine/draw/cells.h"

typedef enum { EDIT_DIG, EDIT_FILL, EDIT_START, EDIT_PUT, EDIT_CLEAR, EDIT_KINDS } EditKind;

typedef struct {
    EditKind kind;
    ItemKind item; /* for EDIT_PUT */
    Spot spot;
} Edit;

typedef LIST(Edit) Edits;

typedef struct {
    Task cells;
    LIST(Point) mended;    /* cells dug or filled to undo a contact at a corner */
    uint32_t buried_items; /* removed because their cells were filled */
} Edited;

/* A refusal is recorded at the edit that caused it, in `source`. */
bool editor_apply(const Task *task, const Edits *edits, const Source *source, Heap *heap,
                  Edited *edited);

#endif
