#include "salta/think/judge.h"

#include <stdlib.h>

/* In hundredths of a move, tuned by self-play. They exceed what each costs on an empty board,
 * because a crowd and its compulsory jumps make a bad place worse. */
enum {
    RANK_ORDER = 18,   /* each step, more for a sun and less for a star: suns must arrive first */
    STEP_BACK = 420,   /* each step backwards that even a shortest path has */
    OVERSHOOT = 120,   /* each rank beyond the goal's */
    FILE_OFF = 35,     /* each file to the side of the goal */
    ON_EDGE = 90,      /* a traveller with half its steps missing */
    HOME_RANK = -80,   /* it keeps an enemy sun off its goal, and cannot be jumped */
    DETOUR = 230,      /* each conflict of the lower bound */
    PARKED_EARLY = 60, /* each parked piece just below a goal that is still to be filled */
    OUT_OF_ORDER = 100 /* each piece in the lanes of one that must get further */
};

/* Keeps the sum positive. Only its changes matter. */
enum { LEAST_RISK = 1500 };

static int risk_at(const SaltaAtlas *atlas, int piece, int square) {
    int distance = atlas->distance[piece][square];
    int ahead = salta_rank(atlas->goal[piece]) - salta_rank(square);
    int file = salta_file(square);
    return RANK_ORDER * distance * (piece / 5 - 1) + STEP_BACK * (distance - ahead) / 2 +
           (ahead < 0 ? -ahead * OVERSHOOT : 0) +
           FILE_OFF * abs(salta_file(atlas->goal[piece]) - file) +
           ON_EDGE * (distance > 0 && file % 9 == 0) + HOME_RANK * (salta_rank(square) == 0);
}

void salta_judge_fill(SaltaJudge *judge) {
    salta_atlas_fill(&judge->atlas);
    for (int piece = 0; piece < SALTA_PIECES; piece++) {
        for (Squares left = SALTA_BOARD; left; left &= left - 1) {
            int square = salta_first(left);
            judge->risk[piece][square] = (int16_t)risk_at(&judge->atlas, piece, square);
        }
    }
}

uint32_t salta_judge_afresh(const SaltaJudge *judge, const SaltaArmy *army) {
    const SaltaAtlas *atlas = &judge->atlas;
    int detours = salta_least_detours(atlas, army->at);
    int risk = LEAST_RISK + DETOUR * detours;
    Squares parked = 0;
    Squares unfilled = 0;
    Squares so_far = 0;
    Squares lesser = 0; /* the pieces of the kinds before this one */
    for (int piece = 0; piece < SALTA_PIECES; piece++) {
        int square = army->at[piece];
        if (piece % 5 == 0) lesser = so_far;
        so_far |= salta_bit(square);
        risk += judge->risk[piece][square];
        if (lesser) risk += OUT_OF_ORDER * salta_size(lesser & atlas->lanes[piece][square]);
        if (square == atlas->goal[piece]) parked |= salta_bit(square);
        else unfilled |= salta_bit(atlas->goal[piece]);
    }
    risk +=
        PARKED_EARLY * (salta_size(parked << 5 & unfilled) + salta_size(parked << 6 & unfilled));
    return (uint32_t)(risk < UINT16_MAX ? risk : UINT16_MAX) << 4 | (uint32_t)detours;
}
