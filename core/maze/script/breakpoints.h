#ifndef SPELUNK_MAZE_SCRIPT_BREAKPOINTS_H
#define SPELUNK_MAZE_SCRIPT_BREAKPOINTS_H

#include "maze/script/game.h"

/* Answers "next 120 main.py:4/lib.py:17" or "previous ..." with the nearest step on that side of
 * the one given, up to the present, at which one of those lines is about to run. */
void script_find_breakpoint(spl_run *run, const Game *game, const char *question, Json *json);

#endif
