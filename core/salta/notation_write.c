#include "salta/notation.h"

#include <stdio.h>
#include <string.h>

SaltaName salta_square_name(int square) {
    SaltaName name;
    (void)snprintf(name.text, sizeof name.text, "%c%d", 'a' + salta_file(square),
                   (uint8_t)(salta_rank(square) + 1));
    return name;
}

SaltaName salta_move_name(SaltaMove move) {
    SaltaName name;
    (void)snprintf(name.text, sizeof name.text, "%.3s%c%.3s", salta_square_name(move.from).text,
                   salta_is_jump(move) ? ':' : '-', salta_square_name(move.to).text);
    return name;
}

SaltaName salta_piece_name(int piece) {
    static const char *const kinds[] = {"star", "moon", "sun"};
    SaltaName name;
    (void)snprintf(name.text, sizeof name.text, "%.4s %c", kinds[piece / 5], '1' + piece % 5);
    return name;
}

const char *salta_side_name(int side) { return side == SALTA_GREEN ? "Green" : "Red"; }
const char *salta_side_key(int side) { return side == SALTA_GREEN ? "green" : "red"; }

void salta_write_position(const SaltaPosition *position, Buffer *out) {
    for (int side = 0; side < SALTA_SIDES; side++) {
        if (!position->army[side]) buffer_char(out, '-');
        for (int piece = 0; position->army[side] && piece < SALTA_PIECES; piece++) {
            if (piece > 0) buffer_char(out, ',');
            buffer_text(out, salta_square_name(position->at[side][piece]).text);
        }
        buffer_char(out, side == SALTA_GREEN ? '/' : ' ');
    }
    buffer_char(out, *salta_side_key(salta_mover(position)));
    if (position->ply > 1) buffer_format(out, " %d", position->ply);
}

void salta_write_moves(const SaltaMove *moves, int count, Buffer *out) {
    for (int i = 0; i < count; i++) buffer_format(out, " %s", salta_move_name(moves[i]).text);
}

void salta_write_game(const SaltaGame *game, Buffer *out) {
    SaltaPosition position = game->start;
    SaltaPosition usual = salta_start();
    bool is_usual = position.ply == 0 && memcmp(position.at, usual.at, sizeof usual.at) == 0;
    if (is_usual) buffer_text(out, "start");
    else salta_write_position(&position, out);
    for (int i = 0; i < game->count; salta_play(&position, game->moves[i++])) {
        bool is_green = salta_mover(&position) == SALTA_GREEN;
        if (i == 0 || is_green || !position.army[SALTA_GREEN]) {
            buffer_format(out, "\n%d%s", position.ply / 2 + 1, is_green ? "." : "...");
        }
        salta_write_moves(&game->moves[i], 1, out);
    }
    buffer_char(out, '\n');
}

static void draw_square(const SaltaPosition *position, int square, Buffer *out) {
    for (int side = 0; side < SALTA_SIDES; side++) {
        int piece = salta_piece_on(position, side, square);
        if (piece < 0) continue;
        buffer_format(out, " %c%d", "TMStms"[3 * side + piece / 5], piece % 5 + 1);
        return;
    }
    buffer_text(out, " . ");
}

void salta_draw_board(const SaltaPosition *position, Buffer *out) {
    for (int rank = 9; rank >= 0; rank--) {
        buffer_format(out, "%2d ", rank + 1);
        for (int file = rank % 2; file < 10; file += 2) {
            if (file > 0) buffer_text(out, "   ");
            draw_square(position, salta_square(file, rank), out);
        }
        if (out->size > 0 && out->data[out->size - 1] == ' ') out->size--;
        buffer_char(out, '\n');
    }
    buffer_text(out, "    a  b  c  d  e  f  g  h  i  j\n");
}

void salta_put_moves(Json *json, const char *key, const SaltaMove *moves, int count) {
    json_begin_array(json, key);
    for (int i = 0; i < count; i++) json_put_text(json, NULL, salta_move_name(moves[i]).text);
    json_end_array(json);
}

void salta_put_position(Json *json, const char *key, const SaltaPosition *position) {
    Buffer text = {.heap = json->out->heap};
    salta_write_position(position, &text);
    json_put_bytes(json, key, buffer_bytes(&text));
    buffer_free(&text);
}

void salta_put_board(Json *json, const SaltaPosition *position) {
    json_begin_object(json, "board");
    salta_put_position(json, "position", position);
    json_put_text(json, "turn", salta_side_key(salta_mover(position)));
    json_put_int(json, "plies", position->ply);
    json_begin_array(json, "pieces");
    for (int side = 0; side < SALTA_SIDES; side++) {
        for (int piece = 0; position->army[side] && piece < SALTA_PIECES; piece++) {
            json_begin_object(json, NULL);
            json_put_text(json, "side", salta_side_key(side));
            json_put_text(json, "name", salta_piece_name(piece).text);
            json_put_text(json, "at", salta_square_name(position->at[side][piece]).text);
            json_put_text(json, "goal", salta_square_name(salta_goal(side, piece)).text);
            json_end_object(json);
        }
    }
    json_end_array(json);
    json_end_object(json);
}
