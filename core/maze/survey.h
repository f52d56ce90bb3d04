/* The state and result shared by the commands that read, make or change a maze without solving it.
 */
#ifndef SPELUNK_MAZE_SURVEY_H
#define SPELUNK_MAZE_SURVEY_H

#include "base/run.h"
#include "maze/checker.h"

typedef struct {
    Maze maze;
    MazeSurvey survey;
} SurveyedMaze;

void surveyed_maze_finish(spl_run *run, void *state);
void surveyed_maze_report(const spl_run *run, const void *state, Json *json);
void surveyed_maze_summarise(const spl_run *run, const void *state, Buffer *out);

#define SURVEYED_MAZE_RESULT                                                                       \
    .state_size = sizeof(SurveyedMaze), .finish = surveyed_maze_finish,                            \
    .report = surveyed_maze_report, .summarise = surveyed_maze_summarise

#endif
