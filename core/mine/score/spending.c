#include "mine/score/spending.h"

#include "mine/score/coins.h"

const spl_choice *const spending_methods[] = {
    [METHOD_RATIO] = &(const spl_choice){"ratio", "Ranking by ratio",
                                         "The write-up's: buy down the ranking by points per coin "
                                         "until the coins run out."},
    [METHOD_KNAPSACK] = &(const spl_choice){"knapsack", "Exact knapsack",
                                            "The most points possible, where a coin kept is a "
                                            "point too."},
    NULL,
};

/* Any time that we can reach is one that a rival can, so it counts towards the best. */
static uint32_t best_time(const TaskTrials *task, uint32_t listed) {
    uint32_t best = listed > 0 ? listed : UINT32_MAX;
    for (size_t i = 0; i < task->trials.count; i++) {
        uint32_t steps = task->trials.items[i].steps;
        if (steps > 0 && steps < best) best = steps;
    }
    return best;
}

static void list_offers(spl_run *run, Spending *spending, uint32_t index) {
    const TaskTrials *task = &spending->trials.tasks[index];
    uint32_t base_steps = task->trials.items[0].steps;
    if (base_steps == 0) return;
    uint32_t best = best_time(task, spending->trials.roster.entries.items[index].listed_best);
    int32_t base = (int32_t)contest_score(task->grid_cells, best, base_steps);
    for (size_t i = 1; i < task->trials.count; i++) {
        Trial trial = task->trials.items[i];
        if (trial.steps == 0) continue;
        int32_t gain = (int32_t)contest_score(task->grid_cells, best, trial.steps) - base;
        (void)LIST_PUSH(&run->kept, &spending->offers, (Offer){index, trial.purchase.cost, gain});
        (void)LIST_PUSH(&run->kept, &spending->offered, trial);
    }
}

/* A task's offers. */
typedef struct {
    size_t first;
    size_t end;
    size_t chosen; /* `end` if it buys nothing */
} Choice;

static Choice choice_for(const Spending *spending, size_t task, size_t first) {
    Choice choice = {first, first, first};
    while (choice.end < spending->offers.count && spending->offers.items[choice.end].task == task) {
        choice.end++;
    }
    const bool *taken = spending->baskets[spending->method].taken;
    while (choice.chosen < choice.end && !taken[choice.chosen]) choice.chosen++;
    return choice;
}

/* NULL if it buys nothing. */
static const char *letters_of(const Spending *spending, Choice choice) {
    if (choice.chosen == choice.end) return NULL;
    return spending->offered.items[choice.chosen].purchase.letters;
}

void spending_decide(spl_run *run, Spending *spending) {
    const Roster *roster = &spending->trials.roster;
    for (uint32_t i = 0; i < roster->entries.count; i++) list_offers(run, spending, i);
    if (run_failed(run) ||
        !purse_by_ratio(spending->offers.items, spending->offers.count, spending->coins, &run->kept,
                        &spending->baskets[METHOD_RATIO]) ||
        !purse_by_knapsack(spending->offers.items, spending->offers.count, spending->coins,
                           &run->kept, &spending->baskets[METHOD_KNAPSACK])) {
        return;
    }
    /* A task that buys nothing gets an empty file, to replace any from an earlier choice. One that
     * an early stop left unmeasured gets none. */
    Choice choice = {0, 0, 0};
    for (size_t i = 0; i < roster->entries.count; i++) {
        choice = choice_for(spending, i, choice.end);
        if (choice.first == choice.end && run->course.stop != SPL_STOPPED_FINISHED) continue;
        Buffer letters = {.heap = &run->kept};
        Buffer label = {.heap = &run->kept};
        if (choice.chosen < choice.end) buffer_text(&letters, letters_of(spending, choice));
        buffer_format(&label, "%s.buy", roster->entries.items[i].name);
        run_add_output(run, "buy", buffer_bytes(&label).data, &letters);
    }
}

static void put_totals(const Spending *spending, SpendingMethod method, Json *json) {
    const Basket *basket = &spending->baskets[method];
    json_put_count(json, "spent", basket->spent);
    json_put_count(json, "kept", spending->coins - basket->spent);
    json_put_int(json, "gain", basket->gain);
    json_put_int(json, "net", basket->gain - (int64_t)basket->spent);
}

static void put_task(const Spending *spending, size_t index, Choice choice, Json *json) {
    uint32_t base_steps = spending->trials.tasks[index].trials.items[0].steps;
    json_begin_object(json, NULL);
    json_put_text(json, "name", spending->trials.roster.entries.items[index].name);
    json_put_count_if(json, "base_steps", base_steps > 0, base_steps);
    json_begin_array(json, "candidates");
    for (size_t i = choice.first; i < choice.end; i++) {
        json_begin_object(json, NULL);
        json_put_text(json, "buy", spending->offered.items[i].purchase.letters);
        json_put_count(json, "cost", spending->offers.items[i].cost);
        json_put_count(json, "steps", spending->offered.items[i].steps);
        json_put_int(json, "gain", spending->offers.items[i].gain);
        json_end_object(json);
    }
    json_end_array(json);
    json_put_text(json, "chosen", letters_of(spending, choice));
    json_end_object(json);
}

void spending_report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Spending *spending = state;
    put_totals(spending, spending->method, json);
    json_begin_object(json, "methods");
    for (SpendingMethod method = METHOD_RATIO; method < METHOD_COUNT; method++) {
        json_begin_object(json, spending_methods[method]->name);
        put_totals(spending, method, json);
        json_end_object(json);
    }
    json_end_object(json);
    json_begin_array(json, "tasks");
    Choice choice = {0, 0, 0};
    for (size_t i = 0; i < spending->trials.roster.entries.count; i++) {
        choice = choice_for(spending, i, choice.end);
        put_task(spending, i, choice, json);
    }
    json_end_array(json);
    roster_put_unmatched(&spending->trials.roster, json);
}

static void list_purchases(const Spending *spending, Buffer *out) {
    const Roster *roster = &spending->trials.roster;
    size_t width = roster_name_width(roster);
    roster_write_name(out, "Task", width);
    buffer_format(out, "  %9s  %9s  %6s  %6s  Buys\n", "Steps", "Then", "Gain", "Coins");
    for (size_t i = 0; i < spending->offers.count; i++) {
        if (!spending->baskets[spending->method].taken[i]) continue;
        Offer offer = spending->offers.items[i];
        const Trial *trial = &spending->offered.items[i];
        roster_write_name(out, roster->entries.items[offer.task].name, width);
        buffer_format(out, "  %9u  %9u  %6d  %6u  %s\n",
                      (unsigned)spending->trials.tasks[offer.task].trials.items[0].steps,
                      (unsigned)trial->steps, offer.gain, (unsigned)offer.cost,
                      trial->purchase.letters);
    }
}

void spending_summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const Spending *spending = state;
    if (spending->baskets[spending->method].spent > 0) list_purchases(spending, out);
    else if (spending->offers.count == 0)
        buffer_text(out, "Buy nothing: no purchase was measured.\n");
    else buffer_text(out, "Buy nothing: no purchase is both affordable and worth its price.\n");
    buffer_format(out, "\n%-8s  %10s  %10s  %10s  %10s\n", "Method", "Spent", "Kept", "Gain",
                  "Net");
    for (SpendingMethod method = METHOD_RATIO; method < METHOD_COUNT; method++) {
        long long spent = (long long)spending->baskets[method].spent;
        long long gain = spending->baskets[method].gain;
        buffer_format(out, "%-8s  %10lld  %10lld  %10lld  %10lld%s\n",
                      spending_methods[method]->name, spent, (long long)spending->coins - spent,
                      gain, gain - spent, method == spending->method ? "  (chosen)" : "");
    }
    uint64_t unknown = 0;
    for (size_t i = 0; i < spending->trials.roster.entries.count; i++) {
        unknown += spending->trials.tasks[i].trials.items[0].steps == 0;
    }
    if (unknown > 0) {
        buffer_text(out, "No steps are known for ");
        buffer_count(out, unknown, "task");
        buffer_text(out, ", so nothing is bought there.\n");
    }
    roster_list_unmatched(&spending->trials.roster, out);
}
