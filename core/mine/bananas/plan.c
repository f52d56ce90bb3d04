#include "mine/bananas/plan.h"

#include "base/random.h"

#include <string.h>

bool plan_copy(Plan *copy, const Plan *plan, Heap *heap) {
    size_t count = plan->edits.count;
    if (!LIST_RESERVE(heap, &copy->edits, count)) return false;
    if (count > 0) memcpy(copy->edits.items, plan->edits.items, count * sizeof(Edit));
    copy->edits.count = count;
    copy->seed = plan->seed;
    return true;
}

void plan_free(Plan *plan, Heap *heap) {
    heap_free(heap, plan->edits.items);
    *plan = (Plan){.seed = 0};
}

bool edit_is_valid(Edit edit, const Task *task) {
    if (!task_covers(task, place_point(edit.place))) return false;
    switch (edit.kind) {
    case EDIT_NOISE: return edit.value <= MAX_NOISE;
    case EDIT_BIAS: return edit.value <= MAX_BIAS;
    case EDIT_MISSION: return edit.value == NOWHERE || task_covers(task, place_point(edit.value));
    default: return false;
    }
}

bool sheet_load(Sheet *sheet, const Plan *plan, Heap *heap) {
    uint32_t size = sheet->board->size;
    if (!sheet->cells) sheet->cells = HEAP_NEW(heap, PlanCell, size);
    if (!sheet->cells) return false;
    if (sheet->destinations) memset(sheet->destinations, 0, size * sizeof(Place));
    Random random = random_seeded(plan->seed, 0);
    uint64_t noise = 0;
    for (uint32_t i = 0; i < size; i++, noise >>= 8) {
        if (i % 8 == 0 && sheet->ingredients & WITH_NOISE) noise = random_next(&random);
        sheet->cells[i] = (PlanCell){(uint8_t)noise, NO_BIAS};
    }
    for (size_t i = 0; i < plan->edits.count; i++) {
        if (!sheet_set(sheet, plan->edits.items[i], heap)) return false;
    }
    return true;
}

void sheet_free(Sheet *sheet, Heap *heap) {
    heap_free(heap, sheet->cells);
    heap_free(heap, sheet->destinations);
    sheet->cells = NULL;
    sheet->destinations = NULL;
}

uint32_t sheet_get(const Sheet *sheet, Place place, EditKind kind) {
    uint32_t index = board_index(sheet->board, place);
    if (kind == EDIT_NOISE) return sheet->cells[index].noise;
    if (kind == EDIT_BIAS) return sheet->cells[index].bias;
    return sheet->destinations ? sheet->destinations[index] : NOWHERE;
}

bool sheet_set(Sheet *sheet, Edit edit, Heap *heap) {
    static const Ingredient needs[EDIT_KINDS] = {WITH_NOISE, WITH_BIAS, WITH_MISSIONS};
    if (!(sheet->ingredients & needs[edit.kind])) return true;
    const Board *board = sheet->board;
    uint32_t index = board_index(board, edit.place);
    if (edit.kind == EDIT_NOISE) sheet->cells[index].noise = (uint8_t)edit.value;
    if (edit.kind == EDIT_BIAS) sheet->cells[index].bias = (uint8_t)edit.value;
    if (edit.kind != EDIT_MISSION) return true;
    if (!sheet->destinations) sheet->destinations = HEAP_NEW(heap, Place, board->size);
    if (!sheet->destinations) return false;
    sheet->destinations[index] = board_has(board, board->walls, edit.value) ? NOWHERE : edit.value;
    return true;
}
