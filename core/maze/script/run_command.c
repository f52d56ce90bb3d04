#include "maze/file.h"
#include "maze/script/script.h"

static const spl_option options[] = {
    {.name = "size",
     .label = "Farm size",
     .help = "Cells along each side of the farm, and so of the largest maze.",
     .type = SPL_OPTION_INTEGER,
     .initial = "32",
     .min = 1,
     .max = FIELD_GAME_SIDE},
    {.name = "loops",
     .label = "Loops (%)",
     .help = "The percentage of inner walls that a new maze lacks. In the game it is 0.",
     .type = SPL_OPTION_INTEGER,
     .initial = "0",
     .max = 100},
    {.name = "inside",
     .label = "Start inside a maze",
     .help = "For a script that grows none: start in the seed's maze, and end with its harvest.",
     .type = SPL_OPTION_FLAG,
     .initial = "false"},
    {.name = "treasures",
     .label = "Treasures",
     .help = "End the run once it has collected this many; 0 for no limit.",
     .type = SPL_OPTION_INTEGER,
     .initial = "0",
     .max = 1000000,
     .advanced = true},
    {.name = "ticks",
     .label = "Tick budget",
     .help = "Stop the script when it has used more ticks than this.",
     .type = SPL_OPTION_INTEGER,
     .initial = "100000000",
     .min = 1,
     .max = SCRIPT_MOST_TICKS,
     .advanced = true},
    SCRIPT_GAME_OPTIONS,
    {.name = NULL},
};

static void start(spl_run *run, void *state) {
    ScriptRun *script = state;
    const FarmerProgram *program = script_load(run);
    if (!program) return;
    GameRules rules = script_rules(run);
    if (run_input(run, "maze").text) {
        Maze *maze = HEAP_NEW(&run->kept, Maze, 1);
        if (!maze || !maze_load(run, "maze", maze)) return;
        rules.given = maze;
    }
    rules.inside = rules.given || run_integer(run, "inside");
    game_start(&script->game, program, &run->heap, rules);
}

/* The last step is taken on its own, so that a frame can say what it did. */
static void advance(spl_run *run, void *state) {
    ScriptRun *script = state;
    FarmerVm *vm = &script->game.vm;
    if (!run_has_work(run)) return;
    farmer_run(vm, run->course.position - 1);
    script->before = farmer_mark(vm);
    script->game.deed = DEED_NONE;
    farmer_run(vm, run->course.position);
    run->course.work = vm->steps;
    if (vm->status != FARMER_RUNNING && !run_failed(run)) run_end(run, "finished");
}

static void finish(spl_run *run, void *state) {
    const Game *game = &((const ScriptRun *)state)->game;
    if (game->refused)
        error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused the drone's moves");
    run->course.invalid = game_ending(game) == GAME_ERROR;
}

static GameOutcome outcome_of(const Game *game) {
    return game->field.collected > 0 ? GAME_FOUND : game_ending(game);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Game *game = &((const ScriptRun *)state)->game;
    const FarmerVm *vm = &game->vm;
    Buffer reason = {.heap = json->out->heap};
    game_explain(game, &reason);
    json_put_text(json, "outcome", game_outcome_names[outcome_of(game)]);
    json_put_text(json, "ending", game_outcome_names[game_ending(game)]);
    json_put_bytes(json, "reason", buffer_bytes(&reason));
    buffer_free(&reason);
    script_put_fault(json, &vm->fault);
    json_put_count(json, "ticks", vm->ticks);
    json_put_count(json, "drone_ticks", game->drone_ticks);
    json_put_count(json, "gold", game_gold(game));
    json_put_count(json, "treasures", game->field.collected);
    json_put_count(json, "mazes", game->field.mazes);
    json_put_count(json, "moves", game->moves);
    json_begin_array(json, "output");
    for (size_t at = 0, size = 0; at < vm->output.size; at += size + 1) {
        size = strcspn(vm->output.data + at, "\n");
        json_put_bytes(json, NULL, (spl_bytes){vm->output.data + at, size});
    }
    json_end_array(json);
    json_put_count(json, "lines_dropped", vm->lines_printed - vm->lines_kept);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const Game *game = &((const ScriptRun *)state)->game;
    const FarmerVm *vm = &game->vm;
    buffer_append(out, vm->output.data, vm->output.size);
    if (vm->lines_printed > vm->lines_kept) {
        buffer_text(out, "... and ");
        buffer_count(out, vm->lines_printed - vm->lines_kept, "more line");
        buffer_format(out, ", past the limit of %d MiB\n", FARMER_MAX_OUTPUT >> 20);
    }
    if (vm->lines_printed > 0) buffer_char(out, '\n');
    game_explain(game, out);
    if (game->field.mazes == 0 && game->moves > 0 && !farmer_mentions(vm->program, "plant")) {
        buffer_text(out, " To start it in one, add --inside or --maze FILE.");
    }
    buffer_format(out, "\n%s: %llu gold from ", game_outcome_names[outcome_of(game)],
                  (unsigned long long)game_gold(game));
    buffer_count(out, game->field.collected, "treasure");
    buffer_text(out, ", in ");
    buffer_count(out, game->moves, "move");
    buffer_text(out, " and ");
    buffer_count(out, vm->ticks, "tick");
    buffer_text(out, ".\n");
}

const Command maze_run_command = {
    .info = {.name = "maze run",
             .help = "Runs a script for The Farmer Was Replaced, and counts its ticks.",
             .work_unit = "step",
             .revision = 1},
    .inputs =
        (const spl_file_info[]){
            SCRIPT_INPUTS,
            {.name = "maze",
             .label = "Maze",
             .help = "Start inside this maze, and end when its treasure is harvested.",
             .extension = ".txt",
             .optional = true},
            {.name = NULL}},
    .options = options,
    .queries = script_queries,
    .searches = true,
    .round = 1 << 19,
    .state_size = sizeof(ScriptRun),
    .start = start,
    .advance = advance,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
