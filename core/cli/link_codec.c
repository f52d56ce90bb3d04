#include "cli/link_codec.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { RAW_DEFLATE = -MAX_WBITS, MEMORY_LEVEL = 8 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

uint32_t link_sum_text(uint32_t sum, const char *text) {
    for (; *text; text++) sum = (sum ^ (unsigned char)*text) * 0x01000193U;
    return sum;
}

uint32_t link_sum_pair(uint32_t sum, const char *key, const char *value) {
    return link_sum_text(link_sum_text(link_sum_text(link_sum_text(sum, "&"), key), "="), value);
}

static char *to_base64url(const unsigned char *bytes, size_t size) {
    char *text = resize_or_exit(NULL, size * 4 / 3 + 2);
    size_t length = 0;
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        unsigned pair =
            (unsigned)bytes[bit / 8] << 8 | (bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0U);
        text[length++] = alphabet[pair >> (10 - bit % 8) & 63];
    }
    text[length] = '\0';
    return text;
}

/* Stops at the first character outside the alphabet. */
static unsigned char *from_base64url(const char *text, size_t *size) {
    size_t length = strspn(text, alphabet);
    unsigned char *bytes = resize_or_exit(NULL, length);
    unsigned held = 0;
    unsigned bits = 0;
    *size = 0;
    for (size_t i = 0; i < length; i++) {
        held = held << 6 | (unsigned)(strchr(alphabet, text[i]) - alphabet);
        bits += 6;
        if (bits < 8) continue;
        bits -= 8;
        bytes[(*size)++] = (unsigned char)(held >> bits);
    }
    return bytes;
}

char *link_pack(spl_bytes bytes) {
    z_stream stream = {.next_in = (const Bytef *)bytes.data, .avail_in = (uInt)bytes.size};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, RAW_DEFLATE, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        complain("out of memory");
        exit(EXIT_BROKEN);
    }
    stream.avail_out = (uInt)deflateBound(&stream, bytes.size);
    unsigned char *packed = resize_or_exit(NULL, stream.avail_out);
    stream.next_out = packed;
    deflate(&stream, Z_FINISH);
    char *text = to_base64url(packed, stream.total_out);
    deflateEnd(&stream);
    free(packed);
    return text;
}

char *link_unpack(const char *text, size_t room, size_t *size) {
    size_t packed_size = 0;
    unsigned char *packed = from_base64url(text, &packed_size);
    char *data = resize_or_exit(NULL, room + 1);
    z_stream stream = {.next_in = packed,
                       .avail_in = (uInt)packed_size,
                       .next_out = (Bytef *)data,
                       .avail_out = (uInt)room + 1};
    bool ended =
        inflateInit2(&stream, RAW_DEFLATE) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    *size = stream.total_out;
    inflateEnd(&stream);
    free(packed);
    if (ended && *size <= room) {
        data[*size] = '\0';
        return resize_or_exit(data, *size + 1);
    }
    if (*size > room)
        complain("the link holds more than the limit of %d MiB", SPL_MAX_INPUT_BYTES >> 20);
    else complain("the link is cut or damaged: one of its inputs cannot be unpacked");
    free(data);
    return NULL;
}

void link_print_escaped(FILE *stream, const char *text) {
    for (; *text; text++) {
        if (strchr(alphabet, *text) || *text == '.' || *text == ',') fputc(*text, stream);
        else fprintf(stream, "%%%02X", (unsigned char)*text);
    }
}

bool link_unescape(char *text) {
    char *out = text;
    for (; *text; text++, out++) {
        *out = *text;
        if (*text != '%') continue;
        if (!isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2])) return false;
        *out = (char)strtoul((char[]){text[1], text[2], '\0'}, NULL, 16);
        if (*out == '\0') return false;
        text += 2;
    }
    *out = '\0';
    return true;
}
