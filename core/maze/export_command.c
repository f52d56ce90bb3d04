#include "maze/file.h"
#include "maze/format/formats.h"
#include "maze/format/tiles.h"
#include "maze/watch.h"

typedef enum { AS_IT_IS, THIN_WALLS, TILES } Shape;

typedef struct {
    spl_choice choice; /* first, so that the option's choice converts back */
    const char *output;
    Shape shape;
    MazeLayout layout;
    bool is_bare; /* it has no place for a start, a goal or a route */
} Format;

static const Format svg = {{"svg", "SVG", "A picture."}, .output = "picture"};
static const Format drawing = {{"drawing", "+---+", "Cells three characters wide."},
                               .output = "maze",
                               .shape = THIN_WALLS,
                               .layout = {.post = '+', .pitch = 4}};
static const Format narrow = {{"narrow", "+--+", "Cells two characters wide."},
                              .output = "maze",
                              .shape = THIN_WALLS,
                              .layout = {.post = '+', .pitch = 3}};
static const Format micromouse = {{"micromouse", "o---o", "Micromouse text."},
                                  .output = "maze",
                                  .shape = THIN_WALLS,
                                  .layout = {.post = 'o', .pitch = 4}};
static const Format blocks = {{"blocks", "# blocks", "A character for each tile."},
                              .output = "maze",
                              .shape = TILES,
                              .layout = {.format = MAZE_BLOCKS, .floor = ' '}};
static const Format map = {{"map", "Moving AI .map", "Tiles, with no start or goal."},
                           .output = "map",
                           .shape = TILES,
                           .layout = {.format = MAZE_MAP},
                           .is_bare = true};
static const Format maz = {{"maz", "Binary .maz", "The walls of a 16 x 16 or 32 x 32 maze."},
                           .output = "binary",
                           .shape = THIN_WALLS,
                           .is_bare = true};

static const spl_choice *const formats[] = {
    &svg.choice,    &drawing.choice, &narrow.choice, &micromouse.choice,
    &blocks.choice, &map.choice,     &maz.choice,    NULL,
};

typedef struct {
    MazeSearch search; /* first, for maze_search_run(); it has no algorithm if there is no route */
    const Format *format;
    Maze maze; /* in the format's shape */
} Export;

static bool reshape(Maze *maze, Shape shape, Heap *heap) {
    Maze given = *maze;
    if (shape == TILES && !given.tiled) return maze_thicken(&given, heap, maze);
    if (shape == THIN_WALLS && given.tiled && maze_can_thin(&given)) {
        return maze_thin(&given, heap, maze);
    }
    return true;
}

static void start(spl_run *run, void *state) {
    Export *export = state;
    Maze *maze = &export->maze;
    export->format = (const Format *)run_choice(run, "format");
    if (!maze_load(run, "maze", maze) || !maze_apply_end_options(run, maze) ||
        !reshape(maze, export->format->shape, &run->kept)) {
        return;
    }
    bool has_letters = export->format != &svg && !export->format->is_bare;
    if (has_letters && maze_is_goal(maze, maze->start) && *run_setting(run, "from")->text) {
        run_refuse(run, "from", "the start is a goal too, and a text has one letter for a cell");
    } else if (export->format == &maz && !maze_fits_maz(maze)) {
        run_refuse(run, "format",
                   "a .maz file holds 16 x 16 or 32 x 32 cells, and this maze is %u x %u",
                   (unsigned)maze->width, (unsigned)maze->height);
    } else if (run_integer(run, "route") == 0) {
        run_end(run, "finished");
    } else if (export->format->is_bare) {
        run_refuse(run, "route", "a .%s file has no place for a route",
                   export->format->choice.name);
    } else {
        const MazeAlgorithm *algorithm = (const MazeAlgorithm *)run_choice(run, "route");
        maze_search_start(&export->search, algorithm, maze, &run->heap, NULL);
    }
}

static void write_text(spl_run *run, const Export *export, Buffer *out) {
    const Chart *chart = &export->search.chart;
    char *marks = NULL;
    if (chart->moves.count > 0) {
        marks = HEAP_NEW(&run->kept, char, maze_size(&export->maze));
        if (marks) chart_mark_moves(chart, 0, marks, '*');
    }
    maze_write(&export->maze, &export->format->layout, marks, out);
}

static void finish(spl_run *run, void *state) {
    Export *export = state;
    const Chart *chart = &export->search.chart;
    if (export->search.algorithm) maze_search_check(run, state);
    Buffer file = {.heap = &run->kept};
    if (export->format == &svg) {
        maze_write_svg(&export->maze, chart->moves.items, chart->moves.count, &file);
    } else if (export->format == &maz) {
        maze_write_maz(&export->maze, &file);
    } else {
        write_text(run, export, &file);
    }
    run_add_output(run, export->format->output, NULL, &file);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Export *export = state;
    const Chart *chart = &export->search.chart;
    bool routed = export->search.algorithm != NULL;
    json_put_count(json, "width", export->maze.width);
    json_put_count(json, "height", export->maze.height);
    json_put_text(json, "outcome", routed ? maze_outcome_name(chart->outcome) : NULL);
    json_put_count_if(json, "moves", routed, chart->moves.count);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const Export *export = state;
    buffer_format(out, "Wrote %u x %u %s as %s.\n", (unsigned)export->maze.width,
                  (unsigned)export->maze.height, export->maze.tiled ? "tiles" : "cells",
                  export->format->choice.label);
    if (export->format->is_bare) buffer_text(out, "That format keeps no start and no goal.\n");
    if (!export->search.algorithm) return;
    maze_narrate(&export->search, out);
    buffer_char(out, '\n');
}

const Command maze_export_command = {
    .info = {.name = "maze export",
             .help = "Writes a maze as SVG or in another format, with or without a route.",
             .work_unit = "step",
             .revision = 1},
    .inputs = (const spl_file_info[]){MAZE_INPUT, {.name = NULL}},
    .outputs =
        (const spl_file_info[]){
            {.name = "picture", .label = "Picture", .help = "For svg.", .extension = ".svg"},
            {.name = "maze", .label = "Maze", .help = "For text.", .extension = ".txt"},
            {.name = "map", .label = "Map", .help = "For map.", .extension = ".map"},
            {.name = "binary", .label = "Binary", .help = "For maz.", .extension = ".maz"},
            {.name = NULL}},
    .options = (const spl_option[]){{.name = "format",
                                     .label = "Format",
                                     .help = "What to write.",
                                     .type = SPL_OPTION_CHOICE,
                                     .initial = "svg",
                                     .choices = formats},
                                    {.name = "route",
                                     .label = "Route",
                                     .help = "Draws the path or the walk of this algorithm.",
                                     .type = SPL_OPTION_CHOICE,
                                     .initial = "none",
                                     .choices = maze_optional_algorithms},
                                    MAZE_END_OPTIONS,
                                    {.name = NULL}},
    .searches = true,
    .round = 1 << 16,
    .state_size = sizeof(Export),
    .start = start,
    .advance = maze_search_run,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
