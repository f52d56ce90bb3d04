/* Shorthand for driving the public API from tests. */
#ifndef SPELUNK_TESTS_SUPPORT_H
#define SPELUNK_TESTS_SUPPORT_H

#include "spelunk/spelunk.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { JOB_INPUTS = 3 };

typedef struct {
    const char *command;
    const char *options;            /* "minutes=32 first=3" */
    const char *inputs[JOB_INPUTS]; /* in the order that the command declares them */
} Job;

/* `config` may be NULL. The run may have failed. */
spl_run *job_start(Job job, const spl_config *config);
/* Runs to the end. Returns whether it finished. */
bool run_to_end(spl_run *run);
/* A finished run; the test fails if it has an error. */
spl_run *job_complete(Job job);
/* These are to be freed. */
char *job_report(Job job);
char *job_output(Job job);
char *copy_of(spl_bytes bytes);
char *read_project_file(const char *path);

/* The job's result is the same with this first input. */
void expect_same_with(Job job, const char *first_input);
/* The job fails here, with a message that has these words. */
void expect_fault(Job job, spl_error_kind kind, unsigned line, unsigned column, const char *words);

/* These find the first member with this key, at any depth. A null reads as -1. */
long long json_number(const char *json, const char *key);
bool json_is(const char *json, const char *key, const char *value);
/* To be freed. */
char *json_string(const char *json, const char *key);

/* The text with each `from` replaced, to be freed. */
char *replaced(const char *text, const char *from, const char *to);

#endif
