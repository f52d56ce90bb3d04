/* What `mine check` tells those who watch it. */
#ifndef SPELUNK_MINE_CHECK_WATCH_H
#define SPELUNK_MINE_CHECK_WATCH_H

#include "mine/check/checker.h"

typedef struct {
    Task task;
    Solution solution;
    MineChecker checker;
    spl_error malformed; /* a file that cannot be read is a verdict here, not an error */
} MineCheck;

extern const Query mine_check_queries[];
/* For a state that starts with a MineCheck. */
extern const Query mine_play_queries[];
extern const spl_event_info mine_check_events[];

#endif
