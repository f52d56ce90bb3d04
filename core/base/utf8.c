#include "base/utf8.h"

static bool is_character(uint32_t value) {
    return value <= 0x10FFFF && (value < 0xD800 || value > 0xDFFF);
}

uint32_t utf8_next(const char *text, size_t size, size_t *at) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint32_t value = (unsigned char)text[(*at)++];
    if (value < 0x80) return value;
    if (value < 0xC0 || value >= 0xF8) return UTF8_INVALID;
    size_t more = 1U + (value >= 0xE0) + (value >= 0xF0);
    if (more > size - *at) return UTF8_INVALID;
    value &= 0x3FU >> more;
    for (size_t i = 0; i < more; i++) {
        uint32_t byte = (unsigned char)text[*at + i];
        if ((byte & 0xC0) != 0x80) return UTF8_INVALID;
        value = value << 6 | (byte & 0x3F);
    }
    if (value < least[more] || !is_character(value)) return UTF8_INVALID;
    *at += more;
    return value;
}

void utf8_append(Buffer *buffer, uint32_t character) {
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    if (!is_character(character)) character = UTF8_INVALID;
    unsigned more = 0U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buffer_char(buffer, (char)(lead[more] | character >> (6 * more)));
    while (more-- > 0) buffer_char(buffer, (char)(0x80 | (character >> (6 * more) & 0x3F)));
}
