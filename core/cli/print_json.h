/* JSON of the command line's own, on standard output. */
#ifndef SPELUNK_CLI_PRINT_JSON_H
#define SPELUNK_CLI_PRINT_JSON_H

#include "cli/cli.h"

/* These print null for NULL, and for 0. */
void print_json_text(const char *text);
void print_json_count(uint64_t count);

#endif
