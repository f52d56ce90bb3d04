#include "maze/plan/queue.h"

static bool precedes(QueuedCell a, QueuedCell b) {
    uint64_t a_rest = (uint64_t)a.left << 32 | a.cell;
    uint64_t b_rest = (uint64_t)b.left << 32 | b.cell;
    return a.estimate < b.estimate + (a_rest < b_rest);
}

void cell_queue_push(CellQueue *queue, QueuedCell entry) {
    QueuedCell *heap = queue->items;
    size_t at = queue->count++;
    for (; at > 0 && precedes(entry, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
}

QueuedCell cell_queue_pop(CellQueue *queue) {
    QueuedCell *heap = queue->items;
    QueuedCell first = heap[0];
    size_t count = --queue->count;
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * child + 1) {
        child += precedes(heap[child + 1], heap[child]) & (child + 1 < count);
        if (!precedes(heap[child], heap[count])) break;
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return first;
}
