#include "mine/score/scoreboard.h"

#include "mine/score/coins.h"
#include "mine/score/csv.h"

typedef struct {
    const char *name;
    ScoreRow row;
    uint32_t best; /* 0 if none is known */
    uint64_t score;
    uint64_t most; /* the score of a solution as good as the best */
} Line;

/* As in the contest, one's own time counts towards the best. */
static Line line_of(const Scoreboard *board, size_t index) {
    const RosterEntry *entry = &board->roster.entries.items[index];
    ScoreRow row = board->rows[index];
    Line line = {.name = entry->name, .row = row, .best = entry->listed_best};
    if (row.grid_cells > 0) line.most = contest_score(row.grid_cells, 1, 1);
    if (row.standing != STANDING_VALID) return line;
    if (line.best == 0 || row.steps < line.best) line.best = row.steps;
    line.score = contest_score(row.grid_cells, line.best, row.steps);
    return line;
}

typedef struct {
    uint64_t score;
    uint64_t most;
    uint64_t steps;
    uint64_t spent;
    uint64_t standings[STANDING_VALID + 1];
    uint64_t unlisted; /* valid, but not in the table of best times */
} Totals;

static Totals totals_of(const Scoreboard *board) {
    Totals totals = {.score = 0};
    for (size_t i = 0; i < board->roster.entries.count; i++) {
        Line line = line_of(board, i);
        totals.score += line.score;
        totals.most += line.most;
        totals.steps += line.row.steps;
        totals.spent += line.row.cost;
        totals.standings[line.row.standing]++;
        totals.unlisted += line.row.steps > 0 && board->roster.entries.items[i].listed_best == 0;
    }
    return totals;
}

static void put_purchases(Stock purchases, Json *json) {
    Buffer letters = {.heap = json->out->heap};
    for (int kind = 0; kind < BOOSTER_COUNT; kind++) {
        for (uint32_t i = 0; i < purchases.counts[kind]; i++)
            buffer_char(&letters, mine_item_letters[kind]);
    }
    json_put_bytes(json, "buy", buffer_bytes(&letters));
    buffer_free(&letters);
}

static void put_task(const Scoreboard *board, size_t index, Json *json) {
    Line line = line_of(board, index);
    const RosterEntry *entry = &board->roster.entries.items[index];
    json_begin_object(json, NULL);
    json_put_text(json, "name", line.name);
    if (line.row.standing < STANDING_INVALID) json_put_null(json, "valid");
    else json_put_bool(json, "valid", line.row.standing == STANDING_VALID);
    json_put_count_if(json, "steps", line.row.steps > 0, line.row.steps);
    json_put_text(json, "reason", line.row.reason);
    json_put_count_if(json, "best", line.best > 0, line.best);
    json_put_count_if(json, "listed_best", entry->listed_best > 0, entry->listed_best);
    json_put_count(json, "score", line.score);
    json_put_count(json, "maximum", line.most);
    json_put_count(json, "cost", line.row.cost);
    put_purchases(line.row.purchases, json);
    json_put_text(json, "task_file", entry->task.label);
    json_put_text(json, "solution_file", board->solutions[index].label);
    json_put_text(json, "buy_file", board->purchases[index].label);
    json_end_object(json);
}

void scoreboard_report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Scoreboard *board = state;
    json_begin_array(json, "tasks");
    for (size_t i = 0; i < board->roster.entries.count; i++) put_task(board, i, json);
    json_end_array(json);
    Totals totals = totals_of(board);
    json_put_count(json, "total", totals.score);
    json_put_count(json, "maximum", totals.most);
    json_put_count(json, "total_steps", totals.steps);
    json_put_count(json, "spent", totals.spent);
    json_put_count(json, "solved", totals.standings[STANDING_VALID]);
    json_put_count(json, "invalid", totals.standings[STANDING_INVALID]);
    json_put_count(json, "missing", totals.standings[STANDING_MISSING]);
    roster_put_unmatched(&board->roster, json);
}

static void write_cell(Buffer *out, bool known, uint64_t value) {
    if (known) buffer_format(out, "  %9llu", (unsigned long long)value);
    else buffer_format(out, "  %9s", "-");
}

void scoreboard_summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    static const char *const words[] = {"not checked", "no solution", "INVALID", "valid"};
    const Scoreboard *board = state;
    size_t width = roster_name_width(&board->roster);
    roster_write_name(out, "Task", width);
    buffer_format(out, "  %9s  %9s  %9s  %9s  Verdict\n", "Steps", "Best", "Score", "Coins");
    for (size_t i = 0; i < board->roster.entries.count; i++) {
        Line line = line_of(board, i);
        roster_write_name(out, line.name, width);
        write_cell(out, line.row.steps > 0, line.row.steps);
        write_cell(out, line.best > 0, line.best);
        write_cell(out, true, line.score);
        write_cell(out, true, line.row.cost);
        buffer_format(out, "  %s", words[line.row.standing]);
        if (line.row.reason) buffer_format(out, ": %s", line.row.reason);
        buffer_char(out, '\n');
    }
    Totals totals = totals_of(board);
    roster_write_name(out, "Total", width);
    write_cell(out, true, totals.steps);
    write_cell(out, false, 0);
    write_cell(out, true, totals.score);
    write_cell(out, true, totals.spent);
    buffer_format(out, "\n\n%llu valid, %llu invalid, %llu with no solution; ",
                  (unsigned long long)totals.standings[STANDING_VALID],
                  (unsigned long long)totals.standings[STANDING_INVALID],
                  (unsigned long long)totals.standings[STANDING_MISSING]);
    buffer_text(out, "the most to be had is ");
    buffer_count(out, totals.most, "point");
    buffer_text(out, ".\n");
    if (totals.unlisted > 0) {
        buffer_text(out, "No best time is listed (--best) for ");
        buffer_count(out, totals.unlisted, "valid solution");
        buffer_text(out, ", so each counts as the best.\n");
    }
    roster_list_unmatched(&board->roster, out);
}

static void write_field(Buffer *out, bool known, uint64_t value) {
    buffer_char(out, ',');
    if (known) buffer_integer(out, (int64_t)value);
}

void scoreboard_write_csv(const Scoreboard *board, Buffer *out) {
    static const char *const words[] = {",", ",", ",no", ",yes"};
    buffer_text(out, "task,valid,steps,best,score,cost,reason\n");
    for (size_t i = 0; i < board->roster.entries.count; i++) {
        Line line = line_of(board, i);
        csv_write_text(out, line.name);
        buffer_text(out, words[line.row.standing]);
        write_field(out, line.row.steps > 0, line.row.steps);
        write_field(out, line.best > 0, line.best);
        write_field(out, true, line.score);
        write_field(out, true, line.row.cost);
        buffer_char(out, ',');
        csv_write_text(out, line.row.reason ? line.row.reason : "");
        buffer_char(out, '\n');
    }
}
