#include "dice/game/standing.h"

#include "base/scanner.h"

#include <string.h>

const spl_choice *const dice_endings[] = {
    [ENDING_FINAL_ROUND] = &(const spl_choice){"final-round", "Finish the round",
                                               "Everyone gets the same number of turns, and the "
                                               "highest score wins. A tie is rolled off."},
    [ENDING_SUDDEN_DEATH] = &(const spl_choice){"sudden-death", "Sudden death",
                                                "The first to reach the target wins at once."},
    NULL,
};

Standing dice_new_game(const spl_run *run, int players) {
    return (Standing){.target = (int)run_integer(run, "target"),
                      .ending = (Ending)run_integer(run, "ending"),
                      .players = players};
}

bool dice_read_seat(spl_run *run, Standing *standing) {
    standing->mover = (int)run_integer(run, "seat") - 1;
    return standing->mover < standing->players ||
           run_refuse(run, "seat", "there is no seat %d among %d players", standing->mover + 1,
                      standing->players);
}

static bool read_scores(spl_run *run, Standing *standing) {
    enum { PAST_ANY_SCORE = 10000 };
    Source text = run_option_source(run, "scores");
    if (run_failed(run)) return false;
    for (Scanner cursor = scan_source(&text); !scan_at_end(&cursor);) {
        if (!is_digit(text.text[cursor.at])) {
            return run_refuse(run, "scores",
                              "scores has %s at column %zu; give whole numbers, as in 12,20",
                              source_quote(&text, cursor.at).text, cursor.at + 1);
        }
        if (standing->players == DICE_MAX_PLAYERS) {
            return run_refuse(run, "scores", "scores has more than the limit of %d players",
                              DICE_MAX_PLAYERS);
        }
        int *score = &standing->scores[standing->players++];
        for (; is_digit(text.text[cursor.at]); cursor.at++) {
            if (*score < PAST_ANY_SCORE) *score = *score * 10 + (text.text[cursor.at] - '0');
        }
        if (!scan_at_end(&cursor) && strchr(",;:-", text.text[cursor.at])) cursor.at++;
    }
    return standing->players != 1 ||
           run_refuse(run, "scores",
                      "scores needs one for each of two or more players, as in 12,20");
}

bool dice_read_standing(spl_run *run, Standing *standing) {
    *standing = dice_new_game(run, 0);
    if (!read_scores(run, standing)) return false;
    if (standing->players == 0) return true;
    if (!dice_read_seat(run, standing)) return false;
    int highest = standing->target - 1 + dice_top_score((int)run_integer(run, "dice"));
    for (int seat = 0; seat < standing->players; seat++) {
        if (standing->scores[seat] > highest) {
            return run_refuse(run, "scores",
                              "player %d's score is past %d, the most that this game allows",
                              seat + 1, highest);
        }
        bool round_goes_on = standing->ending == ENDING_FINAL_ROUND && seat < standing->mover;
        if (standing->scores[seat] >= standing->target && seat == standing->mover) {
            return run_refuse(run, "scores", "you have reached %d, so you have no more turns",
                              standing->target);
        }
        if (standing->scores[seat] >= standing->target && !round_goes_on) {
            return run_refuse(
                run, "scores",
                "player %d has reached %d, so the game is over before player %d's turn", seat + 1,
                standing->target, standing->mover + 1);
        }
    }
    return true;
}

int dice_highest_score(const Standing *standing) {
    int highest = 0;
    for (int seat = 0; seat < standing->players; seat++) {
        if (standing->scores[seat] > highest) highest = standing->scores[seat];
    }
    return highest;
}

bool dice_bank(Standing *standing, int points) {
    standing->scores[standing->mover] += points;
    standing->mover = (standing->mover + 1) % standing->players;
    return dice_highest_score(standing) < standing->target ||
           (standing->ending == ENDING_FINAL_ROUND && standing->mover > 0);
}

static const char *goal_of(const Standing *standing) {
    if (standing->players == 0) return "points";
    return standing->players == 2 ? "win" : "win-heuristic";
}

void dice_put_standing(Json *json, const Standing *standing) {
    json_put_text(json, "goal", goal_of(standing));
    json_begin_array(json, "scores");
    for (int seat = 0; seat < standing->players; seat++)
        json_put_int(json, NULL, standing->scores[seat]);
    json_end_array(json);
}
