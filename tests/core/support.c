#include "support.h"

spl_run *job_start(Job job, const spl_config *config) {
    spl_run *run = spl_create(job.command, config);
    char *options = strdup(job.options ? job.options : "");
    char *rest = NULL;
    for (char *name = strtok_r(options, " ", &rest); name; name = strtok_r(NULL, " ", &rest)) {
        char *value = strchr(name, '=');
        *value++ = '\0';
        spl_set_option(run, name, value);
    }
    free(options);
    for (size_t i = 0; i < JOB_INPUTS && job.inputs[i]; i++) {
        const char *name = spl_input_at(spl_find_command(job.command), i)->name;
        spl_add_input(run, name, NULL, job.inputs[i], strlen(job.inputs[i]));
    }
    spl_start(run);
    return run;
}

bool run_to_end(spl_run *run) {
    while (spl_advance(run, 1U << 20)) continue;
    return spl_finish(run);
}

spl_run *job_complete(Job job) {
    spl_run *run = job_start(job, NULL);
    bool finished = run_to_end(run);
    const spl_error *error = spl_last_error(run);
    cr_assert(finished, "%s: %u:%u: %s", job.command, error->line, error->column, error->message);
    return run;
}

char *copy_of(spl_bytes bytes) {
    cr_assert_not_null(bytes.data);
    return strndup(bytes.data, bytes.size);
}

char *job_report(Job job) {
    spl_run *run = job_complete(job);
    char *report = copy_of(spl_report(run));
    spl_destroy(run);
    return report;
}

char *job_output(Job job) {
    spl_run *run = job_complete(job);
    char *output = copy_of(spl_output(run, 0).bytes);
    spl_destroy(run);
    return output;
}

char *read_project_file(const char *path) {
    char whole[1024];
    snprintf(whole, sizeof whole, "%s/%s", PROJECT_FOLDER, path);
    FILE *file = fopen(whole, "rb");
    cr_assert_not_null(file, "cannot read %s", whole);
    char *text = NULL;
    size_t capacity = 0;
    cr_assert_gt(getdelim(&text, &capacity, '\0', file), 0);
    fclose(file);
    return text;
}

void expect_same_with(Job job, const char *first_input) {
    char *clean = job_report(job);
    job.inputs[0] = first_input;
    char *variant = job_report(job);
    cr_expect_str_eq(variant, clean, "another result for:\n%s", first_input);
    free(clean);
    free(variant);
}

void expect_fault(Job job, spl_error_kind kind, unsigned line, unsigned column, const char *words) {
    spl_run *run = job_start(job, NULL);
    const spl_error *error = spl_last_error(run);
    cr_expect(error->kind == kind && error->line == line && error->column == column &&
                  strstr(error->message, words),
              "wanted %u:%u '%s', got kind %d at %u:%u '%s'", line, column, words, error->kind,
              error->line, error->column, error->message);
    spl_destroy(run);
}

static const char *value_of(const char *json, const char *key) {
    char quoted[64];
    int length = snprintf(quoted, sizeof quoted, "\"%s\":", key);
    const char *member = strstr(json, quoted);
    cr_assert_not_null(member, "no %s in %.200s", key, json);
    return member + length + (member[length] == ' ');
}

long long json_number(const char *json, const char *key) {
    const char *value = value_of(json, key);
    return *value == 'n' ? -1 : strtoll(value, NULL, 10);
}

bool json_is(const char *json, const char *key, const char *value) {
    const char *found = value_of(json, key);
    found += *found == '"';
    size_t length = strlen(value);
    return strncmp(found, value, length) == 0 && strchr("\",}", found[length]);
}

char *json_string(const char *json, const char *key) {
    static const char escapes[] = "ntrf\"\\";
    const char *at = value_of(json, key) + 1;
    char *text = calloc(strlen(at) + 1, 1);
    for (char *out = text; *at != '"'; at++, out++) {
        *out = *at;
        if (*at != '\\') continue;
        const char *escape = strchr(escapes, *++at);
        cr_assert_not_null(escape, "an escape that the tests cannot read: %.6s", at);
        *out = "\n\t\r\f\"\\"[escape - escapes];
    }
    return text;
}

char *replaced(const char *text, const char *from, const char *to) {
    char *result = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&result, &size);
    for (const char *found = NULL; (found = strstr(text, from)); text = found + strlen(from)) {
        fprintf(out, "%.*s%s", (int)(found - text), text, to);
    }
    fputs(text, out);
    fclose(out);
    return result;
}
