#include "maze/file.h"

#include "maze/format/formats.h"

bool maze_read(const Source *source, Heap *heap, Maze *maze, MazeLayout *layout) {
    MazeLayout ignored;
    if (!layout) layout = &ignored;
    if (maze_is_map(source)) return maze_read_map(source, heap, maze, layout);
    if (maze_is_drawing(source)) return maze_read_drawing(source, heap, maze, layout);
    return maze_read_blocks(source, heap, maze, layout);
}

MazeLayout maze_default_layout(const Maze *maze) {
    if (maze->tiled) return (MazeLayout){.format = MAZE_BLOCKS, .floor = ' ', .pitch = 1};
    size_t wide_size = (4 * (size_t)maze->width + 2) * (2 * (size_t)maze->height + 1);
    return (MazeLayout){.post = '+', .pitch = wide_size <= SPL_MAX_INPUT_BYTES ? 4 : 3};
}

void maze_write(const Maze *maze, const MazeLayout *layout, const char *marks, Buffer *out) {
    if (layout->format == MAZE_MAP) maze_write_map(maze, out);
    else if (layout->format == MAZE_BLOCKS) maze_write_blocks(maze, layout, marks, out);
    else maze_write_drawing(maze, layout, marks, out);
}

bool maze_load_with_text(spl_run *run, const char *input, Maze *maze, Source *text,
                         MazeLayout *layout) {
    *text = run_input(run, input);
    if (!maze_is_maz(text)) {
        return source_tidy(text, &run->kept) && maze_read(text, &run->kept, maze, layout);
    }
    bool read = maze_read_maz(text, &run->kept, maze);
    *layout = (MazeLayout){.post = 'o', .pitch = 4};
    text->size = 0;
    return read;
}

bool maze_load(spl_run *run, const char *input, Maze *maze) {
    Source text;
    MazeLayout layout;
    return maze_load_with_text(run, input, maze, &text, &layout);
}

/* False if the option is empty or wrong. */
static bool read_end(spl_run *run, const char *option, const Maze *maze, uint32_t *cell) {
    const char *text = run_setting(run, option)->text;
    uint64_t place[2];
    if (*text == '\0' || run_failed(run)) return false;
    if (parse_counts(text, place, 2) != 2 || place[0] >= maze->width || place[1] >= maze->height) {
        error_set(&run->error, SPL_ERROR_USAGE, "%s must be a cell from 0,0 to %u,%u, not '%.40s'",
                  option, (unsigned)maze->width - 1, (unsigned)maze->height - 1, text);
    } else {
        *cell = (uint32_t)(place[1] * maze->width + place[0]);
        if (!maze_is_solid(maze, *cell)) return true;
        error_set(&run->error, SPL_ERROR_USAGE,
                  "%s is %.40s, which is a blocked tile; 0,0 is the bottom left", option, text);
    }
    run->error.option = option;
    return false;
}

bool maze_apply_end_options(spl_run *run, Maze *maze) {
    uint32_t cell = 0;
    if (read_end(run, "from", maze, &cell)) maze->start = cell;
    if (read_end(run, "to", maze, &cell)) {
        for (uint32_t other = 0; maze->goal_count > 0; other++) maze_set_goal(maze, other, false);
        maze_set_goal(maze, cell, true);
    }
    return !run_failed(run);
}
