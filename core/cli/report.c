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
