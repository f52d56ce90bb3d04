/* What `maze solve` tells those who watch it. */
#ifndef SPELUNK_MAZE_WATCH_H
#define SPELUNK_MAZE_WATCH_H

#include "maze/search.h"

extern const Query maze_queries[];
extern const spl_event_info maze_events[];

/* The outcome as the result names it. A search that was stopped early gave up. */
const char *maze_outcome_name(MazeOutcome outcome);
/* One sentence on the last step, or on how the search ended. */
void maze_narrate(const MazeSearch *search, Buffer *out);

#endif
