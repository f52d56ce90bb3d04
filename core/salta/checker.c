#include "salta/checker.h"

#include <stdlib.h>

const char salta_jump_rule[] = "a player who can jump must jump";

enum { WIDTH = 10, EMPTY = -1, OUTSIDE = -2 };

typedef struct {
    int file;
    int rank;
} Place;

typedef struct {
    int cells[WIDTH][WIDTH]; /* EMPTY, or 15 times the side plus the piece */
    bool present[SALTA_SIDES];
    int ply;
} Grid;

static Place place_of(int square) { return (Place){salta_file(square), salta_rank(square)}; }

static Grid grid_of(const SaltaPosition *position, int left_out) {
    Grid grid = {.ply = position->ply};
    for (int i = 0; i < WIDTH * WIDTH; i++) grid.cells[i / WIDTH][i % WIDTH] = EMPTY;
    for (int side = 0; side < SALTA_SIDES; side++) {
        grid.present[side] = position->army[side] != 0 && side != left_out;
        for (int piece = 0; grid.present[side] && piece < SALTA_PIECES; piece++) {
            Place place = place_of(position->at[side][piece]);
            grid.cells[place.file][place.rank] = side * SALTA_PIECES + piece;
        }
    }
    return grid;
}

static int side_at(const Grid *grid, int file, int rank) {
    if (file < 0 || file >= WIDTH || rank < 0 || rank >= WIDTH) return OUTSIDE;
    return grid->cells[file][rank] == EMPTY ? EMPTY : grid->cells[file][rank] / SALTA_PIECES;
}

static int forwards(int side) { return side == SALTA_GREEN ? 1 : -1; }

static bool has_move(const Grid *grid, int side, bool jumps_only) {
    int ahead = forwards(side);
    for (int i = 0; i < WIDTH * WIDTH; i++) {
        int file = i / WIDTH;
        int rank = i % WIDTH;
        for (int across = -1; across <= 1 && side_at(grid, file, rank) == side; across += 2) {
            bool jumps = side_at(grid, file + across, rank + ahead) == !side &&
                         side_at(grid, file + 2 * across, rank + 2 * ahead) == EMPTY;
            bool steps = side_at(grid, file + across, rank + 1) == EMPTY ||
                         side_at(grid, file + across, rank - 1) == EMPTY;
            if (jumps || (steps && !jumps_only)) return true;
        }
    }
    return false;
}

static bool is_home(const Grid *grid, int side) {
    for (int piece = 0; piece < SALTA_PIECES; piece++) {
        int rank = 7 + piece / 5;
        int file = 2 * (piece % 5) + rank % 2;
        int cell = side == SALTA_GREEN ? grid->cells[file][rank] : grid->cells[9 - file][9 - rank];
        if (cell != side * SALTA_PIECES + piece) return false;
    }
    return true;
}

static const char *check_shape(const Grid *grid, int side, Place from, Place to) {
    int files = to.file - from.file;
    int ranks = to.rank - from.rank;
    int owner = side_at(grid, from.file, from.rank);
    if (owner == EMPTY) return "there is no piece on its first square";
    if (owner != side) return side == SALTA_GREEN ? "it is Green's turn" : "it is Red's turn";
    if (abs(files) != abs(ranks) || abs(ranks) < 1 || abs(ranks) > 2) {
        return "a move is one diagonal step, or one jump over an enemy";
    }
    if (side_at(grid, to.file, to.rank) != EMPTY) return "a move must end on an empty square";
    if (abs(ranks) == 1) {
        return has_move(grid, side, true) ? salta_jump_rule : NULL;
    }
    int jumped = side_at(grid, from.file + files / 2, from.rank + ranks / 2);
    if (jumped == EMPTY) return "a jump must go over an enemy piece";
    if (jumped == side) return "a side cannot jump its own pieces";
    return ranks == 2 * forwards(side) ? NULL : "a jump goes forwards only";
}

static const char *make_move(Grid *grid, int side, SaltaMove move) {
    Place from = place_of(move.from);
    Place to = place_of(move.to);
    const char *rule = check_shape(grid, side, from, to);
    if (rule) return rule;
    grid->cells[to.file][to.rank] = grid->cells[from.file][from.rank];
    grid->cells[from.file][from.rank] = EMPTY;
    if (grid->present[!side] && !has_move(grid, !side, false)) {
        return "a move may not leave the opponent with no move";
    }
    return NULL;
}

static const char *check_turn(const Grid *grid) {
    if (is_home(grid, SALTA_RED)) return "the game is over, since Red is home";
    if (grid->ply % 2 == 0 && is_home(grid, SALTA_GREEN)) {
        return "the game is over, since Green is home";
    }
    return grid->ply < SALTA_LAST_PLY ? NULL : "the game is over after 120 moves each";
}

const char *salta_check_position(const SaltaPosition *position) {
    Grid grid = grid_of(position, EMPTY);
    int side = grid.ply % 2;
    if (!grid.present[side]) return "the side to move must be on the board";
    if (has_move(&grid, side, false)) return NULL;
    return "the side to move is blockaded, and a move that leaves the opponent with no move is "
           "illegal";
}

const char *salta_check_line(const SaltaPosition *position, const SaltaMove *moves, int count) {
    Grid grid = grid_of(position, EMPTY);
    const char *rule = NULL;
    for (int i = 0; i < count && !rule; i++) {
        int side = grid.ply % 2;
        rule = check_turn(&grid);
        if (!rule) rule = make_move(&grid, side, moves[i]);
        grid.ply += grid.present[!side] ? 1 : 2;
    }
    return rule;
}

const char *salta_check_plan(const SaltaPosition *position, int side, const SaltaMove *moves,
                             int count) {
    Grid grid = grid_of(position, !side);
    for (int i = 0; i < count; i++) {
        const char *rule = make_move(&grid, side, moves[i]);
        if (rule) return rule;
    }
    return is_home(&grid, side) ? NULL : "a plan must bring every piece home";
}
