#include "cli/versus.h"

#include "cli/search.h"

#include <string.h>

static void print_heading(char letter, const spl_command *command, const spl_run *run,
                          const spl_run *other) {
    printf("%c:", letter);
    const spl_option *option = NULL;
    for (size_t i = 0; (option = spl_option_at(command, i)); i++) {
        const char *value = spl_get_option(run, option->name);
        if (strcmp(value, spl_get_option(other, option->name)) != 0) {
            printf(" %s=%s", option->name, value);
        }
    }
    putchar('\n');
}

static ExitCode present_both(const spl_command *command, spl_run *first, spl_run *second,
                             bool json) {
    spl_bytes a = json ? spl_report_with_outputs(first) : spl_summary(first);
    if (!a.data) return complain_of(spl_last_error(first));
    spl_bytes b = json ? spl_report_with_outputs(second) : spl_summary(second);
    if (!b.data) return complain_of(spl_last_error(second));
    if (json) {
        printf("%.*s,\"b\":%s}\n", (int)a.size - 1, a.data, b.data);
    } else {
        print_heading('A', command, first, second);
        printf("%s\n", a.data);
        print_heading('B', command, second, first);
        fputs(b.data, stdout);
    }
    if (!output_flush()) return EXIT_BAD_INPUT;
    return spl_found_invalid(first) || spl_found_invalid(second) ? EXIT_INVALID : EXIT_ANSWERED;
}

/* Before the first search, which may be long. */
static ExitCode check_start(const Request *request) {
    spl_run *run = request_start(request, NULL);
    const spl_error *error = spl_last_error(run);
    ExitCode code = error->kind == SPL_OK ? EXIT_ANSWERED : complain_of(error);
    spl_destroy(run);
    return code;
}

ExitCode deliver_both(const Request *request, const Delivery *delivery) {
    if (delivery->output || delivery->trace || delivery->query || delivery->step) {
        complain("a comparison is two runs, and -o, --trace, --query and --step are for one");
        return EXIT_BAD_INPUT;
    }
    Request other = request_second(request);
    ExitCode code = check_start(&other);
    if (code == EXIT_ANSWERED) {
        SearchSettings settings = {.last_step = INT64_MAX, .shows_progress = true};
        search_catch_interrupts();
        spl_run *first = search_run(request, settings);
        spl_run *second = search_run(&other, settings);
        code = present_both(request->command, first, second, delivery->json);
        spl_destroy(first);
        spl_destroy(second);
    }
    request_free(&other);
    return code;
}
