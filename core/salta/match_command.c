/* Plays two players against each other, each opening once with either colour. */
#include "salta/match.h"
#include "salta/notation.h"
#include "salta/setup.h"

#include <stdio.h>
#include <string.h>

enum { MOST_GAMES = 10000, LEAD_IN_DEPTH = 2, LATEST_PASSING = 200 };
enum { PLAIN = SALTA_BY_DEPTH + 1, TWO_PLY };

const spl_choice *const salta_players[] = {
    &salta_by_satisfaction,
    &salta_by_schedule,
    &salta_by_depth,
    &(const spl_choice){"plain", "Plain alpha-beta",
                        "The same search and allowance on the sum of distances, with no planner."},
    &(const spl_choice){"two-ply", "Two-ply", "Looks two plies ahead at the sum of distances."},
    NULL,
};

static const spl_option options[] = {
    {.name = "first",
     .label = "First player",
     .help = "The player whose score is given. It is Green in the odd games.",
     .type = SPL_OPTION_CHOICE,
     .initial = "satisfaction",
     .choices = salta_players},
    {.name = "second",
     .label = "Second player",
     .help = "Its opponent.",
     .type = SPL_OPTION_CHOICE,
     .initial = "plain",
     .choices = salta_players},
    {.name = "games",
     .label = "Games",
     .help = "How many to play. Each opening is played twice, with the colours swapped.",
     .type = SPL_OPTION_INTEGER,
     .initial = "2",
     .min = 1,
     .max = MOST_GAMES},
    {.name = "allowance",
     .label = "Allowance",
     .help = "Nodes for a move; 500,000 take about 50 ms.",
     .type = SPL_OPTION_INTEGER,
     .initial = "500000",
     .min = 1,
     .max = SALTA_MOST_WORK},
    {.name = "depth",
     .label = "Depth",
     .help = "How deep the fixed-depth player searches.",
     .type = SPL_OPTION_INTEGER,
     .initial = "6",
     .min = 1,
     .max = SALTA_MAX_DEPTH},
    {.name = "from",
     .label = "Players take over",
     .help = "Where the players take over.",
     .type = SPL_OPTION_CHOICE,
     .initial = "opening",
     .choices =
         (const spl_choice *const[]){
             &(const spl_choice){"opening", "After the opening", "They play the whole game."},
             &(const spl_choice){"passed", "Once the armies have passed",
                                 "The engine at depth 2 plays both sides until then, and it is no "
                                 "later than move 100."},
             NULL},
     .advanced = true},
    {.name = "opening",
     .label = "Opening plies",
     .help = "Random forward moves that begin each pair of games.",
     .type = SPL_OPTION_INTEGER,
     .initial = "8",
     .max = 40,
     .advanced = true},
    {.name = "count",
     .label = "Work on the count",
     .help = "Nodes for proving each side's count at the end of a game.",
     .type = SPL_OPTION_INTEGER,
     .initial = "2000000",
     .max = SALTA_MOST_WORK,
     .advanced = true},
    {.name = NULL},
};

static SaltaStyle style_of(const spl_run *run, const char *option) {
    int64_t player = run_integer(run, option);
    if (player == TWO_PLY) {
        return (SaltaStyle){.rule = SALTA_BY_DEPTH,
                            .depth = 2,
                            .allowance = UINT64_MAX,
                            .plain = true,
                            .hasty = true};
    }
    SaltaStopRule rule = player == PLAIN ? SALTA_BY_SATISFACTION : (SaltaStopRule)player;
    SaltaStyle style = salta_setup_style(run, rule, false);
    if (rule != SALTA_BY_DEPTH) style.depth = SALTA_MAX_DEPTH;
    style.plain = player == PLAIN;
    return style;
}

static void set_board(SaltaMatch *match) {
    SaltaPosition start = salta_start();
    salta_game_begin(&match->table.game, &start);
    match->phase = SALTA_OPENING;
    for (int i = 0; i < SALTA_PLAYERS; i++) match->styles[i].seed = random_next(&match->random);
}

static void begin_game(spl_run *run, SaltaMatch *match) {
    if (match->current >= match->games) {
        run_end(run, "finished");
        return;
    }
    match->random = random_seeded((uint64_t)run_integer(run, "seed"), match->current / 2);
    set_board(match);
}

static void start(spl_run *run, void *state) {
    SaltaMatch *match = state;
    match->styles[0] = style_of(run, "first");
    match->styles[1] = style_of(run, "second");
    match->random_plies = (int)run_integer(run, "opening");
    match->from_passed = run_integer(run, "from") == 1;
    match->games = (uint32_t)run_integer(run, "games");
    match->bouts = HEAP_NEW(&run->heap, SaltaBout, match->games);
    if (!match->bouts ||
        !salta_table_create(&match->table, run, (uint64_t)run_integer(run, "allowance"),
                            (uint64_t)run_integer(run, "count"))) {
        return;
    }
    match->table.game.now = salta_start();
    match->current = match->next_to_export = run->memory.config.island;
    begin_game(run, match);
}

static SaltaMove random_advance(const SaltaPosition *position, Random *random) {
    SaltaMove moves[SALTA_MOST_MOVES];
    int count = salta_legal_moves(position, moves);
    uint32_t advances = 0;
    for (int i = 0; i < count; i++) {
        SaltaMove seen = salta_move_seen_by(salta_mover(position), moves[i]);
        if (seen.to > seen.from) moves[advances++] = moves[i];
    }
    return moves[random_below(random, advances > 0 ? advances : (uint32_t)count)];
}

static void open_game(spl_run *run, SaltaMatch *match) {
    SaltaGame *game = &match->table.game;
    if (game->count > LATEST_PASSING || salta_is_over(&game->now)) set_board(match);
    if (game->count < match->random_plies) {
        run->course.work++;
        salta_game_play(game, random_advance(&game->now, &match->random));
    } else if (match->from_passed && !salta_have_passed(&game->now)) {
        SaltaStyle style = {
            .depth = LEAD_IN_DEPTH, .allowance = UINT64_MAX, .seed = match->styles[0].seed};
        salta_table_take_turn(&match->table, run, style);
    } else {
        match->bouts[match->current].opening = game->count;
        match->phase = SALTA_PLAYING;
    }
}

static void play_game(spl_run *run, SaltaMatch *match) {
    SaltaTable *table = &match->table;
    const SaltaThought *thought = &table->thinker.thought;
    int ply = table->game.count;
    /* Ties go by colour, so that equal players play both games of a pair alike. */
    SaltaStyle style = match->styles[salta_player_at(match->current, ply)];
    style.seed = match->styles[ply & 1].seed;
    if (!salta_table_take_turn(table, run, style)) return;
    match->bouts[match->current].efforts[ply] =
        (SaltaEffort){thought->work, thought->unfinished, salta_have_passed(&thought->position)};
    if (!salta_is_over(&table->game.now)) return;
    salta_count_begin(&table->count, &table->game.now);
    match->phase = SALTA_COUNTING;
}

static void score_game(spl_run *run, SaltaMatch *match) {
    SaltaTable *table = &match->table;
    if (!salta_count_is_done(&table->count)) {
        run->course.work += salta_count_step(&table->count);
        return;
    }
    if (!salta_table_verify(table, run)) return;
    SaltaBout *bout = &match->bouts[match->current];
    const SaltaNeed *needs = table->count.needs;
    int side = (int)(match->current & 1);
    bout->index = match->current;
    bout->finished = true;
    bout->length = table->game.count;
    bout->lead = salta_lead(salta_need_range(&needs[side]), salta_need_range(&needs[!side]));
    memcpy(bout->moves, table->game.moves, sizeof bout->moves);
    match->current += run->pacing.islands;
    begin_game(run, match);
}

static void advance(spl_run *run, void *state) {
    SaltaMatch *match = state;
    while (run_has_work(run)) {
        switch (match->phase) {
        case SALTA_OPENING: open_game(run, match); break;
        case SALTA_PLAYING: play_game(run, match); break;
        case SALTA_COUNTING: score_game(run, match); break;
        }
    }
}

static double fraction(const void *state) {
    const SaltaMatch *match = state;
    if (match->current >= match->games) return 1;
    return (match->current + (double)match->table.game.count / SALTA_LAST_PLY) / match->games;
}

static void finish(spl_run *run, void *state) {
    const SaltaMatch *match = state;
    for (uint32_t i = 0; i < match->games; i++) {
        if (!match->bouts[i].finished) continue;
        char label[32];
        (void)snprintf(label, sizeof label, "game-%03u", (unsigned)i + 1);
        Buffer record = {.heap = &run->kept};
        SaltaGame game = salta_bout_game(&match->bouts[i]);
        salta_write_game(&game, &record);
        run_add_output(run, "games", label, &record);
    }
}

static void export_best(spl_run *run, void *state, Buffer *out) {
    SaltaMatch *match = state;
    for (; match->next_to_export < match->current; match->next_to_export += run->pacing.islands) {
        buffer_append(out, &match->bouts[match->next_to_export], sizeof(SaltaBout));
    }
}

static void import_best(spl_run *run, void *state, spl_bytes data) {
    SaltaMatch *match = state;
    for (size_t at = 0; at < data.size; at += sizeof(SaltaBout)) {
        SaltaBout bout = {.index = UINT32_MAX};
        if (data.size - at >= sizeof bout) memcpy(&bout, data.data + at, sizeof bout);
        if (bout.index >= match->games || bout.length > SALTA_LAST_PLY) {
            run_refuse_import(run);
            return;
        }
        match->bouts[bout.index] = bout;
    }
}

const Command salta_match_command = {
    .info = {.name = "salta match",
             .help = "Plays two players against each other, and gives the score with error bars.",
             .work_unit = "node",
             .revision = 1},
    .outputs = (const spl_file_info[]){{.name = "games",
                                        .label = "Games",
                                        .help = "The record of each game.",
                                        .extension = ".salta",
                                        .optional = true,
                                        .many = true},
                                       {.name = NULL}},
    .options = options,
    .queries =
        (const Query[]){{{"live", "The game that is being played.", false}, salta_match_live},
                        {.answer = NULL}},
    .searches = true,
    .round = 1 << 18,
    .state_size = sizeof(SaltaMatch),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = salta_match_report,
    .summarise = salta_match_summarise,
    .export_best = export_best,
    .import_best = import_best,
};
