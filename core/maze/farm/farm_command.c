#include "maze/farm/farm.h"

static const spl_option options[] = {
    {.name = "strategy",
     .label = "Strategy",
     .help = "How to get from one treasure to the next.",
     .type = SPL_OPTION_CHOICE,
     .initial = "best",
     .choices = farm_strategies},
    {.name = "size",
     .label = "Size",
     .help = "Cells along each side. The game goes up to 32.",
     .type = SPL_OPTION_INTEGER,
     .initial = "32",
     .min = 1,
     .max = FARM_MAX_SIDE},
    {.name = "relocations",
     .label = "Relocations",
     .help = "How often the treasure moves. There is one treasure more than that.",
     .type = SPL_OPTION_INTEGER,
     .initial = "300",
     .max = FIELD_MAX_RELOCATIONS},
    FIELD_RATE_OPTION,
    {.name = "can-move",
     .label = "Use can_move()",
     .help = "On by default. With --can-move=false the only test of a side is to move through it.",
     .type = SPL_OPTION_FLAG,
     .initial = "true"},
    MAZE_GENERATOR_OPTION("corner-backtracker"),
    {.name = NULL},
};

static void reveal_walls(Atlas *atlas, const Maze *maze) {
    for (uint32_t cell = 0; cell < maze_size(maze); cell++) {
        for (Side side = NORTH; side <= EAST; side++) {
            atlas_record(atlas, cell, side, maze_is_open(maze, cell, side));
        }
    }
}

static void set_out(Farm *farm) {
    Trip *trip = &farm->trip;
    trip->treasure = field_measure(&farm->field);
    trip->atlas.now = farm->field.relocations;
    route_drop(&trip->route);
    if (farm->strategy->sees_walls) reveal_walls(&trip->atlas, &farm->field.maze);
    if (farm->strategy->set_out) farm->strategy->set_out(trip);
}

static bool grow(Field *field, uint32_t side) {
    field->ticks += FIELD_ACTION_TICKS; /* to plant the bush */
    return field_grow(field, side, side, field->at);
}

static void start(spl_run *run, void *state) {
    Farm *farm = state;
    Heap *heap = &run->heap;
    farm->strategy = (const FarmStrategy *)run_choice(run, "strategy");
    farm->relocations = (uint32_t)run_integer(run, "relocations");
    farm->receipts = HEAP_NEW(heap, FarmReceipt, farm->relocations + 1);
    farm->trip = (Trip){.drone = &farm->drone,
                        .may_look = run_integer(run, "can-move"),
                        .memory = heap_alloc(heap, 1, farm->strategy->memory_size)};
    field_open(&farm->field, heap,
               (FieldRules){.seed = (uint64_t)run_integer(run, "seed"),
                            .rate = run_setting(run, "rate")->real,
                            .generator = (const MazeGenerator *)run_choice(run, "generator")});
    if (!run_failed(run) && grow(&farm->field, (uint32_t)run_integer(run, "size")) &&
        chart_open(&farm->chart, &farm->field.maze, heap, run) &&
        drone_launch(&farm->drone, &farm->field, &farm->chart, REPEATS_NEVER) &&
        atlas_open(&farm->trip.atlas, drone_grid(&farm->drone), heap) &&
        route_open(&farm->trip.route, &farm->trip.atlas, heap)) {
        set_out(farm);
    }
}

static void collect(spl_run *run, Farm *farm) {
    Field *field = &farm->field;
    bool is_last = field->collected == farm->relocations;
    bool harvests = is_last || farm->strategy->starts_afresh;
    uint32_t removed = field->walls_removed;
    if (!(harvests ? field_harvest(field) : field_relocate(field))) {
        error_set(&run->error, SPL_ERROR_INTERNAL, "the strategy stopped short of the treasure");
        return;
    }
    farm->just_removed = field->walls_removed - removed;
    farm->receipts[field->collected - 1] = (FarmReceipt){field->moves, field->ticks};
    if (is_last) {
        run_end(run, "finished");
        return;
    }
    if (harvests) {
        if (!grow(field, field->maze.width)) {
            run->course.unanswered = true; /* with no maze there is nothing to report on */
            return;
        }
        drone_forget(&farm->drone);
    }
    set_out(farm);
}

static void advance(spl_run *run, void *state) {
    Farm *farm = state;
    while (run_has_work(run)) {
        run->course.work++;
        farm->just_collected = !farm->strategy->step(&farm->trip);
        if (farm->just_collected) collect(run, farm);
    }
}

static double fraction(const void *state) {
    const Farm *farm = state;
    return farm->field.collected / (farm->relocations + 1.0);
}

static void finish(spl_run *run, void *state) {
    if (!farm_check(state, &run->kept)) {
        error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused this farm's moves");
    }
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Farm *farm = state;
    const Field *field = &farm->field;
    json_put_count(json, "moves", field->moves);
    json_put_count(json, "ticks", field->ticks);
    json_put_count(json, "gold", field->gold);
    json_put_count(json, "ideal_moves", farm->ideal_moves);
    json_put_count(json, "treasures", field->collected);
    json_put_count(json, "walls_removed", field->walls_removed);
    json_put_count(json, "gaps_found", farm->trip.atlas.gaps_found);
    json_put_count(json, "plans", farm->trip.route.plans);
    json_begin_array(json, "history");
    for (uint32_t i = 0; i < field->collected; i++) {
        json_put_pair(json, NULL, (int64_t)farm->receipts[i].ticks,
                      (int64_t)(i + 1) * maze_size(&field->maze));
    }
    json_end_array(json);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    const Farm *farm = state;
    const Field *field = &farm->field;
    buffer_format(out, "%s: ", farm->strategy->choice.label);
    buffer_count(out, field->gold, "piece");
    buffer_text(out, " of gold from ");
    buffer_count(out, field->collected, "treasure");
    buffer_text(out, ", in ");
    buffer_count(out, field->moves, "move");
    buffer_text(out, " and ");
    buffer_count(out, field->ticks, "tick");
    buffer_text(out, ".\n");
    if (!field->standing && farm->ideal_moves > 0) {
        uint64_t share = (200 * field->moves / farm->ideal_moves + 1) / 2;
        buffer_format(out, "That is %u.%02u times the ", (unsigned)(share / 100),
                      (unsigned)(share % 100));
        buffer_count(out, farm->ideal_moves, "move");
        buffer_text(out, " of a drone that sees every wall.\n");
    }
    if (field->relocations == 0) return;
    buffer_count(out, field->walls_removed, "wall");
    buffer_format(out, " vanished, in a model with a rate of %s; the drone found %u of the gaps.\n",
                  run_setting(run, "rate")->text, (unsigned)farm->trip.atlas.gaps_found);
}

const Command maze_farm_command = {
    .info = {.name = "maze farm",
             .help = "Farms gold as in The Farmer Was Replaced, in a maze whose walls vanish.",
             .work_unit = "step",
             .revision = 1},
    .options = options,
    .queries = farm_queries,
    .events = (const spl_event_info[]){MAZE_DRONE_EVENTS, {.name = NULL}},
    .searches = true,
    .round = 1 << 9,
    .state_size = sizeof(Farm),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
