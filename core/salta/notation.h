/* Squares, moves, positions and games as text and JSON. */
#ifndef SPELUNK_SALTA_NOTATION_H
#define SPELUNK_SALTA_NOTATION_H

#include "base/json.h"
#include "base/source.h"
#include "salta/board.h"

typedef struct {
    char text[12];
} SaltaName;

SaltaName salta_square_name(int square);
SaltaName salta_move_name(SaltaMove move);
SaltaName salta_piece_name(int piece); /* "star 3" */
const char *salta_side_name(int side); /* "Green" */
const char *salta_side_key(int side);  /* "green" */

void salta_write_position(const SaltaPosition *position, Buffer *out);
/* Each with a space before it. */
void salta_write_moves(const SaltaMove *moves, int count, Buffer *out);
void salta_write_game(const SaltaGame *game, Buffer *out);
void salta_draw_board(const SaltaPosition *position, Buffer *out);

void salta_put_moves(Json *json, const char *key, const SaltaMove *moves, int count);
void salta_put_position(Json *json, const char *key, const SaltaPosition *position);
/* All that a view needs to draw it, as the member `board`. */
void salta_put_board(Json *json, const SaltaPosition *position);

/* These record a fault in the source. A game is a position, which may be left out, and moves. */
bool salta_read_position(const Source *source, SaltaPosition *position);
bool salta_read_moves(const Source *source, SaltaGame *game);
bool salta_read_game(const Source *source, SaltaGame *game);

#endif
