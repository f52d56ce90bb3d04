#ifndef SPELUNK_GEODE_LINK_H
#define SPELUNK_GEODE_LINK_H

#include "base/run.h"
#include "geode/blueprint.h"

/* The fragment of a link to `geode solve` on this blueprint, with the run's algorithm and rules.
 * docs/links.md has the format. */
void geode_write_link(const spl_run *run, const Blueprint *blueprint, int32_t minutes, Buffer *out);

#endif
