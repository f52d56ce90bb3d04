#include "salta/race/polish.h"

#include <stddef.h>

enum { MOST_STEPS = 4, RETREAT_ODDS = 4, TRY_WORK = 2 };

void salta_polish_begin(SaltaPolish *polish, const SaltaAtlas *atlas, const SaltaArmy *army) {
    polish->atlas = atlas;
    polish->army = *army;
    polish->plan.length = SALTA_LONGEST_PLAN + 1;
}

static bool retreats(const SaltaAtlas *atlas, const SaltaArmy *army, SaltaMove move) {
    const uint8_t *distance = atlas->distance[army->piece_on[move.from]];
    return distance[move.to] > distance[move.from];
}

/* After the plan's last step away from a goal there is nothing to save. */
static void cut_plan(SaltaPolish *polish, SaltaDrive *drive) {
    const SaltaMove *moves = polish->plan.moves;
    SaltaArmy army = polish->army;
    uint32_t last = 0;
    for (uint32_t i = 0; i < (uint32_t)polish->plan.length; i++) {
        if (retreats(polish->atlas, &army, moves[i])) last = i;
        salta_army_move(polish->atlas, &army, moves[i]);
    }
    uint32_t kept = random_below(&polish->random, last + 1);
    salta_drive_begin(drive, polish->atlas, &polish->army, NULL, 0);
    for (uint32_t i = 0; i < kept; i++) salta_drive_move(drive, moves[i]);
}

static void take_random_step(SaltaPolish *polish, SaltaDrive *drive) {
    SaltaMove steps[SALTA_MOST_MOVES];
    uint32_t count = (uint32_t)salta_army_steps(&drive->army, drive->army.squares, steps);
    SaltaMove step;
    do step = steps[random_below(&polish->random, count)];
    while (retreats(polish->atlas, &drive->army, step) &&
           random_below(&polish->random, RETREAT_ODDS) > 0);
    salta_drive_move(drive, step);
}

bool salta_polish_step(SaltaPolish *polish, SaltaDrive *drive, const SaltaPlan *best) {
    if (best->length < polish->plan.length) {
        polish->plan = *best;
        polish->random = random_seeded(1, 1);
    }
    cut_plan(polish, drive);
    drive->work += TRY_WORK;
    uint32_t steps = 1 + random_below(&polish->random, MOST_STEPS);
    for (; steps > 0 && drive->army.distance > 0; steps--) take_random_step(polish, drive);
    if (drive->plan.length + drive->army.distance > polish->plan.length) return false;
    salta_drive_home(drive);
    if (drive->plan.length > polish->plan.length) return false;
    polish->plan = drive->plan;
    return true;
}
