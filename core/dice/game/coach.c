#include "dice/game/coach.h"

bool dice_coach_start(Coach *coach, spl_run *run) {
    const Odds *odds = dice_odds_create(&run->kept, (int)run_integer(run, "dice"));
    if (!dice_turn_create(&coach->for_points, &run->kept, odds) ||
        !dice_turn_create(&coach->turn, &run->heap, odds) ||
        !dice_duel_create(&coach->duel, run, odds, &coach->standing)) {
        return false;
    }
    Payoff points = dice_payoff_of_points();
    dice_turn_solve(&coach->for_points, &points);
    return true;
}

bool dice_coach_study(Coach *coach, spl_run *run) {
    while (!dice_duel_solved(&coach->duel) && run_has_work(run)) {
        run->course.work++;
        dice_duel_step(&coach->duel);
    }
    return dice_duel_solved(&coach->duel);
}

bool dice_coach_begin_turn(Coach *coach, spl_run *run) {
    const Standing *standing = &coach->standing;
    Payoff payoff = dice_payoff(&coach->duel, standing);
    dice_turn_solve(&coach->turn, &payoff);
    Distribution scores;
    if (!dice_check_whole_turn(&coach->turn, &run->kept, &scores)) return false;
    if (standing->players != DUEL_SEATS || dice_highest_score(standing) >= standing->target)
        return true;
    Pair pair = {{standing->scores[0], standing->scores[1]}};
    return dice_check_equal(dice_chances_at(&coach->duel, pair)->wins[standing->mover],
                            dice_expected_payoff(&scores, &payoff), &run->error);
}

void dice_coach_explain(const Coach *coach, const Advice *advice, Buffer *out) {
    Advice for_points = dice_advise(&coach->for_points, advice->held, advice->rolled);
    dice_explain(advice, coach_plays_to_win(coach) ? &for_points : NULL, out);
}

void dice_coach_advance(spl_run *run, void *state) {
    if (dice_coach_study(state, run)) run_end(run, "finished");
}

double dice_coach_fraction(const void *state) {
    const Duel *duel = &((const Coach *)state)->duel;
    return dice_duel_solved(duel) ? 1 : (double)duel->solved / duel->pair_count;
}

bool dice_coach_conclude(Coach *coach, spl_run *run) {
    if (!dice_duel_solved(&coach->duel)) coach->standing.players = 0;
    return dice_coach_begin_turn(coach, run);
}
