/* Memory inside a run's state heap that can still be freed on its own. The parent's limit covers
 * it, the parent's checkpoints save and restore it, and the parent's end frees it. */
#ifndef SPELUNK_BASE_NESTED_H
#define SPELUNK_BASE_NESTED_H

#include "base/run.h"

/* For a child run. A refused allocation is an error of both runs. */
spl_config run_child_config(spl_run *parent);

typedef struct {
    Memory memory;
    Heap heap;
} NestedHeap;

/* `nested` must be part of the run's state. */
void nested_heap_open(NestedHeap *nested, spl_run *run);

#endif
