/* What `maze scenario` tells those who watch it. */
#include "base/frame.h"
#include "maze/scenario/scenario.h"

enum { SHOWN_DECIMALS = 2 };
enum { TILE_OPEN, TILE_WAITING, TILE_EXPANDED, TILE_SOLID, TILE_WATER };

static void append_place(const Maze *map, uint32_t cell, Buffer *out) {
    buffer_format(out, "(%d,%d)", maze_x(map, cell), maze_row(map, cell));
}

static void append_fixed(Buffer *out, uint64_t length) {
    buffer_decimal(out, (double)length / (double)OCTILE_STRAIGHT, SHOWN_DECIMALS);
}

static void narrate(const Scenario *scenario, Buffer *out) {
    const Octile *octile = &scenario->octile;
    uint64_t so_far = octile->nodes[octile->last.cell].length;
    if (octile->expanded == 0) {
        buffer_format(out, "Problem %zu asks for the shortest way from ",
                      scenario_current(scenario) + 1);
        append_place(octile->map, octile->start, out);
        buffer_text(out, " to ");
        append_place(octile->map, octile->goal, out);
        buffer_text(out, ", counting rows from the top");
    } else if (octile->found) {
        buffer_text(out, "The goal leaves the queue, so no path is shorter than its ");
        append_fixed(out, so_far);
    } else if (octile->is_over) {
        buffer_text(out, "The queue is empty, so there is no way to the goal");
    } else {
        append_place(octile->map, octile->last.cell, out);
        buffer_text(out, " is next because ");
        append_fixed(out, so_far);
        buffer_text(out, " so far and at least ");
        append_fixed(out, octile->last.estimate - so_far);
        buffer_text(out, " to go make the lowest estimate in the queue");
    }
    buffer_char(out, '.');
}

static void put_cell(Json *json, const char *key, const Maze *map, uint32_t cell) {
    json_put_pair(json, key, maze_x(map, cell), maze_y(map, cell));
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const Scenario *scenario = state;
    const Octile *octile = &scenario->octile;
    const Maze *map = &scenario->map;
    Buffer sentence = {.heap = &run->kept};
    narrate(scenario, &sentence);
    Counter counters[] = {{"Problem", scenario_current(scenario) + 1},
                          {"Cells expanded", octile->expanded}};
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    json_put_count(json, "width", map->width);
    json_put_count(json, "height", map->height);
    put_cell(json, "start", map, octile->start);
    put_cell(json, "goal", map, octile->goal);
    json_put_bool(json, "found", octile->found);
    /* The best way to the cell just expanded, by its corners, from the bottom left as ever. */
    json_begin_array(json, "path");
    put_cell(json, NULL, map, octile->last.cell);
    for (uint32_t cell = octile->last.cell; cell != octile->start;) {
        unsigned way_in = octile->nodes[cell].way_in;
        cell = octile_parent(octile, cell);
        bool is_corner = cell == octile->start || octile->nodes[cell].way_in != way_in;
        if (is_corner) put_cell(json, NULL, map, cell);
    }
    json_end_array(json);
    json_end_object(json);
}

static char tile_of(const Octile *octile, uint32_t cell) {
    const OctileNode *node = &octile->nodes[cell];
    if (node->search == octile->search) return node->expanded ? TILE_EXPANDED : TILE_WAITING;
    if (maze_is_solid(octile->map, cell)) return TILE_SOLID;
    return octile->map->cells[cell] & MAZE_WATER ? TILE_WATER : TILE_OPEN;
}

static void answer_tiles(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Octile *octile = &((const Scenario *)state)->octile;
    char *tiles = buffer_extend(json->out, maze_size(octile->map));
    for (uint32_t cell = 0; tiles && cell < maze_size(octile->map); cell++) {
        tiles[cell] = tile_of(octile, cell);
    }
}

static void answer_walls(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Maze *map = &((const Scenario *)state)->map;
    if (!map->tiled) buffer_append(json->out, map->cells, maze_size(map));
}

const Query scenario_queries[] = {
    FRAME_QUERY(answer_frame),
    {{"tiles",
      "A byte a cell, from the bottom row: open 0, in the queue 1, expanded 2, blocked 3, water 4.",
      true},
     answer_tiles},
    {{"walls", "For a maze with thin walls, a byte a cell as for maze solve.", true}, answer_walls},
    {.answer = NULL},
};
