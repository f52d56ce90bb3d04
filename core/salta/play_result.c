#include "base/frame.h"
#include "salta/notation.h"
#include "salta/play.h"

static SaltaPosition before_last_move(const SaltaGame *game) {
    SaltaPosition position = game->start;
    for (int i = 0; i + 1 < game->count; i++) salta_play(&position, game->moves[i]);
    return position;
}

static int list_legal(const SaltaPosition *position, SaltaMove *moves) {
    return salta_is_over(position) ? 0 : salta_legal_moves(position, moves);
}

static bool is_alone(const SaltaPosition *position) {
    return !position->army[SALTA_GREEN] || !position->army[SALTA_RED];
}

static SaltaRange lead_of(const SaltaCount *count, int side) {
    return salta_lead(salta_need_range(&count->needs[side]),
                      salta_need_range(&count->needs[!side]));
}

/* "green", "red", "draw", or NULL while it is open. */
static const char *winner_of(const SaltaCount *count) {
    if (!salta_is_over(&count->position) || is_alone(&count->position)) return NULL;
    SaltaRange lead = lead_of(count, SALTA_GREEN);
    if (lead.least > 0) return "green";
    if (lead.most < 0) return "red";
    return lead.least == lead.most ? "draw" : NULL;
}

static void write_result(const SaltaCount *count, Buffer *out) {
    const SaltaPosition *position = &count->position;
    int mover = salta_mover(position);
    const char *winner = winner_of(count);
    if (is_alone(position) && salta_is_home(position, mover)) {
        buffer_format(out, "%s is home in ", salta_side_name(mover));
        buffer_count(out, (uint64_t)position->ply / 2, "move");
    } else if (is_alone(position)) {
        buffer_format(out, "%s is not home after 120 moves", salta_side_name(mover));
    } else if (!winner) {
        buffer_text(out, "The count is too close to call within the work allowed");
    } else if (*winner == 'd') {
        buffer_text(out, "A draw");
    } else {
        int side = *winner == 'g' ? SALTA_GREEN : SALTA_RED;
        buffer_format(out, "%s wins by ", salta_side_name(side));
        salta_write_range(lead_of(count, side), out);
    }
}

static void narrate_last_move(const SaltaPlay *play, Buffer *out) {
    const SaltaGame *game = &play->table.game;
    const SaltaAtlas *atlas = play->table.count.walk.atlas;
    SaltaPosition before = before_last_move(game);
    SaltaMove move = game->moves[game->count - 1];
    int side = salta_mover(&before);
    int piece = salta_piece_on(&before, side, move.from);
    int was = atlas->distance[piece][salta_seen_by(side, move.from)];
    int is = atlas->distance[piece][salta_seen_by(side, move.to)];
    buffer_format(out, "%s's %s %s %s, ", salta_side_name(side), salta_piece_name(piece).text,
                  salta_is_jump(move) ? "jumps" : "steps", salta_move_name(move).text);
    if (is == 0) buffer_text(out, "onto its goal; ");
    else if (is == was) buffer_format(out, "still %d from its goal; ", is);
    else buffer_format(out, "%s %d from its goal; ", is < was ? "now" : "back to", is);
}

static void narrate_turn(const SaltaPosition *position, Buffer *out) {
    SaltaMove moves[SALTA_MOST_MOVES];
    int count = list_legal(position, moves);
    const char *mover = salta_side_name(salta_mover(position));
    if (count == 0) {
        bool is_home = salta_is_home(position, SALTA_GREEN) || salta_is_home(position, SALTA_RED);
        if (is_home) buffer_text(out, "the game is over, with an army home.");
        else if (position->ply >= SALTA_LAST_PLY) buffer_text(out, "play stops at 120 moves each.");
        else buffer_format(out, "play stops, since %s has no legal move.", mover);
    } else if (salta_is_jump(*moves)) {
        buffer_format(out, "%s must jump.", mover);
    } else if (salta_is_home(position, SALTA_GREEN)) {
        buffer_text(out, "Green is home, and Red has one last reply.");
    } else {
        buffer_format(out, "%s to move.", mover);
    }
}

static void narrate(const SaltaPlay *play, Buffer *out) {
    const SaltaGame *game = &play->table.game;
    if (game->count > 0) narrate_last_move(play, out);
    else buffer_format(out, "Move %d: ", game->now.ply / 2 + !salta_is_over(&game->now));
    narrate_turn(&game->now, out);
}

static void put_game(Json *json, const SaltaGame *game) {
    SaltaMove moves[SALTA_MOST_MOVES];
    int count = list_legal(&game->now, moves);
    json_put_bool(json, "over", count == 0);
    json_put_bool(json, "must_jump", count > 0 && salta_is_jump(*moves));
    json_put_bool(json, "passed", salta_have_passed(&game->now));
    salta_put_moves(json, "legal", moves, count);
    salta_put_position(json, "start", &game->start);
    salta_put_moves(json, "moves", game->moves, game->count);
    salta_put_board(json, &game->now);
}

void salta_play_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const SaltaPlay *play = state;
    const SaltaPosition *now = &play->table.game.now;
    Buffer sentence = {.heap = &run->kept};
    narrate(play, &sentence);
    int moves_left = SALTA_MOVE_LIMIT - now->ply / 2;
    Counter counters[] = {{"Moves to the limit", (uint64_t)moves_left},
                          {"Green's sum of distances", 0},
                          {"Red's sum of distances", 0}};
    for (int side = 0; side < SALTA_SIDES; side++) {
        Counter *counter = &counters[1 + side];
        const SaltaAtlas *atlas = play->table.count.walk.atlas;
        if (now->army[side]) counter->value = (uint64_t)salta_army_of(atlas, now, side).distance;
        else counter->label = NULL;
    }
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    put_game(json, &play->table.game);
    json_end_object(json);
}

void salta_play_report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const SaltaTable *table = &((const SaltaPlay *)state)->table;
    const SaltaPosition *now = &table->game.now;
    Buffer result = {.heap = json->out->heap};
    if (salta_is_over(now)) write_result(&table->count, &result);
    json_put_text(json, "result", result.data);
    buffer_free(&result);
    json_put_text(json, "winner", winner_of(&table->count));
    if (is_alone(now)) json_put_null(json, "green_lead");
    else salta_put_range(json, "green_lead", lead_of(&table->count, SALTA_GREEN));
    json_begin_array(json, "counts");
    for (int side = 0; side < SALTA_SIDES; side++) {
        if (!now->army[side]) continue;
        SaltaPlan plan = salta_table_plan(table, side);
        json_begin_object(json, NULL);
        json_put_text(json, "side", salta_side_key(side));
        json_put_int(json, "distance", table->count.needs[side].distance);
        json_put_int(json, "least", table->count.needs[side].least);
        json_put_int(json, "most", plan.length);
        salta_put_moves(json, "plan", plan.moves, plan.length);
        json_end_object(json);
    }
    json_end_array(json);
    put_game(json, &table->game);
}

void salta_play_summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const SaltaPlay *play = state;
    const SaltaTable *table = &play->table;
    const SaltaPosition *now = &table->game.now;
    salta_draw_board(now, out);
    buffer_char(out, '\n');
    narrate(play, out);
    buffer_char(out, '\n');
    for (int side = 0; side < SALTA_SIDES; side++) {
        if (!now->army[side]) continue;
        const SaltaNeed *need = &table->count.needs[side];
        buffer_format(out, "%s needs ", salta_side_name(side));
        salta_write_range(salta_need_range(need), out);
        buffer_format(out, " more; its sum of distances is %d.\n", need->distance);
    }
    SaltaMove moves[SALTA_MOST_MOVES];
    int count = list_legal(now, moves);
    if (count == 0) write_result(&table->count, out);
    else buffer_text(out, "Legal:");
    salta_write_moves(moves, count, out);
    buffer_text(out, count == 0 ? ".\n" : "\n");
}
