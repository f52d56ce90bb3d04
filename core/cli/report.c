#include "cli/report.h"

#include <stdlib.h>
#include <string.h>

/* A quote inside a string is escaped, so nothing but a key can match. */
static const char *value_of(const char *report, const char *key) {
    char *quoted = format_or_exit("\"%s\":", key);
    const char *member = strstr(report, quoted);
    const char *value = member ? member + strlen(quoted) : "null";
    free(quoted);
    return value;
}

uint64_t report_count(const char *report, const char *key) {
    return strtoull(value_of(report, key), NULL, 10);
}

char *report_text(const char *report, const char *key) {
    const char *at = value_of(report, key);
    if (*at++ != '"') return NULL;
    char *text = resize_or_exit(NULL, strlen(at));
    char *out = text;
    for (; *at != '"'; at++, out++) {
        *out = *at;
        if (*at != '\\') continue;
        *out = *++at;
        /* The core's only other escapes are control characters, which a message can do without. */
        if (*at == 'n' || *at == 'u') *out = ' ';
        if (*at == 'u') at += 4;
    }
    *out = '\0';
    return text;
}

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
