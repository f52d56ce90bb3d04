/* Counts the sequences of legal moves, to compare move generators. The end of the game is ignored.
 */
#include "salta/notation.h"
#include "salta/setup.h"

enum { DEEPEST = 12 };

typedef struct {
    Squares armies[SALTA_SIDES];
    int side;
    int count;
    int next;
    SaltaMove moves[SALTA_MOST_MOVES];
} Level;

typedef struct {
    SaltaGame game;
    int depth;
    int height;
    Level levels[DEEPEST];
    uint64_t below[SALTA_MOST_MOVES]; /* for each first move */
} Perft;

static void list_moves(Level *level) {
    level->next = 0;
    level->count = salta_list_moves(level->armies[level->side], level->armies[!level->side],
                                    level->side, level->moves);
}

static void start(spl_run *run, void *state) {
    Perft *perft = state;
    if (!salta_setup_game(run, &perft->game)) return;
    const SaltaPosition *now = &perft->game.now;
    Level *root = perft->levels;
    perft->depth = (int)run_integer(run, "depth");
    *root = (Level){.armies = {now->army[0], now->army[1]}, .side = salta_mover(now)};
    if (perft->depth > 0) list_moves(root);
    for (int i = 0; perft->depth == 1 && i < root->count; i++) perft->below[i] = 1;
    if (perft->depth <= 1 || root->count == 0) run_end(run, "finished");
}

/* The last ply's moves are counted without being played. */
static void advance(spl_run *run, void *state) {
    Perft *perft = state;
    while (run_has_work(run)) {
        run->course.work++;
        Level *level = &perft->levels[perft->height];
        Level *child = level + 1;
        SaltaMove move = level->moves[level->next++];
        int side = level->side;
        child->armies[side] = level->armies[side] ^ salta_bit(move.from) ^ salta_bit(move.to);
        child->armies[!side] = level->armies[!side];
        child->side = level->armies[!side] ? !side : side;
        list_moves(child);
        if (perft->height + 2 < perft->depth) perft->height++;
        else perft->below[perft->levels->next - 1] += (uint64_t)child->count;

        for (level = &perft->levels[perft->height]; level->next == level->count; level--) {
            if (perft->height-- > 0) continue;
            run_end(run, "finished");
            return;
        }
    }
}

static double fraction(const void *state) {
    const Level *root = ((const Perft *)state)->levels;
    return root->next > 0 ? (double)(root->next - 1) / root->count : 0;
}

static uint64_t total(const Perft *perft) {
    uint64_t nodes = perft->depth == 0;
    for (int i = 0; i < perft->levels->count; i++) nodes += perft->below[i];
    return nodes;
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Perft *perft = state;
    json_put_count(json, "nodes", total(perft));
    json_put_int(json, "depth", perft->depth);
    json_begin_object(json, "moves");
    for (int i = 0; i < perft->levels->count; i++) {
        json_put_count(json, salta_move_name(perft->levels->moves[i]).text, perft->below[i]);
    }
    json_end_object(json);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    const Perft *perft = state;
    for (int i = 0; i < perft->levels->count; i++) {
        buffer_format(out, "%-8s%llu\n", salta_move_name(perft->levels->moves[i]).text,
                      (unsigned long long)perft->below[i]);
    }
    if (run->course.stop != SPL_STOPPED_FINISHED) buffer_text(out, "At least ");
    buffer_count(out, total(perft), "node");
    buffer_format(out, " at depth %d.\n", perft->depth);
}

const Command salta_perft_command = {
    .info = {.name = "salta perft",
             .help = "Counts the sequences of legal moves of one length.",
             .work_unit = "node",
             .revision = 1},
    .inputs = salta_game_inputs,
    .options = (const spl_option[]){{.name = "depth",
                                     .label = "Depth",
                                     .help = "The length of the sequences, in plies.",
                                     .type = SPL_OPTION_INTEGER,
                                     .initial = "5",
                                     .max = DEEPEST},
                                    SALTA_GAME_OPTIONS,
                                    {.name = NULL}},
    .searches = true,
    .round = 1 << 17,
    .state_size = sizeof(Perft),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .report = report,
    .summarise = summarise,
};
