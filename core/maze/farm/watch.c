/* What `maze farm` tells those who watch it. */
#include "base/frame.h"
#include "maze/farm/farm.h"

/* A cell's byte in the `beliefs` query: a SideState for north, another for east, then this. */
enum { BELIEF_BITS = 2, BELIEF_VISITED = 1 << 2 * BELIEF_BITS };

static void append_cell(const Farm *farm, uint32_t cell, Buffer *out) {
    buffer_format(out, "(%d,%d)", maze_x(&farm->field.maze, cell), maze_y(&farm->field.maze, cell));
}

static void narrate_collection(const Farm *farm, Buffer *out) {
    const Field *field = &farm->field;
    buffer_format(out, "The drone collects treasure %u of %u", (unsigned)field->collected,
                  (unsigned)farm->relocations + 1);
    if (!field->standing) {
        buffer_text(out, ", which ends the maze");
        return;
    }
    if (farm->strategy->starts_afresh) {
        buffer_text(out, " and grows a new maze");
    } else {
        buffer_text(out, "; ");
        if (farm->just_removed == 0) buffer_text(out, "no wall");
        else buffer_count(out, farm->just_removed, "wall");
        buffer_text(out, farm->just_removed > 1 ? " vanish" : " vanishes");
    }
    buffer_text(out, ", and measure() puts the next at ");
    append_cell(farm, field->treasure, out);
}

static void narrate(const Farm *farm, Buffer *out) {
    if (farm->just_collected) {
        narrate_collection(farm, out);
    } else if (farm->drone.line) {
        bool maps = farm->strategy->memory_size > 0 && farm->trip.route.plans == 0;
        buffer_format(out, "%s moves %s to ", maps ? "Mapping depth first, the drone" : "The drone",
                      maze_side_names[farm->drone.heading]);
        append_cell(farm, farm->field.at, out);
        buffer_format(out, ": %s", farm->drone.line->reason);
    } else {
        buffer_text(out, "The drone has grown a maze, and measure() puts the treasure at ");
        append_cell(farm, farm->field.treasure, out);
    }
    buffer_char(out, '.');
}

static void write_plan(const Farm *farm, Json *json) {
    const Route *route = &farm->trip.route;
    json_begin_array(json, "plan");
    for (size_t i = route->moves.count; i-- > 0;) json_put_count(json, NULL, route->moves.items[i]);
    json_end_array(json);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const Farm *farm = state;
    const Field *field = &farm->field;
    const Maze *maze = &field->maze;
    bool reuses = !farm->strategy->starts_afresh;
    Buffer sentence = {.heap = &run->kept};
    narrate(farm, &sentence);
    Counter counters[] = {
        {"Gold", field->gold},
        {"Ticks", field->ticks},
        {"Moves", field->moves},
        {reuses ? "Walls vanished" : NULL, field->walls_removed},
        {reuses ? "Gaps found" : NULL, farm->trip.atlas.gaps_found},
    };
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    json_put_count(json, "width", maze->width);
    json_put_count(json, "height", maze->height);
    json_put_pair(json, "at", maze_x(maze, field->at), maze_y(maze, field->at));
    json_put_count(json, "heading", farm->drone.heading);
    if (!field->standing) json_put_null(json, "treasure");
    else
        json_put_pair(json, "treasure", maze_x(maze, field->treasure),
                      maze_y(maze, field->treasure));
    write_plan(farm, json);
    json_end_object(json);
}

static void answer_walls(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Maze *maze = &((const Farm *)state)->field.maze;
    buffer_append(json->out, maze->cells, maze_size(maze));
}

/* A walker keeps no map, but in a new maze what it has felt is so. */
static unsigned belief_of(const Farm *farm, uint32_t cell, Side side) {
    const Maze *maze = &farm->field.maze;
    if (!maze_has_neighbour(maze, cell, side)) return SIDE_WALL;
    unsigned state = atlas_state(&farm->trip.atlas, cell, side);
    if (state != SIDE_UNSEEN || !(chart_side(&farm->chart, cell, side) & CHART_KNOWN)) return state;
    return maze_is_open(maze, cell, side) ? SIDE_PASSAGE : SIDE_WALL;
}

static void answer_beliefs(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Farm *farm = state;
    char *bytes = buffer_extend(json->out, maze_size(&farm->field.maze));
    for (uint32_t cell = 0; bytes && cell < maze_size(&farm->field.maze); cell++) {
        bool visited = farm->chart.states[cell] & CHART_VISITED || farm->strategy->sees_walls;
        bytes[cell] =
            (char)(belief_of(farm, cell, NORTH) | belief_of(farm, cell, EAST) << BELIEF_BITS |
                   (visited ? BELIEF_VISITED : 0U));
    }
}

const Query farm_queries[] = {
    FRAME_QUERY(answer_frame),
    {{"walls", "A byte a cell on the walls as they are now, as for maze solve.", true},
     answer_walls},
    {{"beliefs",
      "A byte a cell: two bits each for north and east (unseen, wall, passage, gap); visited 16.",
      true},
     answer_beliefs},
    {.answer = NULL},
};
