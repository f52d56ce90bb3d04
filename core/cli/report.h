/* Reading members of the core's JSON reports. */
#ifndef SPELUNK_CLI_REPORT_H
#define SPELUNK_CLI_REPORT_H

#include "cli/cli.h"

/* These find the first member with this key. A null reads as 0, or NULL. */
uint64_t report_count(const char *report, const char *key);
/* To be freed. */
char *report_text(const char *report, const char *key);

#endif
