/* Tries a walker on every connected maze of one size, from every start. A walk with no goal visits
 * just the cells where the walker would have found one, so each walk settles many cases. */
#include "base/nested.h"
#include "maze/checker.h"
#include "maze/search.h"
#include "maze/text.h"

#include <string.h>

enum { MOST_SIDES = 24, MOST_CELLS = MOST_SIDES + 1 };

typedef struct {
    uint64_t cases;
    uint64_t failures;
} Tally;

typedef struct {
    const MazeAlgorithm *walker;
    NestedHeap scratch;
    uint32_t side_count;
    uint32_t next; /* the next maze: a bit for each inner side that is open */
    Maze maze;
    Tally tallies[2]; /* without loops, and with */
    Maze example;     /* the first failure; it has a goal once there is one */
} Census;

static void start(spl_run *run, void *state) {
    Census *census = state;
    uint32_t width = (uint32_t)run_integer(run, "width");
    uint32_t height = (uint32_t)run_integer(run, "height");
    census->walker = (const MazeAlgorithm *)run_choice(run, "algorithm");
    census->side_count = 2 * width * height - width - height;
    if (census->side_count > MOST_SIDES) {
        error_set(&run->error, SPL_ERROR_LIMIT,
                  "a %u x %u maze has %u inner sides; the limit is %d, as in 4 x 4",
                  (unsigned)width, (unsigned)height, (unsigned)census->side_count, MOST_SIDES);
        run->error.option = "height";
        return;
    }
    nested_heap_open(&census->scratch, run);
    (void)(maze_create(&census->maze, &run->heap, width, height) &&
           maze_create(&census->example, &run->heap, width, height));
}

static void lay_out(Maze *maze, uint32_t open_sides) {
    for (uint32_t cell = 0; cell < maze_size(maze); cell++) {
        for (Side side = NORTH; side <= EAST; side++) {
            if (!maze_has_neighbour(maze, cell, side)) continue;
            maze_set_open(maze, cell, side, open_sides & 1);
            open_sides >>= 1;
        }
    }
}

static void keep_example(Census *census, const Chart *chart) {
    uint32_t missed = 0;
    while (chart->states[missed] & CHART_VISITED) missed++;
    memcpy(census->example.cells, census->maze.cells, maze_size(&census->maze));
    census->example.start = census->maze.start;
    maze_set_goal(&census->example, missed, true);
}

static void try_every_start(spl_run *run, Census *census, Tally *tally) {
    Maze *maze = &census->maze;
    for (maze->start = 0; maze->start < maze_size(maze); maze->start++) {
        MazeSearch search;
        if (!maze_search_start(&search, census->walker, maze, &census->scratch.heap, NULL)) return;
        maze_search_advance(&search, UINT64_MAX);
        if (run_failed(run)) return;
        uint32_t missed = maze_size(maze) - search.chart.visited;
        tally->cases += maze_size(maze) - 1;
        tally->failures += missed;
        if (missed > 0 && census->example.goal_count == 0) keep_example(census, &search.chart);
        heap_clear(&census->scratch.heap);
    }
}

static void advance(spl_run *run, void *state) {
    Census *census = state;
    Maze *maze = &census->maze;
    while (run_has_work(run)) {
        run->course.work++;
        lay_out(maze, census->next++);
        maze->start = 0;
        MazeSurvey survey;
        if (!maze_survey(maze, &run->kept, &survey)) return;
        if (survey.reachable_cells == maze_size(maze)) {
            try_every_start(run, census, &census->tallies[survey.loops > 0]);
        }
        if (census->next >> census->side_count && !run_failed(run)) run_end(run, "proved");
    }
}

static double fraction(const void *state) {
    const Census *census = state;
    return (double)census->next / (1U << census->side_count);
}

static void finish(spl_run *run, void *state) {
    const Maze *example = &((Census *)state)->example;
    if (example->goal_count == 0) return;
    Buffer text = {.heap = &run->kept};
    MazeLayout layout = maze_default_layout(example);
    maze_write(example, &layout, NULL, &text);
    run_add_output(run, "maze", NULL, &text);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Census *census = state;
    for (int loops = 0; loops < 2; loops++) {
        json_begin_object(json, loops ? "with_loops" : "without_loops");
        json_put_count(json, "cases", census->tallies[loops].cases);
        json_put_count(json, "failures", census->tallies[loops].failures);
        json_end_object(json);
    }
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    const Census *census = state;
    buffer_format(out, "%s, on every connected %u x %u maze, start and goal:\n",
                  census->walker->choice.label, (unsigned)census->maze.width,
                  (unsigned)census->maze.height);
    for (int loops = 0; loops < 2; loops++) {
        buffer_text(out, loops ? "  with loops     " : "  without loops  ");
        buffer_count(out, census->tallies[loops].failures, "failure");
        buffer_text(out, " in ");
        buffer_count(out, census->tallies[loops].cases, "case");
        buffer_char(out, '\n');
    }
    if (run->outputs.count == 0) return;
    buffer_format(out, "\nThe first failure:\n%s", run->outputs.items[0].bytes.data);
}

#define SIDE_OPTION(key, title, meaning)                                                           \
    {                                                                                              \
        .name = (key), .label = (title), .help = (meaning), .type = SPL_OPTION_INTEGER,            \
        .initial = "3", .min = 1, .max = MOST_CELLS                                                \
    }

const Command maze_census_command = {
    .info = {.name = "maze census",
             .help = "Counts a walker's failures on every small maze, and shows the first.",
             .work_unit = "maze",
             .revision = 1},
    .outputs = (const spl_file_info[]){{.name = "maze",
                                        .label = "Maze",
                                        .help = "The first maze that defeats it, if any does.",
                                        .extension = ".txt",
                                        .optional = true},
                                       {.name = NULL}},
    .options = (const spl_option[]){{.name = "algorithm",
                                     .label = "Algorithm",
                                     .help = "The walker to try.",
                                     .type = SPL_OPTION_CHOICE,
                                     .initial = "marks",
                                     .choices = maze_walkers},
                                    SIDE_OPTION("width", "Width", "Cells from west to east."),
                                    SIDE_OPTION("height", "Height", "Cells from south to north."),
                                    {.name = NULL}},
    .searches = true,
    .round = 1 << 10,
    .state_size = sizeof(Census),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
