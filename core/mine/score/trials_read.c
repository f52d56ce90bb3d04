#include "mine/score/coins.h"
#include "mine/score/csv.h"
#include "mine/score/purse.h"
#include "mine/score/trials.h"

#include <string.h>

/* Takes letters in any order and case, so "cb" and "B+C" are the same purchase. */
static bool parse_purchase(const char *text, size_t size, Purchase *purchase) {
    Stock stock = {{0}};
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        if (is_blank(text[i]) || text[i] == '+' || text[i] == ',') continue;
        ItemKind kind = item_of_letter(to_upper(text[i]));
        if (kind >= BOOSTER_COUNT || ++count > MOST_BOOSTERS_BOUGHT) return false;
        stock.counts[kind]++;
    }
    *purchase = (Purchase){.cost = (uint32_t)purchases_cost(stock)};
    char *letter = purchase->letters;
    for (int kind = 0; kind < BOOSTER_COUNT; kind++) {
        for (uint32_t i = 0; i < stock.counts[kind]; i++) *letter++ = mine_item_letters[kind];
    }
    return true;
}

/* Adds the trial unless the task has it. NULL if there is no room, or no memory. */
static Trial *trial_of(spl_run *run, TaskTrials *task, Purchase purchase) {
    for (size_t i = 0; i < task->trials.count; i++) {
        Trial *trial = &task->trials.items[i];
        if (strcmp(trial->purchase.letters, purchase.letters) == 0) return trial;
    }
    if (task->trials.count > MOST_OFFERS) return NULL;
    if (!LIST_PUSH(&run->heap, &task->trials, (Trial){purchase, 0})) return NULL;
    return &task->trials.items[task->trials.count - 1];
}

static bool survey(spl_run *run, Source source, TaskTrials *result) {
    Heap scratch = {.memory = &run->memory};
    Task task;
    if (source_tidy(&source, &scratch) && task_read(&source, true, &scratch, &task)) {
        result->grid_cells = (uint32_t)task_size(&task);
        for (size_t i = 0; i < task.items.count; i++) {
            result->can_clone |= task.items.items[i].kind == ITEM_SPAWN;
        }
    }
    heap_clear(&scratch);
    return !run_failed(run) && trial_of(run, result, (Purchase){.cost = 0});
}

static bool refuse_candidates(spl_run *run) {
    if (run_failed(run)) return false;
    return run_refuse(
        run, "candidates",
        "candidates must be up to %d purchases like C,CC,BF, each of 1 to %d of the letters "
        "B, F, L, R and C, not '%.40s'",
        MOST_OFFERS, MOST_BOOSTERS_BOUGHT, run_setting(run, "candidates")->text);
}

static bool list_candidates(spl_run *run, const Trials *trials) {
    for (const char *text = run_setting(run, "candidates")->text;; text++) {
        size_t size = strcspn(text, ",");
        Purchase purchase;
        if (!parse_purchase(text, size, &purchase) || purchase.cost == 0) {
            return refuse_candidates(run);
        }
        for (size_t i = 0; i < trials->roster.entries.count; i++) {
            /* A clone is no use without a spawn point, so that needs no measuring. */
            if (strchr(purchase.letters, 'C') && !trials->tasks[i].can_clone) continue;
            if (!trial_of(run, &trials->tasks[i], purchase)) return refuse_candidates(run);
        }
        text += size;
        if (*text == '\0') return true;
    }
}

enum { COLUMN_TASK, COLUMN_PURCHASES, COLUMN_STEPS, COLUMN_COUNT };

static bool read_row(spl_run *run, const CsvReader *reader, const CsvField *row, TaskTrials *task) {
    CsvField letters = row[COLUMN_PURCHASES];
    Purchase purchase = {.cost = 0};
    uint32_t steps = 0;
    if (!csv_is_blank(letters) && !parse_purchase(letters.text, letters.size, &purchase)) {
        return source_fail(reader->source, letters.at,
                           "expected up to %d of the letters B, F, L, R and C, found '%.40s'",
                           MOST_BOOSTERS_BOUGHT, letters.text);
    }
    if (!csv_count(reader, row[COLUMN_STEPS], MINE_MAX_ACTIONS, &steps)) return false;
    Trial *trial = trial_of(run, task, purchase);
    if (!trial) {
        return source_refuse(reader->source, letters.at,
                             "this task has more purchases than the limit of %d", MOST_OFFERS);
    }
    if (trial->steps == 0 || steps < trial->steps) trial->steps = steps;
    return true;
}

static bool note_unmatched(spl_run *run, Roster *roster, CsvField name) {
    size_t count = roster->unmatched.count;
    if (csv_is_total(name)) return true;
    if (count > 0 && strcmp(roster->unmatched.items[count - 1], name.text) == 0) return true;
    const char *copy = heap_copy(&run->kept, name.text, name.size);
    return copy && LIST_PUSH(&run->kept, &roster->unmatched, copy);
}

static bool read_table(spl_run *run, const Source *source, Trials *trials) {
    static const char *const columns[COLUMN_COUNT] = {
        TASK_COLUMN, "purchases purchase buy bought boosters booster", "steps time timesteps"};
    Roster *roster = &trials->roster;
    size_t *named_at = HEAP_NEW(&run->kept, size_t, roster->entries.count);
    CsvReader reader;
    if (!named_at || !csv_open(&reader, source, &run->kept, columns, COLUMN_COUNT)) return false;
    for (CsvField row[COLUMN_COUNT]; !run_failed(run) && csv_next(&reader, row);) {
        if (csv_is_blank(row[COLUMN_STEPS])) continue;
        if (row[COLUMN_TASK].size == 0) {
            return source_fail(source, row[COLUMN_TASK].at, "this row names no task");
        }
        size_t found = roster_find(roster, row[COLUMN_TASK].text);
        if (found == roster->entries.count) note_unmatched(run, roster, row[COLUMN_TASK]);
        else if (read_row(run, &reader, row, &trials->tasks[found])) {
            named_at[found] = row[COLUMN_TASK].at;
        }
    }
    for (size_t i = 0; !run_failed(run) && i < roster->entries.count; i++) {
        const TaskTrials *task = &trials->tasks[i];
        if (task->trials.count == 1 || task->trials.items[0].steps > 0) continue;
        source_fail(source, named_at[i], "%.60s needs a row with no purchases, to compare with",
                    roster->entries.items[i].name);
    }
    return !run_failed(run);
}

bool trials_read(spl_run *run, Trials *trials) {
    Source table;
    if (!roster_read(run, &trials->roster) || !run_tidy_input(run, "table", &table)) return false;
    trials->tasks = HEAP_NEW(&run->heap, TaskTrials, trials->roster.entries.count);
    if (!trials->tasks) return false;
    for (size_t i = 0; i < trials->roster.entries.count; i++) {
        if (!survey(run, trials->roster.entries.items[i].task, &trials->tasks[i])) return false;
    }
    return table.text ? read_table(run, &table, trials) : list_candidates(run, trials);
}
