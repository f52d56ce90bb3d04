/* When to roll on, as a table. It has the hands where there is a question: one or two kinds held,
 * and no more tanks than rays. */
#include "dice/game/coach.h"

/* Bits by the number of earthlings held. */
typedef struct {
    uint32_t possible;
    uint32_t stops;
} Cell;

typedef struct {
    Coach coach;
    int dice;
    int most_spare; /* the last column: with this many or more, one always rolls */
    Cell cells[DICE_KINDS][DICE_MAX][DICE_MAX]; /* by kinds, dice left and spare rays */
} TableRun;

static const spl_option options[] = {
    DICE_SCORES_OPTION, DICE_SEAT_OPTION, DICE_OPTION, DICE_ENDING_OPTIONS, {.name = NULL}};

static const char *const rules[] = {
    "With more tanks than rays, or no earthlings, roll.",
    "Otherwise, with all three kinds, stop.",
    "Otherwise look up the dice left and your spare rays, which are your rays less your tanks.",
    "A number there says with how many earthlings to stop; with any other number, roll.",
};

static void start(spl_run *run, void *state) {
    TableRun *own = state;
    own->dice = (int)run_integer(run, "dice");
    if (dice_read_standing(run, &own->coach.standing)) dice_coach_start(&own->coach, run);
}

static bool is_in_table(Spot spot, int dice) {
    return spot_size(spot) < dice && spot.rays >= spot.tanks && spot.kinds > 0 &&
           spot.kinds < DICE_KINDS;
}

static void finish(spl_run *run, void *state) {
    TableRun *own = state;
    if (!dice_coach_conclude(&own->coach, run)) return;
    const Turn *turn = &own->coach.turn;
    const Spot *first = turn->odds->spots.items;
    const Spot *end = first + turn->odds->spots.count;
    for (const Spot *spot = first; spot < end; spot++) {
        bool stops = is_in_table(*spot, own->dice) && !dice_verdict(turn, *spot)->rolls;
        int spare = spot->rays - spot->tanks;
        if (stops && spare >= own->most_spare) own->most_spare = spare + 1;
    }
    for (const Spot *spot = first; spot < end; spot++) {
        if (!is_in_table(*spot, own->dice)) continue;
        int spare = spot->rays - spot->tanks;
        Cell *row = own->cells[spot->kinds][own->dice - spot_size(*spot)];
        Cell *cell = &row[spare < own->most_spare ? spare : own->most_spare];
        cell->possible |= 1U << spot->earthlings;
        if (!dice_verdict(turn, *spot)->rolls) cell->stops |= 1U << spot->earthlings;
    }
}

/* "", "roll", "stop", "6+", or "2,4" where more earthlings do not always mean stop. */
static Words cell_text(Cell cell) {
    if (cell.possible == 0) return dice_words("%s", "");
    if (cell.stops == 0) return dice_words("roll");
    if (cell.stops == cell.possible) return dice_words("stop");
    Words text = {""};
    for (int held = 1; held <= DICE_MAX; held++) {
        if (!(cell.stops >> held & 1)) continue;
        bool from_here_on = cell.stops >> held == cell.possible >> held;
        text = dice_words("%s%d%s", text.text, held, from_here_on ? "+" : "");
        if (from_here_on || cell.stops >> held == 1) break;
        text = dice_words("%s,", text.text);
    }
    return text;
}

static Words column_title(const TableRun *own, int spare) {
    return dice_words("%d%s", spare, spare == own->most_spare ? "+" : "");
}

static void report_kinds(const TableRun *own, int kinds, Json *json) {
    json_begin_object(json, NULL);
    json_put_int(json, "kinds", kinds);
    json_begin_array(json, "rows");
    for (int left = 1; left <= own->dice - kinds; left++) {
        json_begin_object(json, NULL);
        json_put_int(json, "left", left);
        json_begin_array(json, "cells");
        for (int spare = 0; spare <= own->most_spare; spare++) {
            json_put_text(json, NULL, cell_text(own->cells[kinds][left][spare]).text);
        }
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const TableRun *own = state;
    json_begin_array(json, "rules");
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) json_put_text(json, NULL, rules[i]);
    json_end_array(json);
    json_begin_array(json, "spare_rays");
    for (int spare = 0; spare <= own->most_spare; spare++)
        json_put_text(json, NULL, column_title(own, spare).text);
    json_end_array(json);
    json_begin_array(json, "tables");
    for (int kinds = 1; kinds < DICE_KINDS && kinds < own->dice; kinds++)
        report_kinds(own, kinds, json);
    json_end_array(json);
    const Outlook *outlook = &dice_verdict(&own->coach.turn, (Spot){0})->best;
    dice_put_outlook(json, outlook);
    if (coach_plays_to_win(&own->coach)) json_put_real(json, "win", outlook->value);
    dice_put_standing(json, &own->coach.standing);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const TableRun *own = state;
    buffer_format(out, "When to roll on, playing %s:\n",
                  coach_plays_to_win(&own->coach) ? "to win at these scores" : "for points");
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++)
        buffer_format(out, "%zu. %s\n", i + 1, rules[i]);
    for (int kinds = 1; kinds < DICE_KINDS && kinds < own->dice; kinds++) {
        buffer_format(out, "\n%-11sSpare rays\nDice left", kinds == 1 ? "One kind" : "Two kinds");
        for (int spare = 0; spare <= own->most_spare; spare++)
            buffer_format(out, " %6s", column_title(own, spare).text);
        for (int left = 1; left <= own->dice - kinds; left++) {
            buffer_format(out, "\n%9d", left);
            const Cell *row = own->cells[kinds][left];
            for (int spare = 0; spare <= own->most_spare && row[spare].possible; spare++) {
                buffer_format(out, " %6s", cell_text(row[spare]).text);
            }
        }
        buffer_char(out, '\n');
    }
}

const Command dice_table_command = {
    .info = {.name = "dice table",
             .help = "Makes the table of when to roll on in Martian Dice, for points or to win.",
             .work_unit = "step",
             .revision = 1},
    .options = options,
    .round = DICE_COACH_ROUND,
    .state_size = sizeof(TableRun),
    .start = start,
    .advance = dice_coach_advance,
    .fraction = dice_coach_fraction,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
