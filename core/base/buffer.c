#include "base/buffer.h"

#include <stdio.h>
#include <string.h>

enum { MAX_DIGITS = 20 };

char *buffer_extend(Buffer *buffer, size_t size) {
    size_t wanted = buffer->size + size + 1;
    if (wanted > buffer->capacity) {
        buffer->data = heap_grow(buffer->heap, buffer->data, &buffer->capacity, wanted, 1);
        if (wanted > buffer->capacity) return NULL;
    }
    char *room = buffer->data + buffer->size;
    buffer->size += size;
    room[size] = '\0';
    return room;
}

void buffer_append(Buffer *buffer, const void *data, size_t size) {
    char *room = buffer_extend(buffer, size);
    if (room && size > 0) memcpy(room, data, size);
}

void buffer_char(Buffer *buffer, char letter) { buffer_append(buffer, &letter, 1); }

void buffer_text(Buffer *buffer, const char *text) { buffer_append(buffer, text, strlen(text)); }

static void append_digits(Buffer *buffer, uint64_t value, bool grouped) {
    char digits[2 * MAX_DIGITS];
    size_t at = sizeof digits;
    for (int written = 0; written == 0 || value > 0; written++, value /= 10) {
        if (grouped && written > 0 && written % 3 == 0) digits[--at] = ',';
        digits[--at] = (char)('0' + value % 10);
    }
    buffer_append(buffer, digits + at, sizeof digits - at);
}

void buffer_integer(Buffer *buffer, int64_t value) {
    if (value < 0) buffer_char(buffer, '-');
    append_digits(buffer, value < 0 ? 0 - (uint64_t)value : (uint64_t)value, false);
}

void buffer_count(Buffer *buffer, uint64_t count, const char *noun) {
    append_digits(buffer, count, true);
    buffer_format(buffer, " %s%s", noun, count == 1 ? "" : "s");
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int size = vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *room = size > 0 ? buffer_extend(buffer, (size_t)size) : NULL;
    if (!room) return;
    va_start(values, format);
    (void)vsnprintf(room, (size_t)size + 1, format, values);
    va_end(values);
}

void buffer_reset(Buffer *buffer) {
    buffer->size = 0;
    if (buffer->data) buffer->data[0] = '\0';
}

void buffer_free(Buffer *buffer) {
    heap_free(buffer->heap, buffer->data);
    *buffer = (Buffer){.heap = buffer->heap};
}

void buffer_decimal(Buffer *buffer, double value, int places) {
    long long scale = 1;
    for (int i = 0; i < places; i++) scale *= 10;
    long long units = (long long)((value < 0 ? -value : value) * (double)scale + 0.5);
    buffer_format(buffer, "%s%lld", value < 0 && units > 0 ? "-" : "", units / scale);
    if (places > 0) buffer_format(buffer, ".%0*lld", places, units % scale);
}
