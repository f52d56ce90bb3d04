#include "salta/setup.h"

#include "salta/notation.h"

#include <string.h>

const spl_file_info salta_game_inputs[] = {
    {.name = "game",
     .label = "Game",
     .help = "A position, unless it is the usual start, and the moves played from it.",
     .extension = ".salta",
     .optional = true},
    {.name = NULL},
};

const spl_choice salta_by_satisfaction = {
    "satisfaction", "Satisfaction",
    "Plays a forced move at once. Once a shortest possible path is open, finishes that depth and "
    "stops."};
const spl_choice salta_by_schedule = {"schedule", "Work to schedule",
                                      "Goes deeper until the allowance is gone."};
const spl_choice salta_by_depth = {"depth", "Fixed depth",
                                   "Searches to one depth, however long that takes."};
const spl_choice *const salta_stop_rules[] = {&salta_by_satisfaction, &salta_by_schedule,
                                              &salta_by_depth, NULL};

bool salta_setup_game(spl_run *run, SaltaGame *game) {
    Source position = run_option_source(run, "position");
    Source moves = run_option_source(run, "moves");
    Source file = run_input(run, "game");
    if (run_failed(run)) return false;
    if (file.text && position.size > 0) {
        error_set(&run->error, SPL_ERROR_USAGE, "give a game or a position, not both");
        return run_blame_option(run, "position");
    }
    if (file.text) {
        if (!source_tidy(&file, &run->kept) || !salta_read_game(&file, game)) return false;
    } else {
        SaltaPosition start = salta_start();
        if (position.size > 0 && !salta_read_position(&position, &start)) {
            return run_blame_option(run, "position");
        }
        salta_game_begin(game, &start);
    }
    return salta_read_moves(&moves, game) || run_blame_option(run, "moves");
}

SaltaStyle salta_setup_style(const spl_run *run, SaltaStopRule rule, bool limited) {
    SaltaStyle style = {.rule = rule,
                        .depth = (int)run_integer(run, "depth"),
                        .allowance = (uint64_t)run_integer(run, "allowance"),
                        .seed = (uint64_t)run_integer(run, "seed")};
    if (rule == SALTA_BY_DEPTH || (style.allowance == 0 && (limited || style.depth > 0))) {
        style.allowance = UINT64_MAX;
    }
    if (style.allowance == 0) style.allowance = SALTA_USUAL_ALLOWANCE;
    if (style.depth == 0)
        style.depth = rule == SALTA_BY_DEPTH ? SALTA_USUAL_DEPTH : SALTA_MAX_DEPTH;
    return style;
}

SaltaJudge *salta_setup_judge(spl_run *run) {
    SaltaJudge *judge = HEAP_NEW(&run->kept, SaltaJudge, 1);
    if (judge) salta_judge_fill(judge);
    return judge;
}

bool salta_verified(spl_run *run, const char *broken_rule) {
    return !broken_rule || error_set(&run->error, SPL_ERROR_INTERNAL,
                                     "the checker refused the engine's moves: %s", broken_rule);
}
