#ifndef SPELUNK_CLI_IMPORTS_H
#define SPELUNK_CLI_IMPORTS_H

#include "cli/request.h"

/* For a command with the inputs `script` and `modules`: adds the files that the script imports, and
 * so on, from beside the file that imports them. Other files there stay out of runs and links. */
bool imports_add(Request *request);

#endif
