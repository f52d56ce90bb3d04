#include "mine/draw/made.h"
#include "mine/draw/rooms.h"

enum { STREAM_ROOMS, STREAM_ITEMS };

static const spl_option options[] = {
    {.name = "width",
     .label = "Width",
     .help = "Cells from west to east.",
     .type = SPL_OPTION_INTEGER,
     .initial = "40",
     .min = 1,
     .max = MINE_MAX_SIDE},
    {.name = "height",
     .label = "Height",
     .help = "Cells from south to north.",
     .type = SPL_OPTION_INTEGER,
     .initial = "30",
     .min = 1,
     .max = MINE_MAX_SIDE},
    {.name = "boosters",
     .label = "Boosters",
     .help = "How many items to scatter, spawn points included; fewer if they do not fit.",
     .type = SPL_OPTION_INTEGER,
     .initial = "6",
     .max = 10000},
    {.name = "seed",
     .label = "Seed",
     .help = "A seed gives the same mine in every release.",
     .type = SPL_OPTION_INTEGER,
     .initial = "1",
     .max = UINT32_MAX},
    {.name = NULL},
};

static void start(spl_run *run, void *state) {
    /* The most useful come first, and a spawn point before the clone that needs it. */
    static const char dealt[] = "BFXCBLFRBFCL";
    uint64_t seed = (uint64_t)run_integer(run, "seed");
    Random rooms = random_seeded(seed, STREAM_ROOMS);
    Random items = random_seeded(seed, STREAM_ITEMS);
    Task cells;
    if (!cells_create(&cells, &run->kept, (int32_t)run_integer(run, "width"),
                      (int32_t)run_integer(run, "height"))) {
        return;
    }
    rooms_dig(&cells, &rooms);
    for (uint32_t i = 0; i < run_integer(run, "boosters") && i + 1 < cells.free_count; i++) {
        Item item = {.kind = item_of_letter(dealt[i % (sizeof dealt - 1)])};
        if (!LIST_PUSH(&run->kept, &cells.items, item)) return;
    }
    Buffer text;
    if (cells_scatter(&cells, &run->kept, &items) && made_write(run, &cells, &text, state)) {
        run_add_output(run, "task", NULL, &text);
    }
}

const Command mine_random_command = {
    .info = {.name = "mine random",
             .help = "Makes a mine of rooms, corridors and obstacles from a seed.",
             .revision = 1},
    .outputs = (const spl_file_info[]){TASK_OUTPUT, {.name = NULL}},
    .options = options,
    .queries = made_queries,
    .state_size = sizeof(Task),
    .start = start,
    .report = made_report,
    .summarise = made_summarise,
};
