#include "mine/curve.h"

void curve_add(Curve *curve, Heap *heap, Milestone milestone) {
    if (curve->count == MOST_MILESTONES) {
        for (size_t i = 1; i < MOST_MILESTONES / 2; i++) curve->items[i] = curve->items[2 * i];
        curve->count = MOST_MILESTONES / 2;
    }
    (void)LIST_PUSH(heap, curve, milestone);
}

void curve_write(const Curve *curve, Json *json) {
    json_begin_array(json, "history");
    for (size_t i = 0; i < curve->count; i++) {
        json_put_pair(json, NULL, (int64_t)curve->items[i].work, curve->items[i].steps);
    }
    json_end_array(json);
}
