#include "base/error.h"

#include <stdio.h>

bool error_set_va(spl_error *error, spl_error_kind kind, const char *format, va_list values) {
    if (!error_failed(error)) {
        *error = (spl_error){.kind = kind};
        (void)vsnprintf(error->message, sizeof error->message, format, values);
    }
    return false;
}

bool error_set(spl_error *error, spl_error_kind kind, const char *format, ...) {
    va_list values;
    va_start(values, format);
    error_set_va(error, kind, format, values);
    va_end(values);
    return false;
}
