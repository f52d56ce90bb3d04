#include "maze/watch.h"

#include "base/frame.h"

const char *maze_outcome_name(MazeOutcome outcome) {
    static const char *const names[] = {"gave-up", "found", "unreachable", "loops"};
    return names[outcome];
}

static void append_place(const MazeSearch *search, Buffer *out) {
    buffer_format(out, "(%d,%d)", maze_x(&search->maze, search->at),
                  maze_y(&search->maze, search->at));
}

static void narrate_found(const MazeSearch *search, Buffer *out) {
    bool walks = search->algorithm->walks;
    buffer_text(out, walks ? "The drone reaches the goal at " : "The goal at ");
    append_place(search, out);
    buffer_text(out, walks ? " after " : " leaves the queue, so no path is shorter than its ");
    buffer_count(out, search->moves.count, "move");
}

static void narrate_loop(const MazeSearch *search, Buffer *out) {
    buffer_format(out, "The drone is about to go %s from ", maze_side_names[search->heading]);
    append_place(search, out);
    buffer_text(out, " as it did before, so it would repeat the same ");
    buffer_count(out, search->moves.count - search->cycle_from, "move");
    buffer_text(out, " for ever");
}

static void narrate_unreachable(const MazeSearch *search, Buffer *out) {
    buffer_text(out, search->maze.goal_count == 0
                         ? "The maze has no goal (G): the search has seen"
                         : "There is no way to a goal: the search has seen");
    buffer_text(out, search->visited == 1 ? " the " : " all ");
    buffer_count(out, search->visited, "cell");
    buffer_text(out, " within reach");
}

static void narrate_step(const MazeSearch *search, Buffer *out) {
    if (search->algorithm->walks) {
        buffer_format(out, "The drone moves %s to ", maze_side_names[search->heading]);
        append_place(search, out);
        buffer_format(out, ": %s", search->reason);
        return;
    }
    append_place(search, out);
    buffer_text(out, " is next because ");
    search->algorithm->explain(search, out);
    buffer_text(out, "; it adds ");
    if (search->just_reached == 0) buffer_text(out, "nothing");
    else buffer_count(out, search->just_reached, "neighbour");
    buffer_text(out, " to the queue");
}

static void narrate_start(const MazeSearch *search, Buffer *out) {
    bool walks = search->algorithm->walks;
    buffer_text(out, walks ? "The drone starts at " : "The queue starts with one cell, ");
    append_place(search, out);
    if (walks) buffer_text(out, ", facing north, and knows none of the walls");
}

void maze_narrate(const MazeSearch *search, Buffer *out) {
    if (search->outcome == MAZE_FOUND) narrate_found(search, out);
    else if (search->outcome == MAZE_LOOPS) narrate_loop(search, out);
    else if (search->outcome == MAZE_UNREACHABLE) narrate_unreachable(search, out);
    else if (search->run->course.work == 0) narrate_start(search, out);
    else narrate_step(search, out);
    buffer_char(out, '.');
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const MazeSearch *search = state;
    const Maze *maze = &search->maze;
    bool walks = search->algorithm->walks;
    Buffer sentence = {.heap = &run->kept};
    maze_narrate(search, &sentence);
    Counter counters[] = {
        {walks ? "Moves" : NULL, search->moves.count},
        {walks ? "Cells visited" : "Cells expanded", search->visited},
        {walks ? "Bumps into walls" : "In the queue", walks ? search->bumps : search->waiting},
    };
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    json_put_count(json, "width", maze->width);
    json_put_count(json, "height", maze->height);
    json_put_pair(json, "start", maze_x(maze, maze->start), maze_y(maze, maze->start));
    json_put_pair(json, "at", maze_x(maze, search->at), maze_y(maze, search->at));
    json_put_count(json, "heading", search->heading);
    json_put_bool(json, "walks", walks);
    json_put_bool(json, "leaves_marks", search->algorithm->leaves_marks);
    json_put_text(json, "outcome",
                  search->outcome == MAZE_SEARCHING ? NULL : maze_outcome_name(search->outcome));
    json_end_object(json);
}

static void answer_walls(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Maze *maze = &((const MazeSearch *)state)->maze;
    buffer_append(json->out, maze->cells, maze_size(maze));
}

static void answer_chart(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const MazeSearch *search = state;
    buffer_append(json->out, search->chart, maze_size(&search->maze) * sizeof *search->chart);
}

const Query maze_queries[] = {
    FRAME_QUERY(answer_frame),
    {{"walls",
      "A byte a cell, from the bottom row: open north 1, east 2, south 4, west 8; goal 16.", true},
     answer_walls},
    {{"chart", "Two bytes a cell on what the search knows, laid out as in core/maze/search.h.",
      true},
     answer_chart},
    {.answer = NULL},
};

const spl_event_info maze_events[] = {
    [MAZE_EVENT_MOVE] = {"move", {"side", "x", "y"}},
    [MAZE_EVENT_BUMP] = {"bump", {"side", "x", "y"}},
    [MAZE_EVENT_EXPAND] = {"expand", {"side", "x", "y"}},
    [MAZE_EVENT_REACH] = {"reach", {"side", "x", "y"}},
    {.name = NULL},
};
