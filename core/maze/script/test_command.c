#include "maze/script/trial.h"

static const spl_choice *const starts[] = {
    [START_AUTO] = &(const spl_choice){"auto", "As the script suggests",
                                       "Inside, unless the script or an import mentions plant."},
    [START_INSIDE] = &(const spl_choice){"inside", "Inside a maze", "The maze is there already."},
    [START_FARM] = &(const spl_choice){"farm", "On a bare farm", "The script grows its own maze."},
    NULL,
};

static const spl_option options[] = {
    {.name = "seeds",
     .label = "Seeds",
     .help = "How many mazes to try without loops, and as many with them, from the seed on.",
     .type = SPL_OPTION_INTEGER,
     .initial = "200",
     .min = 1,
     .max = 10000},
    {.name = "size",
     .label = "Farm size",
     .help = "Cells along each side of the farm.",
     .type = SPL_OPTION_INTEGER,
     .initial = "8",
     .min = 1,
     .max = FIELD_GAME_SIDE},
    {.name = "loops",
     .label = "Loops (%)",
     .help = "The percentage of inner walls that the mazes with loops lack; 0 to try none.",
     .type = SPL_OPTION_INTEGER,
     .initial = "10",
     .max = 100},
    {.name = "treasures",
     .label = "Treasures",
     .help = "How many the script must collect to pass.",
     .type = SPL_OPTION_INTEGER,
     .initial = "1",
     .min = 1,
     .max = FIELD_MAX_RELOCATIONS + 1},
    {.name = "start",
     .label = "The drone starts",
     .help = "Where the drone starts.",
     .type = SPL_OPTION_CHOICE,
     .initial = "auto",
     .choices = starts,
     .advanced = true},
    {.name = "ticks",
     .label = "Tick budget",
     .help = "For each maze; 0 to go by its size and the treasures.",
     .type = SPL_OPTION_INTEGER,
     .initial = "0",
     .max = SCRIPT_MOST_TICKS,
     .advanced = true},
    SCRIPT_GAME_OPTIONS,
    {.name = NULL},
};

static double fraction(const void *state) {
    const Trial *trial = state;
    uint32_t untried = 0;
    for (uint32_t group = 0; group < trial->group_count; group++)
        untried += trial_count(trial, group, CASE_UNTRIED);
    return 1 - (double)untried / (trial->group_count * trial->seeds);
}

static void finish(spl_run *run, void *state) {
    run->course.invalid = trial_smallest(run, state) != NULL;
}

static void answer_results(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    json_begin_object(json, NULL);
    trial_report(run, state, json);
    json_end_object(json);
}

const Command maze_test_command = {
    .info = {.name = "maze test",
             .help = "Tries a script on many mazes: its failures, its ticks, and the smallest maze "
                     "that beats it.",
             .work_unit = "step",
             .revision = 1},
    .inputs = (const spl_file_info[]){SCRIPT_INPUTS, {.name = NULL}},
    .options = options,
    .queries = (const Query[]){{{"results", "The results so far.", false}, answer_results},
                               {.answer = NULL}},
    .searches = true,
    .round = 1 << 20,
    .state_size = sizeof(Trial),
    .start = trial_start,
    .advance = trial_advance,
    .fraction = fraction,
    .finish = finish,
    .report = trial_report,
    .summarise = trial_summarise,
    .export_best = trial_export,
    .import_best = trial_import,
};
