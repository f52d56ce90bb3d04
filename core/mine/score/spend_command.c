#include "mine/score/spending.h"
#include "mine/solver.h"

typedef struct {
    Spending spending; /* first, for spending_report() */
    Measurer measurer;
} MineSpend;

static const spl_option options[] = {
    {.name = "coins",
     .label = "Coins",
     .help = "The purse, for all the tasks together.",
     .type = SPL_OPTION_INTEGER,
     .initial = "10000",
     .max = 1000000000},
    {.name = "method",
     .label = "Method",
     .help = "How to choose.",
     .type = SPL_OPTION_CHOICE,
     .initial = "knapsack",
     .choices = spending_methods},
    {.name = "candidates",
     .label = "Candidates",
     .help = "The purchases to measure on each task, joined by commas.",
     .type = SPL_OPTION_TEXT,
     .initial = "B,C,CC"},
    {.name = "algorithm",
     .label = "Solver",
     .help = "The algorithm of mine solve that measures them.",
     .type = SPL_OPTION_CHOICE,
     .initial = "bananas",
     .choices = mine_algorithms},
    {.name = "solve-work",
     .label = "Work per solve",
     .help = "The work limit of each solve; 1 stops at its first solution.",
     .type = SPL_OPTION_INTEGER,
     .initial = "1000000",
     .min = 1,
     .max = 1000000000000000,
     .advanced = true},
    {.name = NULL},
};

static void start(spl_run *run, void *state) {
    MineSpend *spend = state;
    spend->spending.coins = (uint64_t)run_integer(run, "coins");
    spend->spending.method = (SpendingMethod)run_integer(run, "method");
    measurer_start(run, &spend->measurer);
    if (!trials_read(run, &spend->spending.trials)) return;
    if (run_input(run, "table").text) run_end(run, "finished");
}

static void advance(spl_run *run, void *state) {
    MineSpend *spend = state;
    measurer_advance(run, &spend->measurer, &spend->spending.trials);
}

static double fraction(const void *state) {
    const Trials *trials = &((const MineSpend *)state)->spending.trials;
    double known = 0;
    double all = 0;
    for (const TaskTrials *task = trials->tasks;
         task < trials->tasks + trials->roster.entries.count; task++) {
        for (size_t i = 0; i < task->trials.count; i++) {
            all += task->grid_cells;
            if (task->trials.items[i].steps > 0) known += task->grid_cells;
        }
    }
    return all > 0 ? known / all : 1;
}

static void finish(spl_run *run, void *state) {
    MineSpend *spend = state;
    spl_destroy(spend->measurer.child);
    spend->measurer.child = NULL;
    spending_decide(run, &spend->spending);
}

static void export_best(spl_run *run, void *state, Buffer *out) {
    (void)run;
    measurer_export(&((MineSpend *)state)->measurer, out);
}

static void import_best(spl_run *run, void *state, spl_bytes data) {
    (void)run;
    measurer_import(&((MineSpend *)state)->spending.trials, data);
}

const Command mine_spend_command = {
    .info = {.name = "mine spend",
             .help = "Chooses which boosters to buy for which tasks.",
             .work_unit = "cell",
             .revision = 1},
    .inputs = (const spl_file_info[]){TASKS_INPUT,
                                      {.name = "table",
                                       .label = "Measured steps",
                                       .help = "Steps that are known already, with the columns "
                                               "task, purchases and steps. Nothing is solved then.",
                                       .extension = ".csv",
                                       .optional = true},
                                      BEST_INPUT,
                                      {.name = NULL}},
    .outputs = (const spl_file_info[]){{.name = "buy",
                                        .label = "Purchases",
                                        .help = "What each task buys.",
                                        .extension = ".buy",
                                        .many = true},
                                       {.name = NULL}},
    .options = options,
    .searches = true,
    .round = 1 << 19,
    .state_size = sizeof(MineSpend),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = spending_report,
    .summarise = spending_summarise,
    .export_best = export_best,
    .import_best = import_best,
};
