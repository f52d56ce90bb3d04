/* The encodings inside a link. web/shell/links/link.ts is the other implementation. */
#ifndef SPELUNK_CLI_LINK_CODEC_H
#define SPELUNK_CLI_LINK_CODEC_H

#include "cli/cli.h"

#define LINK_VERSION "1"
#define LINK_SECOND "b." /* before each key of a comparison's second run */
#define LINK_SUM_START 0x811C9DC5U

/* FNV-1a over the route, then over "&key=value" for each other pair, decoded. */
uint32_t link_sum_text(uint32_t sum, const char *text);
uint32_t link_sum_pair(uint32_t sum, const char *key, const char *value);

/* Raw deflate in base64url. Both results are to be freed. link_unpack() complains and returns NULL
 * if the text is damaged, or inflates to more than `room` bytes. */
char *link_pack(spl_bytes bytes);
char *link_unpack(const char *text, size_t room, size_t *size);

void link_print_escaped(FILE *stream, const char *text);
/* In place. Fails on a broken or NUL escape. */
bool link_unescape(char *text);

#endif
