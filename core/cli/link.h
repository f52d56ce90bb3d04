/* Links to the page, as docs/links.md describes them. */
#ifndef SPELUNK_CLI_LINK_H
#define SPELUNK_CLI_LINK_H

#include "cli/arguments.h"

ExitCode link_print(const Request *request, const Delivery *delivery);
/* Fills an empty request. It overwrites the text as it goes. */
bool link_read(char *url, Request *request);

#endif
