/* What `maze run` tells those who watch it. */
#include "base/frame.h"
#include "maze/script/breakpoints.h"
#include "maze/script/script.h"

enum { TRAIL_MOVES = 40, LINES_SHOWN = 50, LONGEST_LINE_SHOWN = 300 };

static void narrate_deed(const Game *game, Buffer *out) {
    const Field *field = &game->field;
    const char *side = maze_side_names[game->heading];
    switch (game->deed) {
    case DEED_MOVE:
        buffer_format(out, "moves the drone %s to (%u,%u)", side, (unsigned)game->x,
                      (unsigned)game->y);
        break;
    case DEED_BUMP: buffer_format(out, "tries to move %s, but a hedge is in the way", side); break;
    case DEED_PLANT: buffer_text(out, "plants a bush"); break;
    case DEED_GROW:
        buffer_format(out, "grows a maze of %u by %u", (unsigned)field->maze.width,
                      (unsigned)field->maze.height);
        break;
    case DEED_RELOCATE:
        buffer_format(out, "collects treasure %u, and another appears", (unsigned)field->collected);
        break;
    case DEED_HARVEST: buffer_text(out, "harvests the treasure, which ends the maze"); break;
    case DEED_DESTROY: buffer_text(out, "harvests a hedge, which destroys the maze"); break;
    default: buffer_text(out, "clears the farm");
    }
}

static void narrate(const ScriptRun *script, Buffer *out) {
    const Game *game = &script->game;
    const FarmerVm *vm = &game->vm;
    const FarmerProgram *program = vm->program;
    if (vm->status != FARMER_RUNNING) {
        game_explain(game, out);
        return;
    }
    if (vm->steps == 0) {
        buffer_format(out, "The drone waits at (%u,%u), %s.", (unsigned)game->x, (unsigned)game->y,
                      game_in_maze(game) ? "inside the maze" : "on an empty farm");
        return;
    }
    bool busy = farmer_is_busy(vm);
    uint32_t pc = busy ? vm->heavy_pc : script->before.pc;
    buffer_format(out, "Line %u ", (unsigned)farmer_line_at(program, pc));
    if (program->modules.count > 1)
        buffer_format(out, "of %.60s ", farmer_file_name(farmer_file_at(program, pc)));
    if (busy) {
        buffer_text(out, "does enough work to count as several steps.");
        return;
    }
    if (game->deed != DEED_NONE) narrate_deed(game, out);
    else farmer_narrate(vm, script->before, out);
    if (vm->ticks > script->before.ticks) {
        buffer_text(out, ", for ");
        buffer_count(out, vm->ticks - script->before.ticks, "tick");
    }
    buffer_char(out, '.');
}

/* A harvested maze stays on show until the farm is cleared or another grows. */
static bool shows_maze(const Game *game) {
    const Maze *maze = &game->field.maze;
    return game->field.mazes > 0 && game->left + maze->width <= game->width &&
           game->bottom + maze->height <= game->height;
}

static void put_maze(const Game *game, Json *json) {
    const Maze *maze = &game->field.maze;
    if (!shows_maze(game)) {
        json_put_null(json, "maze");
        return;
    }
    json_begin_object(json, "maze");
    json_put_pair(json, "corner", game->left, game->bottom);
    json_put_count(json, "width", maze->width);
    json_put_count(json, "height", maze->height);
    json_put_bool(json, "standing", game->field.standing);
    json_begin_array(json, "trail");
    for (size_t back = 1;
         game->field.standing && back <= game->journey.count && back <= TRAIL_MOVES; back++) {
        json_put_count(json, NULL, game->journey.items[game->journey.count - back]);
    }
    json_end_array(json);
    json_end_object(json);
}

static void put_last_lines(const Buffer *output, Json *json) {
    size_t at = output->size;
    for (unsigned ends = 0; at > 0 && (output->data[at - 1] != '\n' || ends++ < LINES_SHOWN);) at--;
    json_begin_array(json, "output");
    for (size_t size = 0; at < output->size; at += size + 1) {
        size = strcspn(output->data + at, "\n");
        json_put_bytes(
            json, NULL,
            (spl_bytes){output->data + at, size < LONGEST_LINE_SHOWN ? size : LONGEST_LINE_SHOWN});
    }
    json_end_array(json);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const Game *game = &((const ScriptRun *)state)->game;
    bool running = game->vm.status == FARMER_RUNNING;
    Buffer sentence = {.heap = &run->kept};
    narrate(state, &sentence);
    Counter counters[] = {
        {"Ticks", game->vm.ticks}, {"Moves", game->moves}, {"Gold", game_gold(game)}};
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    json_put_count(json, "width", game->width);
    json_put_count(json, "height", game->height);
    json_put_pair(json, "at", game->x, game->y);
    json_put_count(json, "heading", game->heading);
    Deed deed = running && !farmer_is_busy(&game->vm) ? game->deed : DEED_NONE;
    json_put_bool(json, "moved", deed == DEED_MOVE);
    json_put_bool(json, "bumped", deed == DEED_BUMP);
    json_put_bool(json, "on_bush", game_entity(game) == ENTITY_BUSH);
    json_put_text(json, "ending", running ? NULL : game_outcome_names[game_ending(game)]);
    put_maze(game, json);
    farmer_describe(&game->vm, json);
    put_last_lines(&game->vm.output, json);
    json_end_object(json);
}

static void answer_walls(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Game *game = &((const ScriptRun *)state)->game;
    if (shows_maze(game))
        buffer_append(json->out, game->field.maze.cells, maze_size(&game->field.maze));
}

static void answer_visits(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Game *game = &((const ScriptRun *)state)->game;
    if (shows_maze(game)) buffer_append(json->out, game->visits, maze_size(&game->field.maze));
}

static void answer_breakpoint(spl_run *run, void *state, const char *argument, Json *json) {
    script_find_breakpoint(run, &((const ScriptRun *)state)->game, argument, json);
}

static void answer_words(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)state, (void)argument;
    farmer_list_words(&game_host, json);
}

const Query script_queries[] = {
    FRAME_QUERY(answer_frame),
    {{"walls", "A byte a cell of the last maze grown, as for maze solve.", true}, answer_walls},
    {{"visits", "A byte a cell of that maze: the drone's visits since the last treasure.", true},
     answer_visits},
    {{"breakpoint",
      "For 'next 120 main.py:4/lib.py:17', or 'previous ...': the nearest step that way at which "
      "one of those lines is about to run.",
      false},
     answer_breakpoint},
    {{"words", "The keywords, built-ins and constants that a script may use.", false},
     answer_words},
    {.answer = NULL},
};
