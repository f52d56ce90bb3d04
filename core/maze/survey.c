#include "maze/survey.h"

void surveyed_maze_finish(spl_run *run, void *state) {
    SurveyedMaze *subject = state;
    maze_survey(&subject->maze, &run->kept, &subject->survey);
}

void surveyed_maze_report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const SurveyedMaze *subject = state;
    json_put_count(json, "width", subject->maze.width);
    json_put_count(json, "height", subject->maze.height);
    json_put_count(json, "goal_cells", subject->maze.goal_count);
    json_put_count(json, "reachable_cells", subject->survey.reachable_cells);
    json_put_count(json, "loop_count", subject->survey.loops);
    json_put_count_if(json, "shortest_moves", subject->survey.solvable, subject->survey.shortest);
}

void surveyed_maze_summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const SurveyedMaze *subject = state;
    buffer_format(out, "A %u x %u maze with ", (unsigned)subject->maze.width,
                  (unsigned)subject->maze.height);
    buffer_count(out, subject->survey.reachable_cells, "cell");
    buffer_text(out, " within reach and ");
    buffer_count(out, subject->survey.loops, "loop");
    if (subject->survey.solvable) {
        buffer_text(out, ". The shortest path takes ");
        buffer_count(out, subject->survey.shortest, "move");
        buffer_text(out, ".\n");
    } else {
        buffer_text(out, subject->maze.goal_count > 0 ? ". There is no way to a goal.\n"
                                                      : ". It has no goal (G).\n");
    }
}
