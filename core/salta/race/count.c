#include "salta/race/count.h"

enum { FEWEST_SLOTS = 1 << 10, MOST_SLOTS = 1 << 22, WORK_PER_SLOT = 16 };

/* The two bounds are worked on by turns, and the upper gets one part in this many. */
enum { POLISHING_PARTS = 3 };

bool salta_count_create(SaltaCount *count, Heap *heap, const SaltaAtlas *atlas,
                        uint64_t allowance) {
    size_t slots = FEWEST_SLOTS;
    while (slots < MOST_SLOTS && slots < allowance / WORK_PER_SLOT) slots *= 2;
    count->allowance = allowance;
    return salta_walk_create(&count->walk, heap, atlas, slots);
}

static bool is_open(const SaltaCount *count) {
    const SaltaNeed *need = &count->needs[count->side];
    return need->least < need->plan.length && need->least < SALTA_DEEPEST_WALK &&
           count->work < count->allowance;
}

static void turn_to(SaltaCount *count, int side) {
    count->work = count->polishing = 0;
    for (count->side = side; count->side < SALTA_SIDES && !is_open(count);) count->side++;
    if (salta_count_is_done(count)) return;
    count->army = salta_army_of(count->walk.atlas, &count->position, count->side);
    salta_walk_forget(&count->walk);
    salta_walk_begin(&count->walk, &count->army, 0);
    salta_polish_begin(&count->polish, count->walk.atlas, &count->army);
}

void salta_count_begin(SaltaCount *count, const SaltaPosition *position) {
    const SaltaAtlas *atlas = count->walk.atlas;
    count->position = *position;
    for (int side = 0; side < SALTA_SIDES; side++) {
        count->needs[side] = (SaltaNeed){.least = 0};
        if (!position->army[side]) continue;
        SaltaArmy army = salta_army_of(atlas, position, side);
        salta_drive_begin(&count->drive, atlas, &army, NULL, 0);
        salta_drive_home(&count->drive);
        count->needs[side] =
            (SaltaNeed){army.distance, salta_lower_bound(atlas, &army), count->drive.plan};
    }
    turn_to(count, SALTA_GREEN);
}

static uint64_t shorten_plan(SaltaCount *count, SaltaPlan *plan) {
    SaltaDrive *drive = &count->drive;
    if (salta_polish_step(&count->polish, drive, plan) && drive->plan.length < plan->length) {
        *plan = drive->plan;
    }
    count->polishing += drive->work;
    return drive->work;
}

/* One node of the search for a plan as short as the lower bound. Every plan has the parity of the
 * sum of distances, so failing raises the bound by two. */
static uint64_t prove(SaltaCount *count, SaltaNeed *need) {
    SaltaWalk *walk = &count->walk;
    if (!salta_walk_next(walk)) {
        need->least += 2;
        salta_walk_begin(walk, &count->army, 0);
        return 1;
    }
    int reach = need->least - walk->depth;
    if (walk->army.distance == 0) {
        salta_drive_begin(&count->drive, walk->atlas, &walk->army, walk->line, walk->depth);
        need->plan = count->drive.plan;
        return 1;
    }
    if (!salta_walk_is_new(walk, reach)) return 1;
    if (salta_lower_bound(walk->atlas, &walk->army) <= reach) {
        salta_walk_expand(walk, walk->army.distance < reach);
    }
    return SALTA_BOUND_WORK;
}

uint64_t salta_count_step(SaltaCount *count) {
    SaltaNeed *need = &count->needs[count->side];
    bool proves = POLISHING_PARTS * count->polishing > count->work;
    uint64_t work = proves ? prove(count, need) : shorten_plan(count, &need->plan);
    count->work += work;
    if (!is_open(count)) turn_to(count, count->side + 1);
    return work;
}
