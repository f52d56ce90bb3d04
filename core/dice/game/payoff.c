#include "dice/game/duel.h"

Standing dice_standing_at(const Duel *duel, Pair pair, int mover) {
    return (Standing){
        duel->target, duel->ending, DUEL_SEATS, mover, {pair.scores[0], pair.scores[1]}};
}

/* The chance of ending ahead of one rival, once the game is in its last round. */
static double beats_at_the_end(const Duel *duel, int lead, bool rival_has_a_turn) {
    if (lead < 0) return 0;
    if (rival_has_a_turn) return lead < DICE_SCORES ? 1 - duel->chase[lead] : 1;
    return lead > 0 ? 1 : 0.5;
}

/* The same, as if the two were alone and the game went on. */
static double beats_in_a_duel(const Duel *duel, int own, int rivals, bool rival_is_later) {
    Pair pair = rival_is_later ? (Pair){{own, rivals}} : (Pair){{rivals, own}};
    return 1 - dice_chances_at(duel, pair)->wins[rival_is_later];
}

static double chance_after(const Duel *duel, const Standing *standing, int points) {
    int own = standing->scores[standing->mover] + points;
    if (own >= duel->target && duel->ending == ENDING_SUDDEN_DEATH) return 1;
    bool last_round = own >= duel->target || dice_highest_score(standing) >= duel->target;
    double chance = 1;
    for (int seat = 0; seat < standing->players; seat++) {
        if (seat == standing->mover) continue;
        int rivals = standing->scores[seat];
        bool later = seat > standing->mover;
        if (last_round) {
            chance *= beats_at_the_end(duel, own - rivals, later);
            continue;
        }
        /* The odds against add up: 1 / chance = 1 + the sum of (1 - beats) / beats. That is exact
         * for one rival, and gives equals an equal share. */
        double beats = beats_in_a_duel(duel, own, rivals, later);
        double either = beats + chance * (1 - beats);
        chance = either > 0 ? chance * beats / either : 0;
    }
    return chance > 0 ? chance : 0;
}

Payoff dice_payoff(const Duel *duel, const Standing *standing) {
    Payoff payoff = dice_payoff_of_points();
    for (int points = 0; standing->players > 0 && points < DICE_SCORES; points++) {
        payoff.of[points] = chance_after(duel, standing, points);
    }
    return payoff;
}
