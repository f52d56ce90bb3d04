/* A thought, in words and as JSON. */
#ifndef SPELUNK_SALTA_THINK_DESCRIBE_H
#define SPELUNK_SALTA_THINK_DESCRIBE_H

#include "base/json.h"
#include "salta/think/thought.h"

const char *salta_stop_name(SaltaStop stop);

/* One sentence on where the thinking stands, or on why it stopped. */
void salta_narrate_thought(const SaltaThought *thought, Buffer *out);
void salta_summarise_thought(const SaltaThought *thought, Buffer *out);
/* As members of the open object. */
void salta_put_thought(Json *json, const SaltaThought *thought);

#endif
