/* libFuzzer's entry points. It leaves flags with two dashes to us: --target=NAME. */
#include "targets.h"

#include <string.h>

static const Target *target;

/* NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter) */
SPL_API int LLVMFuzzerInitialize(int *count, char ***arguments) {
    static const char flag[] = "--target=";
    const char *name = "";
    for (int i = 1; i < *count; i++) {
        if (strncmp((*arguments)[i], flag, strlen(flag)) == 0)
            name = (*arguments)[i] + strlen(flag);
    }
    target = target_named(name);
    return 0;
}

SPL_API int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target_run(target, (spl_bytes){(const char *)data, size});
    return 0;
}
/* NOLINTEND(readability-identifier-naming, readability-non-const-parameter) */
