#include "base/scanner.h"
#include "maze/file.h"
#include "maze/format/tiles.h"
#include "maze/survey.h"

static bool read_cell(Scanner *scanner, const Maze *maze, uint32_t *cell) {
    scan_peek(scanner);
    size_t at = scanner->at;
    int32_t x = 0;
    int32_t y = 0;
    if (!scan_int32(scanner, "a cell like 3,4", &x) || !scan_require(scanner, ',', "','") ||
        !scan_int32(scanner, "the cell's y", &y)) {
        return false;
    }
    if ((uint32_t)x >= maze->width || (uint32_t)y >= maze->height) {
        return source_fail(scanner->source, at, "(%d,%d) is outside the %u x %u maze", x, y,
                           (unsigned)maze->width, (unsigned)maze->height);
    }
    *cell = (uint32_t)y * maze->width + (uint32_t)x;
    return true;
}

static bool edit_wall(Scanner *scanner, Maze *maze, bool open) {
    if (maze->tiled) {
        return source_fail(scanner->source, scanner->at,
                           "a maze of tiles has no thin walls; use fill or dig");
    }
    uint32_t cell = 0;
    if (!read_cell(scanner, maze, &cell)) return false;
    size_t at = scanner->at;
    for (Side side = NORTH; side < SIDE_COUNT; side++) {
        if (!scan_word(scanner, maze_side_names[side])) continue;
        if (maze_has_neighbour(maze, cell, side)) maze_set_open(maze, cell, side, open);
        else if (open) return source_fail(scanner->source, at, "the outer wall cannot be opened");
        return true;
    }
    return scan_expected(scanner, "north, east, south or west");
}

static bool edit_tile(Scanner *scanner, Maze *maze, bool solid) {
    size_t at = scanner->at;
    uint32_t cell = 0;
    if (!maze->tiled) {
        return source_fail(scanner->source, at, "this maze has thin walls; use wall or open");
    }
    if (!read_cell(scanner, maze, &cell)) return false;
    /* A brush passes over the start and the goals. */
    if (cell != maze->start && !maze_is_goal(maze, cell))
        maze->cells[cell] = solid ? MAZE_SOLID : 0;
    return true;
}

static bool edit_marker(Scanner *scanner, Maze *maze, bool moves_start) {
    size_t at = scanner->at;
    uint32_t cell = 0;
    if (!read_cell(scanner, maze, &cell)) return false;
    if (maze->cells[cell] & (MAZE_SOLID | MAZE_WATER)) {
        return source_fail(scanner->source, at, "the start and the goals must be on open ground");
    }
    if (moves_start) maze->start = cell;
    else maze_set_goal(maze, cell, !maze_is_goal(maze, cell));
    return cell != maze->start || !maze_is_goal(maze, cell) ||
           source_fail(scanner->source, at, "the start and a goal cannot share a cell");
}

static bool apply_edit(Scanner *scanner, Maze *maze) {
    if (scan_word(scanner, "wall")) return edit_wall(scanner, maze, false);
    if (scan_word(scanner, "open")) return edit_wall(scanner, maze, true);
    if (scan_word(scanner, "fill")) return edit_tile(scanner, maze, true);
    if (scan_word(scanner, "dig")) return edit_tile(scanner, maze, false);
    if (scan_word(scanner, "start")) return edit_marker(scanner, maze, true);
    if (scan_word(scanner, "goal")) return edit_marker(scanner, maze, false);
    return scan_expected(scanner, "wall, open, fill, dig, start or goal");
}

static void start(spl_run *run, void *state) {
    Maze *maze = &((SurveyedMaze *)state)->maze;
    Source source;
    Source edits;
    MazeLayout layout;
    if (!maze_load_with_text(run, "maze", maze, &source, &layout)) return;
    if (!run_tidy_input(run, "edits", &edits)) return;
    uint32_t first_start = maze->start;
    static const char *const words[] = {"wall", "open", "fill", "dig", "start", "goal"};
    Scanner scanner = scan_edit_list(&edits, words, sizeof words / sizeof *words);
    while (scan_to_item(&scanner)) {
        if (!apply_edit(&scanner, maze)) return;
    }
    if (maze->tiled) maze_join_tiles(maze);
    bool outgrows_map = maze->start != first_start || maze->goal_count > 0;
    if (layout.format == MAZE_MAP && outgrows_map) layout.format = MAZE_BLOCKS;
    Buffer text = {.heap = &run->kept};
    buffer_append(&text, source.text, layout.from);
    maze_write(maze, &layout, NULL, &text);
    buffer_append(&text, source.text + layout.to, source.size - layout.to);
    run_add_output(run, "maze", NULL, &text);
}

const Command maze_edit_command = {
    .info = {.name = "maze edit",
             .help = "Draws and erases walls, and moves the start and goals.",
             .revision = 1},
    .inputs =
        (const spl_file_info[]){
            MAZE_INPUT,
            {.name = "edits",
             .label = "Edits",
             .help = "A list like: wall 3,4 north; open 0,0 east; start 1,1; "
                     "goal 5,5 (which adds or removes one). For tiles: fill 2,2; dig 4,1.",
             .extension = ".txt"},
            {.name = NULL}},
    .outputs = (const spl_file_info[]){MAZE_OUTPUT, {.name = NULL}},
    .start = start,
    SURVEYED_MAZE_RESULT,
};
