#include "base/random.h"
#include "geode/settings.h"

static const spl_option options[] = {
    {.name = "count",
     .label = "Blueprints",
     .help = "How many to make.",
     .type = SPL_OPTION_INTEGER,
     .initial = "30",
     .min = 1,
     .max = GEODE_MAX_BLUEPRINTS},
    {.name = "seed",
     .label = "Seed",
     .help = "A seed gives the same blueprints in every release.",
     .type = SPL_OPTION_INTEGER,
     .initial = "1",
     .min = 0,
     .max = UINT32_MAX},
    {.name = NULL},
};

static void start(spl_run *run, void *state) {
    (void)state;
    /* The ranges of the puzzle's own inputs, in the order of its text. */
    static const uint8_t least[GEODE_COST_COUNT] = {2, 2, 2, 5, 2, 5};
    static const uint8_t most[GEODE_COST_COUNT] = {4, 4, 4, 20, 4, 20};
    Random random = random_seeded((uint64_t)run_integer(run, "seed"), 0);
    Buffer text = {.heap = &run->kept};
    for (uint32_t id = 1; id <= run_integer(run, "count"); id++) {
        uint8_t costs[GEODE_COST_COUNT];
        for (int i = 0; i < GEODE_COST_COUNT; i++) {
            costs[i] = (uint8_t)(least[i] + random_below(&random, most[i] - least[i] + 1U));
        }
        Blueprint blueprint = blueprint_from_costs(costs);
        blueprint.id = id;
        blueprint_write(&blueprint, &text);
        buffer_char(&text, '\n');
    }
    run_add_output(run, "blueprints", NULL, &text);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)state;
    json_put_int(json, "count", run_integer(run, "count"));
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)state;
    buffer_text(out, "Made ");
    buffer_count(out, (uint64_t)run_integer(run, "count"), "blueprint");
    buffer_text(out, ".\n");
}

const Command geode_generate_command = {
    .info = {.name = "geode generate",
             .help = "Makes blueprints from a seed, with costs like the puzzle's.",
             .revision = 1},
    .outputs = (const spl_file_info[]){{.name = "blueprints",
                                        .label = "Blueprints",
                                        .help = "The blueprints, one to a line.",
                                        .extension = ".txt"},
                                       {.name = NULL}},
    .options = options,
    .start = start,
    .report = report,
    .summarise = summarise,
};
