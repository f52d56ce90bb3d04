#include "salta/think/planner.h"

/* A plan above its lower bound is polished with at most one part in this many of the allowance, and
 * this much work times the square of its length. That is what makes stopping early cost nothing. */
enum { POLISHING_PARTS = 7, POLISHING_WORK = 150 };

static int par_of(SaltaPlanner *planner, const SaltaPosition *position) {
    int side = salta_mover(position);
    if (!position->army[!side]) return 0;
    SaltaArmy enemy = salta_army_of(planner->walk.atlas, position, !side);
    salta_drive_begin(&planner->drive, planner->walk.atlas, &enemy, NULL, 0);
    salta_drive_home(&planner->drive);
    return planner->drive.plan.length + side;
}

void salta_planner_begin(SaltaPlanner *planner, SaltaThought *thought) {
    const SaltaAtlas *atlas = planner->walk.atlas;
    int side = salta_mover(&thought->position);
    planner->par = par_of(planner, &thought->position);
    planner->army = salta_army_of(atlas, &thought->position, side);
    int target = salta_next_target(atlas, &planner->army, &(Squares){0});
    thought->steering = (SaltaSteering){
        .target = target,
        .distance = atlas->distance[target][planner->army.at[target]],
        .bound = salta_lower_bound(atlas, &planner->army),
        .path = -1,
    };
    planner->first_move_count = thought->choice_count;
    for (int i = 0; i < thought->choice_count; i++) {
        planner->first_moves[i] = salta_move_seen_by(side, thought->choices[i].move);
    }
    planner->next_first_move = -1;
    planner->best.length = SALTA_LONGEST_PLAN + 1;
    salta_polish_begin(&planner->polish, atlas, &planner->army);
}

static void put_on_board(int side, const SaltaMove *seen, int count, SaltaMove *moves) {
    for (int i = 0; i < count; i++) moves[i] = salta_move_seen_by(side, seen[i]);
}

/* Gives a first move the value of a plan of this length, unless it has a better. Returns its index,
 * or -1 if an enemy stands in its way. */
static int price(const SaltaPlanner *planner, SaltaThought *thought, SaltaMove seen, int length) {
    SaltaMove move = salta_move_seen_by(salta_mover(&thought->position), seen);
    int value = SALTA_MOVE_VALUE * (planner->par - length);
    for (int i = 0; i < thought->choice_count; i++) {
        SaltaChoice *choice = &thought->choices[i];
        if (!salta_same_move(choice->move, move)) continue;
        if (choice->depth == 0 || value > choice->value) {
            choice->value = value;
            choice->depth = thought->depth + 1;
            choice->exact = true;
        }
        return i;
    }
    return -1;
}

/* Keeps the drive's plan if it is the best. */
static void offer_plan(SaltaPlanner *planner, SaltaThought *thought) {
    const SaltaPlan *plan = &planner->drive.plan;
    int index = price(planner, thought, plan->moves[0], plan->length);
    if (index < 0 || thought->choices[index].repeats > 0 || plan->length >= planner->best.length) {
        return;
    }
    planner->best = *plan;
    salta_thought_prefer(thought, index);
    thought->line.length = plan->length;
    put_on_board(salta_mover(&thought->position), plan->moves, plan->length, thought->line.moves);
}

static void finish_plan(SaltaPlanner *planner, SaltaThought *thought) {
    salta_drive_home(&planner->drive);
    offer_plan(planner, thought);
}

/* The drive's moves have made way. The target takes what path there is, if that may pay. */
static void try_path(SaltaPlanner *planner, SaltaThought *thought) {
    SaltaDrive *drive = &planner->drive;
    SaltaSteering *steering = &thought->steering;
    SaltaMove path[SALTA_BITS];
    int make_way = drive->plan.length;
    int length = salta_open_path(drive->atlas, &drive->army, steering->target, path);
    if (length < 0) return;
    for (int i = 0; i < length; i++) salta_drive_move(drive, path[i]);
    int total = drive->plan.length + salta_lower_bound(drive->atlas, &drive->army);
    drive->work += SALTA_BOUND_WORK;
    if (steering->path < 0 || length < steering->path ||
        (length == steering->path && total < planner->opening_total)) {
        planner->opening_total = total;
        steering->make_way = make_way;
        steering->path = length;
        put_on_board(salta_mover(&thought->position), drive->plan.moves, drive->plan.length,
                     steering->moves);
    }
    if (total < planner->best.length) finish_plan(planner, thought);
}

static uint64_t try_as_they_stand(SaltaPlanner *planner, SaltaThought *thought) {
    SaltaDrive *drive = &planner->drive;
    salta_drive_begin(drive, planner->walk.atlas, &planner->army, NULL, 0);
    finish_plan(planner, thought);
    uint64_t work = drive->work;
    salta_drive_begin(drive, planner->walk.atlas, &planner->army, NULL, 0);
    try_path(planner, thought);
    return work + drive->work;
}

static uint64_t try_first_move(SaltaPlanner *planner, SaltaThought *thought, SaltaMove move) {
    SaltaDrive *drive = &planner->drive;
    salta_drive_begin(drive, planner->walk.atlas, &planner->army, NULL, 0);
    salta_drive_move(drive, move);
    finish_plan(planner, thought);
    /* The plan may have dropped the move as a round trip. It can still be played and taken back. */
    price(planner, thought, move, drive->plan.length + 2);
    return drive->work;
}

/* Before the first depth's walk: the pieces as they stand, then each legal move so that all have a
 * value, then polishing. Returns the work, or 0 when there is no more. */
static uint64_t draft(SaltaPlanner *planner, SaltaThought *thought) {
    if (planner->next_first_move < planner->first_move_count) {
        int index = planner->next_first_move++;
        return index < 0 ? try_as_they_stand(planner, thought)
                         : try_first_move(planner, thought, planner->first_moves[index]);
    }
    uint64_t length = (uint64_t)thought->line.length;
    if (thought->line.length <= thought->steering.bound ||
        thought->work >= thought->style.allowance / POLISHING_PARTS ||
        thought->work >= POLISHING_WORK * length * length) {
        return 0;
    }
    if (salta_polish_step(&planner->polish, &planner->drive, &planner->best)) {
        offer_plan(planner, thought);
    }
    return planner->drive.work;
}

uint64_t salta_planner_step(SaltaPlanner *planner, SaltaThought *thought) {
    SaltaWalk *walk = &planner->walk;
    if (thought->unfinished == 0) planner->walking = false;
    if (!planner->walking) {
        uint64_t work = thought->depth == 0 ? draft(planner, thought) : 0;
        if (work > 0) return work;
        salta_walk_forget(walk);
        salta_walk_begin(walk, &planner->army,
                         salta_bit(planner->army.at[thought->steering.target]));
        planner->walking = true;
    }
    if (!salta_walk_next(walk)) return 0;
    int reach = thought->depth + 1 - walk->depth;
    if (!salta_walk_is_new(walk, reach)) return 1;
    if (reach > 0) {
        salta_walk_expand(walk, true);
        return 1;
    }
    salta_drive_begin(&planner->drive, walk->atlas, &walk->army, walk->line, walk->depth);
    try_path(planner, thought);
    return planner->drive.work;
}
