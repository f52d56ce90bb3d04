#include "maze/watch.h"

#include "base/frame.h"

const char *maze_outcome_name(MazeOutcome outcome) {
    static const char *const names[] = {"gave-up", "found", "unreachable", "loops", "gave-up"};
    return names[outcome];
}

static void append_place(const MazeSearch *search, Buffer *out) {
    buffer_format(out, "(%d,%d)", maze_x(search->chart.maze, search->chart.at),
                  maze_y(search->chart.maze, search->chart.at));
}

static void narrate_found(const MazeSearch *search, Buffer *out) {
    bool walks = maze_search_walks(search);
    buffer_text(out, walks ? "The drone reaches the goal at " : "The goal at ");
    append_place(search, out);
    buffer_text(out, walks ? " after " : " leaves the queue, so no path is shorter than its ");
    buffer_count(out, search->chart.moves.count, "move");
}

static void narrate_loop(const MazeSearch *search, Buffer *out) {
    buffer_format(out, "The drone is about to go %s from ", maze_side_names[search->drone.heading]);
    append_place(search, out);
    buffer_text(out, " just as it did before, so it would repeat the same ");
    buffer_count(out, search->chart.moves.count - search->chart.route_from, "move");
    buffer_text(out, " for ever");
}

static void narrate_unreachable(const MazeSearch *search, Buffer *out) {
    buffer_text(out, search->chart.maze->goal_count == 0
                         ? "The maze has no goal (G): the search has seen"
                         : "There is no way to a goal: the search has seen");
    buffer_text(out, search->chart.visited == 1 ? " the " : " all ");
    buffer_count(out, search->chart.visited, "cell");
    buffer_text(out, " within reach");
}

static void narrate_giving_up(const MazeSearch *search, Buffer *out) {
    buffer_text(out, "The drone gives up at ");
    append_place(search, out);
    buffer_text(out, " after ");
    buffer_count(out, search->chart.moves.count, "move");
    const CodeLine *line = search->drone.line;
    buffer_format(out, ": %s", line ? line->reason : "that is the limit for a walk");
}

static void narrate_step(const MazeSearch *search, Buffer *out) {
    if (maze_search_walks(search)) {
        buffer_format(out, "The drone moves %s to ", maze_side_names[search->drone.heading]);
        append_place(search, out);
        buffer_format(out, ": %s", search->drone.line->reason);
        return;
    }
    append_place(search, out);
    buffer_text(out, " is next because ");
    search->algorithm->planner.explain(search, out);
    buffer_text(out, "; it adds ");
    if (search->just_reached == 0) buffer_text(out, "nothing");
    else buffer_count(out, search->just_reached, "neighbour");
    buffer_text(out, " to the queue");
}

static void narrate_start(const MazeSearch *search, Buffer *out) {
    bool walks = maze_search_walks(search);
    buffer_text(out, walks ? "The drone starts at " : "The queue starts with one cell, ");
    append_place(search, out);
    if (walks) buffer_text(out, ", facing north, and knows none of the walls");
}

void maze_narrate(const MazeSearch *search, Buffer *out) {
    if (search->chart.outcome == MAZE_FOUND) narrate_found(search, out);
    else if (search->chart.outcome == MAZE_LOOPS) narrate_loop(search, out);
    else if (search->chart.outcome == MAZE_UNREACHABLE) narrate_unreachable(search, out);
    else if (search->chart.outcome == MAZE_GAVE_UP) narrate_giving_up(search, out);
    else if (maze_search_walks(search) ? !search->drone.line : search->chart.visited == 0)
        narrate_start(search, out);
    else narrate_step(search, out);
    buffer_char(out, '.');
}

static void write_code(const MazeSearch *search, Json *json) {
    const CodeLine *code = search->algorithm->walker.code;
    json_begin_array(json, "code");
    for (const CodeLine *line = code; line->text; line++) json_put_text(json, NULL, line->text);
    json_end_array(json);
    if (search->drone.line) json_put_int(json, "line", search->drone.line - code);
    else json_put_null(json, "line");
}

static void write_memory(const MazeSearch *search, Json *json) {
    const Walker *walker = &search->algorithm->walker;
    json_begin_object(json, "memory");
    json_put_text(json, "title", walker->memory_title);
    json_begin_array(json, "entries");
    size_t size = walker->recall(&search->drone, search->memory, json);
    json_end_array(json);
    json_put_count(json, "size", size);
    json_end_object(json);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const MazeSearch *search = state;
    const Maze *maze = search->chart.maze;
    bool walks = maze_search_walks(search);
    Buffer sentence = {.heap = &run->kept};
    maze_narrate(search, &sentence);
    Counter counters[] = {
        {walks ? "Moves" : NULL, search->chart.moves.count},
        {walks ? "Ticks" : NULL, search->field.ticks},
        {walks ? "Cells visited" : "Cells expanded", search->chart.visited},
        {walks ? "Bumps into walls" : "In the queue",
         walks ? search->drone.bumps : search->waiting},
    };
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    json_put_count(json, "width", maze->width);
    json_put_count(json, "height", maze->height);
    json_put_pair(json, "start", maze_x(maze, maze->start), maze_y(maze, maze->start));
    json_put_pair(json, "at", maze_x(maze, search->chart.at), maze_y(maze, search->chart.at));
    json_put_count(json, "heading", search->drone.heading);
    json_put_bool(json, "walks", walks);
    json_put_bool(json, "leaves_marks", search->algorithm->walker.leaves_marks);
    json_put_bool(json, "leaves_arrows", search->algorithm->walker.leaves_arrows);
    json_put_bool(json, "tiled", maze->tiled);
    if (walks) {
        write_code(search, json);
        if (search->algorithm->walker.recall) write_memory(search, json);
    }
    json_put_text(
        json, "outcome",
        search->chart.outcome == MAZE_SEARCHING ? NULL : maze_outcome_name(search->chart.outcome));
    json_end_object(json);
}

static void answer_walls(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Maze *maze = ((const MazeSearch *)state)->chart.maze;
    buffer_append(json->out, maze->cells, maze_size(maze));
}

static void answer_chart(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Chart *chart = &((const MazeSearch *)state)->chart;
    const uint8_t *sides = chart->sides;
    const uint8_t *states = chart->states;
    size_t size = maze_size(chart->maze);
    uint8_t *bytes = (uint8_t *)buffer_extend(json->out, 2 * size);
    if (!bytes) return;
    for (size_t cell = 0; cell < size; cell++) {
        bytes[2 * cell] = sides[cell];
        bytes[2 * cell + 1] = states[cell];
    }
}

static void answer_arrows(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const MazeSearch *search = state;
    if (!search->algorithm->walker.leaves_arrows) return;
    buffer_append(json->out, search->drone.notes, maze_size(search->chart.maze));
}

const Query maze_queries[] = {
    FRAME_QUERY(answer_frame),
    {{"walls",
      "A byte a cell, from the bottom row: open north 1, east 2, south 4, west 8; goal 16; solid "
      "32; water 64.",
      true},
     answer_walls},
    {{"chart",
      "Two bytes a cell on what the search knows: its sides and its state, as in "
      "core/maze/chart.h.",
      true},
     answer_chart},
    {{"arrows", "For a walker that keeps them, a byte a cell: 4 plus the arrow's side; visited 8.",
      true},
     answer_arrows},
    {.answer = NULL},
};

const spl_event_info maze_events[] = {
    MAZE_DRONE_EVENTS,
    [MAZE_EVENT_EXPAND] = {"expand", {"side", "x", "y"}},
    [MAZE_EVENT_REACH] = {"reach", {"side", "x", "y"}},
    {.name = NULL},
};
