#include "cli/deliver.h"
#include "cli/files.h"
#include "cli/link.h"
#include "cli/link_codec.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_BASE "http://127.0.0.1:5173/"

/* The pairs of a link are kept as the options of a request. */
static void add_made_pair(Request *pairs, char *key, char *value) {
    request_add_option(pairs, key, value);
    free(key);
    free(value);
}

static void add_input(Request *pairs, const spl_command *command, const Argument *input) {
    bool is_main = strcmp(input->name, spl_input_at(command, 0)->name) == 0;
    const char *dot = is_main ? "" : ".";
    const char *name = is_main ? "" : input->name;
    add_made_pair(pairs, format_or_exit("file%s%s", dot, name),
                  format_or_exit("%s", path_file_name(input->label)));
    add_made_pair(pairs, format_or_exit("in%s%s", dot, name),
                  link_pack((spl_bytes){input->data, input->size}));
}

static void print_link(const char *base, const spl_command *command, const Request *pairs) {
    char *route = format_or_exit("/%s", command->name);
    for (char *space = route; (space = strchr(space, ' '));) *space = '/';
    uint32_t sum = link_sum_pair(link_sum_text(LINK_SUM_START, route), "v", LINK_VERSION);
    for (size_t i = 0; i < pairs->count; i++) {
        sum = link_sum_pair(sum, pairs->arguments[i].name, pairs->arguments[i].data);
    }
    printf("%.*s#%s?v=" LINK_VERSION "&sum=%08x", (int)strcspn(base, "#"), base, route,
           (unsigned)sum);
    for (size_t i = 0; i < pairs->count; i++) {
        printf("&%s=", pairs->arguments[i].name);
        link_print_escaped(stdout, pairs->arguments[i].data);
    }
    putchar('\n');
    free(route);
}

/* Starting the run validates the inputs, and spells out every option. */
static ExitCode add_options(Request *pairs, const Request *request, const char *prefix) {
    spl_run *run = request_start(request, NULL);
    const spl_error *error = spl_last_error(run);
    ExitCode code = error->kind == SPL_OK ? EXIT_ANSWERED : complain_of(error);
    const spl_option *option = NULL;
    for (size_t i = 0; code == EXIT_ANSWERED && (option = spl_option_at(request->command, i));
         i++) {
        add_made_pair(pairs, format_or_exit("%s%s", prefix, option->name),
                      format_or_exit("%s", spl_get_option(run, option->name)));
    }
    spl_destroy(run);
    return code;
}

ExitCode link_print(const Request *request, const Delivery *delivery) {
    uint64_t step = 0;
    if (delivery->step && !parse_step(delivery->step, &step)) return EXIT_BAD_INPUT;
    const spl_command *command = request->command;
    Request pairs = {.command = NULL};
    add_made_pair(&pairs, format_or_exit("rev"), format_or_exit("%u", (unsigned)command->revision));
    ExitCode code = add_options(&pairs, request, "");
    if (delivery->step) request_add_option(&pairs, "step", delivery->step);
    for (size_t i = 0; i < request->count; i++) {
        if (request->arguments[i].label) add_input(&pairs, command, &request->arguments[i]);
    }
    if (code == EXIT_ANSWERED && request_compares(request)) {
        Request second = request_second(request);
        code = add_options(&pairs, &second, LINK_SECOND);
        request_free(&second);
    }
    if (code == EXIT_ANSWERED) {
        print_link(delivery->base ? delivery->base : DEFAULT_BASE, command, &pairs);
    }
    request_free(&pairs);
    return code;
}
