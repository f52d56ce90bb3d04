#include "base/frame.h"
#include "mine/blocks/generator.h"
#include "mine/draw/made.h"

typedef struct {
    Puzzle puzzle;
    MapGenerator generator;
    Task checked;
    PuzzleVerdict verdict;
} MapMaking;

static void start(spl_run *run, void *state) {
    MapMaking *making = state;
    Source source;
    if (!run_tidy_input(run, "puzzle", &source) ||
        !puzzle_read(&source, true, &run->kept, &making->puzzle) ||
        !puzzle_seems_possible(&source, &run->kept, &making->puzzle)) {
        return;
    }
    run->course.unanswered = true;
    generator_start(&making->generator, &run->heap, &making->puzzle,
                    (uint64_t)run_integer(run, "seed"));
}

static void advance(spl_run *run, void *state) {
    MapGenerator *generator = &((MapMaking *)state)->generator;
    while (run_has_work(run)) {
        run->course.work++;
        if (!generator_step(generator) || generator->did < MAKING_DONE) continue;
        run_answered(run);
        run_end(run, generator->did == MAKING_DONE ? "finished" : "gave-up");
    }
}

/* The map as it stands: the finished one, or the sketch drawn into `drawn`. NULL on failure. */
static const Task *map_of(spl_run *run, const MapGenerator *generator, Task *drawn) {
    *drawn = (Task){.free = NULL};
    if (generator->map.free) return &generator->map;
    return sketch_render(&generator->sketch, &run->kept, drawn) ? drawn : NULL;
}

static void finish(spl_run *run, void *state) {
    MapMaking *making = state;
    Task drawn;
    Buffer text;
    const Task *map = map_of(run, &making->generator, &drawn);
    if (!map || !made_write(run, map, &text, &making->checked)) return;
    puzzle_judge(&making->puzzle, &making->checked, &run->kept, &making->verdict);
    if (puzzle_is_met(&making->verdict)) {
        run_add_output(run, "task", NULL, &text);
    } else if (making->generator.did == MAKING_DONE) {
        error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused the map: %s",
                  making->verdict.reason.data);
    }
    run->course.invalid = making->generator.did == MAKING_GIVEN_UP;
}

static void report(const spl_run *run, const void *state, Json *json) {
    const MapMaking *making = state;
    puzzle_put_verdict(&making->verdict, json);
    made_report(run, &making->checked, json);
    json_put_count(json, "attempts", making->generator.attempt + 1);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    const MapMaking *making = state;
    if (puzzle_is_met(&making->verdict)) {
        made_summarise(run, &making->checked, out);
    } else if (run->course.invalid) {
        generator_narrate(&making->generator, out);
        buffer_text(out, "\nThe puzzle may have no answer, or another seed may find one. "
                         "The last attempt:\n");
    } else {
        buffer_text(out, "No map yet.\n");
    }
    puzzle_list_findings(&making->verdict, out);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const MapGenerator *generator = &((MapMaking *)state)->generator;
    Task drawn;
    const Task *map = map_of(run, generator, &drawn);
    if (!map) return;
    Buffer sentence = {.heap = &run->kept};
    generator_narrate(generator, &sentence);
    Measures measures = generator->sketch.measures;
    Counter counters[] = {{"Vertices", (uint64_t)measures.vertices},
                          {"Area", (uint64_t)measures.area},
                          {"Cells misplaced", (uint64_t)measures.misplaced},
                          {"Attempt", generator->attempt + 1}};
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    made_put_places(map, json);
    puzzle_put_points(generator->puzzle, map, json);
    json_end_object(json);
    heap_free(&run->kept, drawn.free);
}

static void answer_cells(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    Task drawn;
    const Task *map = map_of(run, &((MapMaking *)state)->generator, &drawn);
    if (map) buffer_append(json->out, map->free, task_size(map));
    heap_free(&run->kept, drawn.free);
}

const Command mine_generate_command = {
    .info = {.name = "mine generate",
             .help = "Makes a map that meets a block puzzle's conditions.",
             .work_unit = "change to the map",
             .revision = 1},
    .inputs = (const spl_file_info[]){PUZZLE_INPUT, {.name = NULL}},
    .outputs = (const spl_file_info[]){TASK_OUTPUT, {.name = NULL}},
    .queries =
        (const Query[]){FRAME_QUERY(answer_frame), CELLS_QUERY(answer_cells), {.answer = NULL}},
    .searches = true,
    .round = 16,
    .state_size = sizeof(MapMaking),
    .start = start,
    .advance = advance,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
