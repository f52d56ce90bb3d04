#include "cli/print_json.h"

/* The length of the UTF-8 character of several bytes that starts here; 0 if there is none. */
static size_t wide_length(const unsigned char *text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (*text < 0xC0 || *text >= 0xF8) return 0;
    size_t length = (size_t)2 + (*text >= 0xE0) + (*text >= 0xF0);
    uint32_t character = *text & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (text[i] >> 6 != 2) return 0;
        character = character << 6 | (text[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character >= least[length] && character <= 0x10FFFF && !surrogate ? length : 0;
}

void print_json_text(const char *text) {
    if (!text) {
        fputs("null", stdout);
        return;
    }
    putchar('"');
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        size_t length = wide_length(at);
        if (length > 0) at += fwrite(at, 1, length - 1, stdout);
        if (length == 0 && *at >= 0x80) fputs("\\ufffd", stdout);
        else if (*at < ' ' || *at == '"' || *at == '\\') printf("\\u%04x", *at);
        else putchar(*at);
    }
    putchar('"');
}

void print_json_count(uint64_t count) {
    if (count > 0) printf("%llu", (unsigned long long)count);
    else fputs("null", stdout);
}
