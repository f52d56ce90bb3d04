#include "salta/notation.h"
#include "salta/tally.h"
#include "salta/think/describe.h"

static const char *const player_options[SALTA_PLAYERS] = {"first", "second"};

SaltaGame salta_bout_game(const SaltaBout *bout) {
    SaltaGame game;
    SaltaPosition start = salta_start();
    salta_game_begin(&game, &start);
    for (int i = 0; i < bout->length; i++) salta_game_play(&game, bout->moves[i]);
    return game;
}

static void put_real(Json *json, const char *key, double value) {
    json_put_decimal(json, key, value, 4);
}

static void put_labour(Json *json, const char *key, const SaltaLabour *labour) {
    json_begin_object(json, key);
    json_put_count(json, "moves", labour->moves);
    json_put_count(json, "work", labour->work);
    json_put_count(json, "unfinished_work", labour->unfinished);
    json_end_object(json);
}

static void put_efforts(Json *json, const SaltaBout *bout, int length) {
    int passed = bout->opening;
    while (passed < length && !bout->efforts[passed].late) passed++;
    json_put_int(json, "opening", bout->opening);
    json_put_count_if(json, "passed", passed < length, (uint64_t)passed);
    json_begin_array(json, "work_by_ply");
    for (int i = 0; i < length; i++) json_put_count(json, NULL, bout->efforts[i].work);
    json_end_array(json);
}

static void put_heading(Json *json, uint32_t index) {
    json_put_count(json, "game", index + 1);
    json_put_text(json, "first_plays", salta_side_key((int)(index & 1)));
}

void salta_match_report(const spl_run *run, const void *state, Json *json) {
    const SaltaMatch *match = state;
    SaltaTally tally = salta_tally(match->bouts, match->games);
    json_put_count(json, "played", tally.games);
    json_put_count(json, "wins", tally.wins);
    json_put_count(json, "draws", tally.draws);
    json_put_count(json, "losses", tally.losses);
    json_put_count(json, "unproved", tally.unproved);
    json_put_count(json, "exact", tally.exact);
    put_real(json, "score", tally.score);
    put_real(json, "score_low", tally.score_low);
    put_real(json, "score_high", tally.score_high);
    put_real(json, "lead_least", tally.lead_least);
    put_real(json, "lead_most", tally.lead_most);
    if (tally.lead_error < 0) json_put_null(json, "lead_error");
    else put_real(json, "lead_error", tally.lead_error);
    json_begin_array(json, "players");
    for (int i = 0; i < SALTA_PLAYERS; i++) {
        json_begin_object(json, NULL);
        json_put_text(json, "name", run_choice(run, player_options[i])->name);
        put_labour(json, "all", &tally.all[i]);
        put_labour(json, "late", &tally.late[i]);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "results");
    for (const SaltaBout *bout = match->bouts; bout < match->bouts + match->games; bout++) {
        if (!bout->finished) continue;
        json_begin_object(json, NULL);
        put_heading(json, bout->index);
        salta_put_range(json, "lead", bout->lead);
        put_efforts(json, bout, bout->length);
        json_end_object(json);
    }
    json_end_array(json);
}

void salta_match_live(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const SaltaMatch *match = state;
    const SaltaGame *game = &match->table.game;
    if (match->current >= match->games) {
        json_put_null(json, NULL);
        return;
    }
    json_begin_object(json, NULL);
    put_heading(json, match->current);
    put_efforts(json, &match->bouts[match->current], game->count);
    salta_put_moves(json, "moves", game->moves, game->count);
    salta_put_board(json, &game->now);
    json_end_object(json);
}

static void write_real(const char *before, double value, int places, Buffer *out) {
    buffer_text(out, before);
    buffer_decimal(out, value, places);
}

static void write_labour(const SaltaLabour *labour, Buffer *out) {
    if (labour->work == 0) {
        buffer_format(out, "%14s%12s", "-", "-");
        return;
    }
    buffer_format(out, "%14llu%11d%%", (unsigned long long)(labour->work / labour->moves),
                  (int)(100 * labour->unfinished / labour->work));
}

void salta_match_summarise(const spl_run *run, const void *state, Buffer *out) {
    const SaltaMatch *match = state;
    SaltaTally tally = salta_tally(match->bouts, match->games);
    buffer_format(out, "%s against %s, ", run_choice(run, "first")->name,
                  run_choice(run, "second")->name);
    buffer_count(out, tally.games, "game");
    buffer_format(out, ": %u won, %u drawn, %u lost", (unsigned)tally.wins, (unsigned)tally.draws,
                  (unsigned)tally.losses);
    if (tally.unproved > 0) {
        buffer_format(out, ", %u too close to call and scored as drawn", (unsigned)tally.unproved);
    }
    buffer_text(out, ".\n");
    if (tally.games == 0) return;
    write_real("Score: ", 100 * tally.score, 1, out);
    write_real("% (95% interval ", 100 * tally.score_low, 1, out);
    write_real("% to ", 100 * tally.score_high, 1, out);
    write_real("%).\nMean lead in moves: ", tally.lead_least, 2, out);
    if (tally.exact < tally.games) write_real(" to ", tally.lead_most, 2, out);
    if (tally.lead_error >= 0) write_real(", give or take ", tally.lead_error, 2, out);
    buffer_format(out, ". The count is exact in %u of %u.\n\n", (unsigned)tally.exact,
                  (unsigned)tally.games);
    buffer_format(out, "%-12s%26s%26s\n%-12s%14s%12s%14s%12s\n", "", "All moves", "After passing",
                  "Player", "Nodes a move", "Unfinished", "Nodes a move", "Unfinished");
    for (int i = 0; i < SALTA_PLAYERS; i++) {
        buffer_format(out, "%-12s", run_choice(run, player_options[i])->name);
        write_labour(&tally.all[i], out);
        write_labour(&tally.late[i], out);
        buffer_char(out, '\n');
    }
}
