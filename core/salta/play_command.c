/* Replays a game, lets the engine answer, and counts what each side still needs. */
#include "base/frame.h"
#include "salta/notation.h"
#include "salta/play.h"
#include "salta/setup.h"

enum { COUNT_IN_PLAY = 100000, COUNT_AT_END = 10000000 };

static const spl_option options[] = {
    SALTA_GAME_OPTIONS,
    {.name = "engine",
     .label = "Engine plays",
     .help = "The engine moves for these sides until it is another's turn or the game is over.",
     .type = SPL_OPTION_SET,
     .initial = "",
     .choices =
         (const spl_choice *const[]){&(const spl_choice){"green", "Green", "Moves first."},
                                     &(const spl_choice){"red", "Red", "Moves second."}, NULL}},
    SALTA_THINKING_OPTIONS,
    {.name = "count",
     .label = "Work on the count",
     .help = "Nodes for proving each side's count; 0 for 10 million at the end, 100,000 before.",
     .type = SPL_OPTION_INTEGER,
     .initial = "0",
     .max = SALTA_MOST_WORK,
     .advanced = true},
    {.name = "quick",
     .label = "First bounds only",
     .help = "Give the count's first bounds, with no search to narrow them.",
     .type = SPL_OPTION_FLAG,
     .initial = "false",
     .advanced = true},
    {.name = NULL},
};

static uint64_t count_allowance(const spl_run *run, bool at_end) {
    if (run_integer(run, "quick")) return 0;
    uint64_t asked = (uint64_t)run_integer(run, "count");
    if (asked > 0) return asked;
    return at_end ? COUNT_AT_END : COUNT_IN_PLAY;
}

static void begin_count(const spl_run *run, SaltaPlay *play) {
    SaltaTable *table = &play->table;
    play->counting = true;
    table->count.allowance = count_allowance(run, salta_is_over(&table->game.now));
    salta_count_begin(&table->count, &table->game.now);
}

static void take_stock(spl_run *run, SaltaPlay *play) {
    const SaltaGame *game = &play->table.game;
    if (game->count < play->given.count) return;
    if (!play->counting &&
        (!(play->engines >> salta_mover(&game->now) & 1) || salta_is_over(&game->now))) {
        begin_count(run, play);
    }
    if (play->counting && salta_count_is_done(&play->table.count)) run_end(run, "finished");
    run_answered(run);
}

static void start(spl_run *run, void *state) {
    SaltaPlay *play = state;
    if (!salta_setup_game(run, &play->given)) return;
    play->engines = (unsigned)run_integer(run, "engine");
    play->style = salta_setup_style(run, (SaltaStopRule)run_integer(run, "stop"), false);
    bool may_end = play->engines || salta_is_over(&play->given.now);
    if (!salta_table_create(&play->table, run, play->engines ? play->style.allowance : 0,
                            count_allowance(run, may_end))) {
        return;
    }
    salta_game_begin(&play->table.game, &play->given.start);
    run->course.unanswered = true;
    take_stock(run, play);
}

static void advance(spl_run *run, void *state) {
    SaltaPlay *play = state;
    SaltaTable *table = &play->table;
    while (run_has_work(run)) {
        if (table->game.count < play->given.count) {
            run->course.work++;
            salta_game_play(&table->game, play->given.moves[table->game.count]);
        } else if (play->counting) {
            run->course.work += salta_count_step(&table->count);
        } else {
            salta_table_take_turn(table, run, play->style);
        }
        take_stock(run, play);
    }
}

static void finish(spl_run *run, void *state) {
    SaltaPlay *play = state;
    if (!play->counting) begin_count(run, play);
    if (!salta_table_verify(&play->table, run)) return;
    Buffer record = {.heap = &run->kept};
    /* The record may replace its own input, so a run cut short must not lose moves. */
    const SaltaGame *played = &play->table.game;
    salta_write_game(played->count < play->given.count ? &play->given : played, &record);
    run_add_output(run, "game", NULL, &record);
}

const Command salta_play_command = {
    .info = {.name = "salta play",
             .help = "Plays a game's moves, and gives the legal next ones or the end score.",
             .work_unit = "move",
             .revision = 1},
    .inputs = salta_game_inputs,
    .outputs = (const spl_file_info[]){{.name = "game",
                                        .label = "Game",
                                        .help = "The game with the new moves.",
                                        .extension = ".salta",
                                        .optional = true},
                                       {.name = NULL}},
    .options = options,
    .queries = (const Query[]){FRAME_QUERY(salta_play_frame), {.answer = NULL}},
    .searches = true,
    .round = 1 << 16,
    .state_size = sizeof(SaltaPlay),
    .start = start,
    .advance = advance,
    .finish = finish,
    .report = salta_play_report,
    .summarise = salta_play_summarise,
};
