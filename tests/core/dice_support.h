/* What the tests of Martian Dice share. */
#ifndef SPELUNK_TESTS_DICE_SUPPORT_H
#define SPELUNK_TESTS_DICE_SUPPORT_H

#include "support.h"

#include <stdarg.h>

/* The number under the first such key. */
static inline double json_real(const char *json, const char *key) {
    char quoted[64];
    int length = snprintf(quoted, sizeof quoted, "\"%s\":", key);
    const char *member = strstr(json, quoted);
    cr_assert_not_null(member, "no %s in %.200s", key, json);
    return strtod(member + length, NULL);
}

/* The report of a command with these options, to be freed. */
__attribute__((format(printf, 2, 3))) static inline char *dice_report(const char *command,
                                                                      const char *format, ...) {
    char options[2048];
    va_list values;
    va_start(values, format);
    vsnprintf(options, sizeof options, format, values);
    va_end(values);
    return job_report((Job){command, options, {NULL}});
}

#endif
