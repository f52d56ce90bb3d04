/* Growing bytes, always followed by a NUL. A failed append is dropped and recorded as the run's
 * error, so writers need not check each one. */
#ifndef SPELUNK_BASE_BUFFER_H
#define SPELUNK_BASE_BUFFER_H

#include "base/heap.h"

typedef struct {
    Heap *heap;
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

/* Room for `size` more bytes, for the caller to fill; or NULL. */
char *buffer_extend(Buffer *buffer, size_t size);
void buffer_append(Buffer *buffer, const void *data, size_t size);
void buffer_char(Buffer *buffer, char letter);
void buffer_text(Buffer *buffer, const char *text);
void buffer_integer(Buffer *buffer, int64_t value);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Rounded to that many places, with a full stop in any locale. */
void buffer_decimal(Buffer *buffer, double value, int places);
/* "1 cell", "12,500 cells". */
void buffer_count(Buffer *buffer, uint64_t count, const char *noun);
void buffer_reset(Buffer *buffer);
void buffer_free(Buffer *buffer);

static inline spl_bytes buffer_bytes(const Buffer *buffer) {
    return (spl_bytes){buffer->data ? buffer->data : "", buffer->size};
}

#endif
