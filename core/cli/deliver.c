#include "cli/deliver.h"

#include "cli/files.h"
#include "cli/search.h"
#include "cli/versus.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STEP_DIGITS = 15 };

bool parse_step(const char *text, uint64_t *step) {
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > MAX_STEP_DIGITS || text[digits] != '\0') {
        return complain("--step must be a whole number, not '%s'", text);
    }
    *step = strtoull(text, NULL, 10);
    return true;
}

static bool is_stdout(const char *path) { return path && strcmp(path, "-") == 0; }

static bool check_query(const spl_command *command, const char *query) {
    size_t length = strcspn(query, "=");
    const spl_query_info *info = NULL;
    for (size_t i = 0; (info = spl_query_at(command, i)); i++) {
        if (strlen(info->name) == length && strncmp(info->name, query, length) == 0) return true;
    }
    return complain("%s has no query '%.*s'", command->name, (int)length, query);
}

static bool check_delivery(const spl_command *command, const Delivery *delivery) {
    if (delivery->query && !check_query(command, delivery->query)) return false;
    if (delivery->base) return complain("--base goes with spelunk link");
    if (is_stdout(delivery->trace)) return complain("--trace needs a file, not standard output");
    if (!delivery->output) return true;
    const spl_file_info *output = spl_output_at(command, 0);
    if (!output) return complain("%s writes no file, so it has no use for -o", command->name);
    if (is_stdout(delivery->output) && (delivery->json || delivery->query || output->many)) {
        return complain("-o - cannot share standard output; name a file, or leave -o out");
    }
    return output->many ? folder_make(delivery->output) : file_check_writable(delivery->output);
}

static bool write_outputs(const spl_run *run, const char *path, bool into_folder) {
    bool written = true;
    spl_file file;
    for (size_t i = 0; written && (file = spl_output(run, i)).name; i++) {
        char *target =
            format_or_exit("%s%s%s", path, into_folder ? "/" : "", into_folder ? file.label : "");
        /* An empty file among many matters only if it replaces an older one. */
        bool needless = into_folder && file.bytes.size == 0 && !path_exists(target);
        written = needless || file_write(target, file.bytes);
        free(target);
    }
    return written;
}

static spl_bytes ask(spl_run *run, const char *query) {
    size_t length = strcspn(query, "=");
    char *name = format_or_exit("%.*s", (int)length, query);
    spl_bytes answer = spl_query(run, name, query + length + (query[length] == '='));
    free(name);
    return answer;
}

static ExitCode present(spl_run *run, const spl_command *command, const Delivery *delivery) {
    const spl_file_info *output = spl_output_at(command, 0);
    bool for_people = !delivery->json && !delivery->query;
    const char *path = delivery->output;
    if (!path && output && !output->many && !output->optional && for_people) path = "-";
    if (output && path && !write_outputs(run, path, output->many)) return EXIT_BAD_INPUT;

    spl_bytes result;
    if (delivery->query) result = ask(run, delivery->query);
    else if (delivery->json) result = path ? spl_report(run) : spl_report_with_outputs(run);
    else result = spl_summary(run);
    if (!result.data) return complain_of(spl_last_error(run));

    /* A file on standard output stays clean, for pipes. */
    spl_bytes piped = is_stdout(path) ? spl_output(run, 0).bytes : (spl_bytes){NULL, 0};
    if (piped.size > 0 && piped.data[piped.size - 1] != '\n') fputc('\n', stderr);
    fwrite(result.data, 1, result.size, is_stdout(path) ? stderr : stdout);
    if (delivery->json && !delivery->query) putchar('\n');
    if (!output_flush()) return EXIT_BAD_INPUT;
    bool wanted_answer = search_interrupted() || delivery->output || !delivery->query;
    if (wanted_answer && !spl_get_progress(run).answered) return EXIT_INTERRUPTED;
    return spl_found_invalid(run) ? EXIT_INVALID : EXIT_ANSWERED;
}

ExitCode deliver(const Request *request, const Delivery *delivery) {
    if (request_compares(request)) return deliver_both(request, delivery);
    SearchSettings settings = {
        .last_step = INT64_MAX, .watched = delivery->query != NULL, .shows_progress = true};
    Draft trace = {.stream = NULL};
    if (!check_delivery(request->command, delivery) ||
        (delivery->step && !parse_step(delivery->step, &settings.last_step)) ||
        (delivery->trace && !draft_open(&trace, delivery->trace))) {
        return EXIT_BAD_INPUT;
    }
    settings.trace = trace.stream;
    search_catch_interrupts();
    spl_run *run = search_run(request, settings);
    ExitCode code = EXIT_BAD_INPUT;
    if (spl_last_error(run)->kind != SPL_OK) {
        code = complain_of(spl_last_error(run));
    } else {
        bool traced = !trace.stream || draft_commit(&trace);
        code = present(run, request->command, delivery);
        if (!traced) code = EXIT_BAD_INPUT;
    }
    draft_discard(&trace);
    spl_destroy(run);
    return code;
}
