/* Errors are values. The first one recorded stands, since later ones are its consequences. */
#ifndef SPELUNK_BASE_ERROR_H
#define SPELUNK_BASE_ERROR_H

#include "spelunk/spelunk.h"

#include <stdarg.h>

#define PRINTF_LIKE(text_at, values_at) __attribute__((format(printf, text_at, values_at)))

/* Both return false, so that a caller can `return error_set(...)`. */
bool error_set(spl_error *error, spl_error_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);
bool error_set_va(spl_error *error, spl_error_kind kind, const char *format, va_list values)
    PRINTF_LIKE(3, 0);

static inline bool error_failed(const spl_error *error) { return error->kind != SPL_OK; }
static inline void error_clear(spl_error *error) { *error = (spl_error){.kind = SPL_OK}; }

#endif
