#include "maze/file.h"

#include "base/scanner.h"
#include "maze/format/formats.h"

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
    spl_error ignored = {.kind = SPL_OK};
    Source source = run_option_source(run, option);
    source.error = &ignored;
    Scanner scanner = scan_source(&source);
    if (scan_at_end(&scanner) || run_failed(run)) return false;
    int32_t x = 0;
    int32_t y = 0;
    bool bracketed = scan_char(&scanner, '(');
    if (!scan_int32(&scanner, "", &x) || !scan_char(&scanner, ',') ||
        !scan_int32(&scanner, "", &y) || scan_char(&scanner, ')') != bracketed ||
        !scan_at_end(&scanner) || (uint32_t)x >= maze->width || (uint32_t)y >= maze->height) {
        return run_refuse(run, option, "%s must be a cell from 0,0 to %u,%u, not '%.40s'", option,
                          (unsigned)maze->width - 1, (unsigned)maze->height - 1, source.text);
    }
    *cell = (uint32_t)y * maze->width + (uint32_t)x;
    return !maze_is_solid(maze, *cell) ||
           run_refuse(run, option, "%s is %.40s, which is a blocked tile; 0,0 is the bottom left",
                      option, source.text);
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
