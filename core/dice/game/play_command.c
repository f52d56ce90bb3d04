#include "dice/game/match.h"

static const spl_option options[] = {
    {.name = "seed",
     .label = "Seed",
     .help = "Fixes the dice, alike in every release.",
     .type = SPL_OPTION_INTEGER,
     .initial = "1",
     .max = UINT32_MAX},
    {.name = "players",
     .label = "Players",
     .help = "You and the computer's players.",
     .type = SPL_OPTION_INTEGER,
     .initial = "2",
     .min = 2,
     .max = DICE_MAX_PLAYERS},
    DICE_SEAT_OPTION,
    DICE_OPTION,
    DICE_ENDING_OPTIONS,
    {.name = "opponent",
     .label = "The computer plays",
     .help = "What the computer plays for.",
     .type = SPL_OPTION_CHOICE,
     .initial = "win",
     .choices =
         (const spl_choice *const[]){
             &(const spl_choice){"win", "To win",
                                 "Perfect against one rival, and a heuristic against more."},
             &(const spl_choice){"points", "For points",
                                 "The best average each turn, whatever the scores."},
             NULL}},
    {.name = "moves",
     .label = "Your moves",
     .help = "Your moves so far: R, H, C or K takes that face, G goes on rolling and S stops.",
     .type = SPL_OPTION_TEXT,
     .initial = "",
     .advanced = true},
    {.name = NULL},
};

static void start(spl_run *run, void *state) {
    Match *match = state;
    Standing *standing = &match->coach.standing;
    *standing = dice_new_game(run, (int)run_integer(run, "players"));
    if (!dice_read_seat(run, standing) || !dice_read_moves(match, run)) return;
    match->person = standing->mover;
    standing->mover = 0;
    match->seed = (uint64_t)run_integer(run, "seed");
    match->computer_plays_to_win = run_integer(run, "opponent") == 0;
    match->hint.heap = &run->heap;
    match->winner = -1;
    for (int seat = 0; seat < DICE_MAX_PLAYERS; seat++) match->roll_off[seat] = -1;
    dice_coach_start(&match->coach, run);
}

static void advance(spl_run *run, void *state) {
    Match *match = state;
    while (dice_coach_study(&match->coach, run) && run_has_work(run)) {
        run->course.work++;
        if (!dice_match_step(match, run)) run_end(run, "finished");
    }
}

const Command dice_play_command = {
    .info = {.name = "dice play",
             .help =
                 "Plays your moves of Martian Dice against the computer, and prices your mistakes.",
             .work_unit = "step",
             .revision = 1},
    .options = options,
    .round = DICE_COACH_ROUND,
    .state_size = sizeof(Match),
    .start = start,
    .advance = advance,
    .fraction = dice_coach_fraction,
    .report = dice_match_report,
    .summarise = dice_match_summarise,
};
