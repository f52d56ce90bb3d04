#include "base/nested.h"

static void *allocate(void *heap, size_t size) { return heap_alloc(heap, 1, size); }
static void release(void *heap, void *block) { heap_free(heap, block); }

spl_config run_child_config(spl_run *parent) {
    return (spl_config){.memory_limit = parent->memory.config.memory_limit,
                        .allocate = allocate,
                        .release = release,
                        .context = &parent->heap};
}

void nested_heap_open(NestedHeap *nested, spl_run *run) {
    nested->memory = (Memory){.config = run_child_config(run), .error = &run->error};
    nested->heap = (Heap){.memory = &nested->memory};
}
