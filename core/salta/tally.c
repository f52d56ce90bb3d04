#include "salta/tally.h"

#define Z95 1.96

/* Newton's method, since the core links no libm. */
static double square_root(double value) {
    if (value <= 0) return 0;
    double root = 1;
    for (int i = 0; i < 64; i++) root = (root + value / root) / 2;
    return root;
}

static void add_effort(SaltaLabour *labour, const SaltaEffort *effort) {
    labour->moves++;
    labour->work += effort->work;
    labour->unfinished += effort->unfinished;
}

static void add_bout(SaltaTally *tally, const SaltaBout *bout) {
    SaltaRange lead = bout->lead;
    tally->games++;
    if (lead.least > 0) tally->wins++;
    else if (lead.most < 0) tally->losses++;
    else if (lead.least == lead.most) tally->draws++;
    else tally->unproved++;
    tally->exact += lead.least == lead.most;
    tally->lead_least += lead.least;
    tally->lead_most += lead.most;
    for (int ply = bout->opening; ply < bout->length; ply++) {
        int player = salta_player_at(bout->index, ply);
        add_effort(&tally->all[player], &bout->efforts[ply]);
        if (bout->efforts[ply].late) add_effort(&tally->late[player], &bout->efforts[ply]);
    }
}

/* Wilson's interval, which stays honest at a score of 100%. */
static void bound_score(SaltaTally *tally) {
    double games = tally->games;
    double score = (tally->wins + (tally->draws + tally->unproved) / 2.0) / games;
    double pull = Z95 * Z95 / games;
    double spread = Z95 * square_root((score * (1 - score) + pull / 4) / games);
    tally->score = score;
    tally->score_low = (score + pull / 2 - spread) / (1 + pull);
    tally->score_high = (score + pull / 2 + spread) / (1 + pull);
}

/* The two games of an opening are not independent, so a pair is one sample. */
static double lead_error(const SaltaBout *bouts, uint32_t count) {
    double pairs = 0;
    double sum = 0;
    double squares = 0;
    for (const SaltaBout *pair = bouts; pair + 1 < bouts + count; pair += 2) {
        if (!pair[0].finished || !pair[1].finished) continue;
        double lead =
            (pair[0].lead.least + pair[0].lead.most + pair[1].lead.least + pair[1].lead.most) / 4.0;
        pairs++;
        sum += lead;
        squares += lead * lead;
    }
    if (pairs < 2) return -1;
    return Z95 * square_root((squares - sum * sum / pairs) / (pairs - 1) / pairs);
}

SaltaTally salta_tally(const SaltaBout *bouts, uint32_t count) {
    SaltaTally tally = {.score_high = 1, .lead_error = lead_error(bouts, count)};
    for (uint32_t i = 0; i < count; i++) {
        if (bouts[i].finished) add_bout(&tally, &bouts[i]);
    }
    if (tally.games == 0) return tally;
    bound_score(&tally);
    tally.lead_least /= tally.games;
    tally.lead_most /= tally.games;
    return tally;
}
