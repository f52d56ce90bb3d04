#include "salta/race/polish.h"

void salta_polish_begin(SaltaPolish *polish, const SaltaAtlas *atlas, const SaltaArmy *army) {
    *polish = (SaltaPolish){.atlas = atlas, .start = *army};
}

bool salta_polish_next(SaltaPolish *polish, SaltaDrive *drive, const SaltaPlan *plan) {
    if (plan->length != polish->length) {
        *polish = (SaltaPolish){polish->atlas, polish->start, plan->length, polish->start, 0, 0};
    }
    /* Once the plan's remaining steps all lead towards goals, nothing is left to save. */
    while (polish->kept + polish->army.distance < plan->length) {
        SaltaMove steps[SALTA_MOST_MOVES];
        if (polish->next_step < salta_army_steps(&polish->army, polish->army.squares, steps)) {
            salta_drive_begin(drive, polish->atlas, &polish->army, plan->moves, polish->kept);
            salta_drive_move(drive, steps[polish->next_step++]);
            if (drive->plan.length + drive->army.distance < plan->length) return true;
        } else {
            salta_army_move(polish->atlas, &polish->army, plan->moves[polish->kept++]);
            polish->next_step = 0;
        }
    }
    return false;
}
