/* A plan steers the basic solver: each cell has a noise, a bias and perhaps a mission. It is kept
 * as a seed and a list of edits, and spread out on a sheet to be played. */
#ifndef SPELUNK_MINE_PLAN_H
#define SPELUNK_MINE_PLAN_H

#include "base/buffer.h"
#include "mine/board.h"
#include "mine/ingredients.h"

typedef enum { EDIT_NOISE, EDIT_BIAS, EDIT_MISSION, EDIT_KINDS } EditKind;

enum { MAX_NOISE = 255, NO_BIAS = 1, MAX_BIAS = 2 }; /* a bias is stored plus one */

typedef struct {
    Place place;
    uint32_t kind;
    uint32_t value; /* for a mission, its destination or NOWHERE */
} Edit;

typedef struct {
    uint32_t seed;
    LIST(Edit) edits; /* later ones override earlier ones */
} Plan;

typedef struct {
    uint8_t noise;
    uint8_t bias;
} PlanCell;

typedef struct {
    const Board *board;
    uint32_t ingredients; /* the others are left blank */
    PlanCell *cells;
    Place *destinations; /* by source; NULL until there is a mission */
} Sheet;

#define PLAN_INPUT                                                                                 \
    {                                                                                              \
        .name = "plan", .label = "Plan", .extension = ".plan", .optional = true,                   \
        .help = "The noise, bias and missions that bananas starts from."                           \
    }

/* `copy` must be empty or hold a plan, which stays if memory runs out. */
bool plan_copy(Plan *copy, const Plan *plan, Heap *heap);
void plan_free(Plan *plan, Heap *heap);
/* Whether the edit is one that plan_read() could have made. */
bool edit_is_valid(Edit edit, const Task *task);

/* A sheet starts with only its board and ingredients set. */
bool sheet_load(Sheet *sheet, const Plan *plan, Heap *heap);
void sheet_free(Sheet *sheet, Heap *heap);
uint32_t sheet_get(const Sheet *sheet, Place place, EditKind kind);
bool sheet_set(Sheet *sheet, Edit edit, Heap *heap);

/* The source must be tidy. */
bool plan_read(const Source *source, const Task *task, Heap *heap, Plan *plan);
/* Writes the seed, then each difference between the sheet and that seed's own. */
void plan_write(const Sheet *sheet, uint32_t seed, Heap *scratch, Buffer *out);

#endif
