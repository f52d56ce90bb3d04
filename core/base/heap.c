#include "base/heap.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

struct Block {
    Block *previous;
    Block *next;
    size_t size;
    size_t holders; /* the heap, while the block is live, and each image that has it */
    alignas(max_align_t) unsigned char data[];
};

struct HeapImage {
    size_t block_count;
    size_t size;
    Block *blocks[]; /* followed by their contents, back to back */
};

static Block *block_of(void *data) {
    return (Block *)(void *)((unsigned char *)data - offsetof(Block, data));
}

static void attach(Heap *heap, Block *block) {
    block->holders++;
    block->previous = NULL;
    block->next = heap->first;
    if (heap->first) heap->first->previous = block;
    heap->first = block;
}

static void let_go(Memory *memory, Block *block) {
    if (--block->holders > 0) return;
    memory->used -= block->size;
    if (memory->config.allocate) memory->config.release(memory->config.context, block);
    else free(block);
}

static Block *allocate_zeroed(const spl_config *config, size_t size) {
    if (!config->allocate) return calloc(1, size);
    void *block = config->allocate(config->context, size);
    return block ? memset(block, 0, size) : NULL;
}

void *heap_alloc(Heap *heap, size_t count, size_t item_size) {
    Memory *memory = heap->memory;
    size_t room = memory->config.memory_limit - memory->used;
    if (room > SIZE_MAX - sizeof(Block)) room = SIZE_MAX - sizeof(Block);
    if (item_size > 0 && count > room / item_size) {
        error_set(memory->error, SPL_ERROR_MEMORY, "out of memory: the limit is %zu MiB",
                  memory->config.memory_limit >> 20);
        return NULL;
    }
    Block *block = allocate_zeroed(&memory->config, sizeof(Block) + count * item_size);
    if (!block) {
        error_set(memory->error, SPL_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    block->size = count * item_size;
    memory->used += block->size;
    attach(heap, block);
    return block->data;
}

void heap_free(Heap *heap, void *data) {
    if (!data) return;
    Block *block = block_of(data);
    if (block->previous) block->previous->next = block->next;
    else heap->first = block->next;
    if (block->next) block->next->previous = block->previous;
    let_go(heap->memory, block);
}

void heap_clear(Heap *heap) {
    Block *block = heap->first;
    heap->first = NULL;
    while (block) {
        Block *next = block->next;
        let_go(heap->memory, block);
        block = next;
    }
}

char *heap_copy(Heap *heap, const void *data, size_t size) {
    char *copy = HEAP_NEW(heap, char, size + 1);
    if (copy && size > 0) memcpy(copy, data, size);
    return copy;
}

void *heap_grow(Heap *heap, void *items, size_t *capacity, size_t wanted, size_t item_size) {
    size_t larger = *capacity + *capacity / 2 + 16;
    if (larger < wanted) larger = wanted;
    void *moved = heap_alloc(heap, larger, item_size);
    if (!moved) return items;
    if (items) memcpy(moved, items, *capacity * item_size);
    heap_free(heap, items);
    *capacity = larger;
    return moved;
}

HeapImage *heap_save(const Heap *heap, Heap *home) {
    size_t size = sizeof(HeapImage);
    size_t block_count = 0;
    for (const Block *block = heap->first; block; block = block->next) {
        size += sizeof(Block *) + block->size;
        block_count++;
    }
    HeapImage *image = heap_alloc(home, 1, size);
    if (!image) return NULL;
    image->size = size;
    unsigned char *contents = (unsigned char *)&image->blocks[block_count];
    for (Block *block = heap->first; block; block = block->next) {
        block->holders++;
        image->blocks[image->block_count++] = block;
        memcpy(contents, block->data, block->size);
        contents += block->size;
    }
    return image;
}

void heap_restore(Heap *heap, const HeapImage *image) {
    heap_clear(heap);
    const unsigned char *contents = (const unsigned char *)&image->blocks[image->block_count];
    for (size_t i = 0; i < image->block_count; i++) {
        Block *block = image->blocks[i];
        attach(heap, block);
        memcpy(block->data, contents, block->size);
        contents += block->size;
    }
}

size_t heap_image_size(const HeapImage *image) { return image->size; }

void heap_forget(HeapImage *image, Heap *home) {
    for (size_t i = 0; i < image->block_count; i++) let_go(home->memory, image->blocks[i]);
    heap_free(home, image);
}
