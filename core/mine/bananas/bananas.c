/* The improver: plans take turns to be changed at random, and the field is halved by stages. Greedy
 * is the same solver with one worker and no improver. */
#include "mine/bananas/trial.h"
#include "mine/solver.h"

#include <string.h>

enum {
    DEFAULT_WORK = 80000000, /* about a second */
    /* Only one plan has a record, so a turn begins by playing the plan. It lasts this many plays.
     */
    PLAYS_PER_TURN = 8,
};

typedef struct {
    Player player;
    Record record;
    Trial trial;
    Race race;
    Entrant *entrant; /* whose plan is on the sheet */
    bool playing;
    uint64_t turn_began;
    uint64_t turn_ends; /* 0 during the turn's first play */
} Bananas;

static void record_from(Bananas *bananas, uint32_t step) {
    record_rewind(&bananas->record, &bananas->player, step, true);
    bananas->playing = true;
}

static void load_and_record_from(Bananas *bananas, uint32_t step) {
    Player *player = &bananas->player;
    const Plan *plan = &bananas->entrant->plan;
    player->work += player->board->size / CELLS_PER_WORK + plan->edits.count;
    if (sheet_load(&player->sheet, plan, player->heap)) record_from(bananas, step);
}

static void begin_turn(Bananas *bananas, Entrant *entrant) {
    bananas->entrant = entrant;
    bananas->turn_began = bananas->player.work;
    bananas->turn_ends = 0;
    load_and_record_from(bananas, 1);
}

/* Islands' plans mostly grow from one another, and then share their seed and early edits. */
static uint32_t first_difference(const Bananas *bananas, const Plan *other) {
    const Plan *plans[] = {&bananas->entrant->plan, other};
    if (plans[0]->seed != other->seed) return 1;
    size_t common = 0;
    while (common < plans[0]->edits.count && common < other->edits.count &&
           memcmp(&plans[0]->edits.items[common], &other->edits.items[common], sizeof(Edit)) == 0) {
        common++;
    }
    uint32_t first = record_steps(&bananas->record);
    for (int side = 0; side < 2; side++) {
        for (size_t i = common; i < plans[side]->edits.count; i++) {
            uint32_t step = record_first_affected(&bananas->player, plans[side]->edits.items[i]);
            if (step < first) first = step;
        }
    }
    return first;
}

static void adopt_best_plan(MineSolver *solver, Bananas *bananas) {
    uint32_t step = first_difference(bananas, &solver->best_plan);
    if (plan_copy(&bananas->entrant->plan, &solver->best_plan, &solver->run->heap)) {
        load_and_record_from(bananas, step);
    }
}

static void choose_next_play(MineSolver *solver, Bananas *bananas) {
    spl_run *run = solver->run;
    Race *race = &bananas->race;
    uint32_t stage = run_stage(run, DEFAULT_WORK);
    race_narrow(race, &run->heap, run->course.work,
                RACE_FIELD >> (stage < RACE_HALVINGS ? stage : RACE_HALVINGS));
    Entrant *entrant = bananas->entrant;
    Entrant *next = race_next(race, entrant);
    bool turn_over =
        entrant->dropped || next->steps == 0 || bananas->player.work >= bananas->turn_ends;
    if (next != entrant && turn_over) {
        begin_turn(bananas, next);
    } else if (race->field == 1 && solver->best_steps < entrant->steps) {
        adopt_best_plan(solver, bananas);
    } else {
        bananas->playing =
            trial_begin(&bananas->trial, &bananas->record, &bananas->player, &entrant->plan, stage);
    }
}

static void offer_solution(MineSolver *solver, Bananas *bananas) {
    Player *player = &bananas->player;
    if (solver->best_steps > 0 && solver->best_steps <= player->tally.time) return;
    Buffer solution = {.heap = player->heap};
    record_write_solution(player, &solution);
    player->work += player->tally.acts;
    mine_solver_offer_plan(solver, buffer_bytes(&solution), player->tally.time,
                           &bananas->entrant->plan);
    buffer_free(&solution);
}

static void end_recording(MineSolver *solver, Bananas *bananas) {
    spl_run *run = solver->run;
    const Player *player = &bananas->player;
    bananas->playing = false;
    if (bananas->turn_ends == 0) {
        bananas->turn_ends = player->work + (player->work - bananas->turn_began) * PLAYS_PER_TURN;
    }
    if (solver->start_steps == 0) solver->start_steps = player->tally.time;
    race_score(bananas->entrant, &run->heap, run->course.work, player->tally.time);
    offer_solution(solver, bananas);
    if (bananas->trial.kind_count == 0) run_end(run, "finished");
}

static void after_recorded_step(MineSolver *solver, Bananas *bananas) {
    spl_run *run = solver->run;
    const Tally *tally = &bananas->player.tally;
    if (solver->start_steps == 0 && tally->changes > bananas->record.changes) {
        run_trace(run, MINE_SOLVE_EVENT_TARGET, 0, (int32_t)tally->time, (int32_t)tally->bare);
    }
    record_step(&bananas->record, &bananas->player);
    if (tally->acts > MINE_MAX_ACTIONS && solver->best_steps > 0) {
        run_end(run, "finished");
    } else if (tally->acts > MINE_MAX_ACTIONS) {
        mine_solver_refuse_length(solver);
    } else if (tally->bare == 0) {
        end_recording(solver, bananas);
    }
}

static void after_trial_step(MineSolver *solver, Bananas *bananas) {
    Trial *trial = &bananas->trial;
    TrialVerdict verdict = trial_judge(trial, &bananas->record, &bananas->player);
    if (verdict == TRIAL_OPEN) return;
    solver->trials[solver->run->memory.config.island]++;
    if (verdict == TRIAL_FAILED) {
        trial_undo(trial, &bananas->player);
        bananas->playing = false;
        return;
    }
    for (uint32_t i = 0; i < trial->count; i++) {
        (void)LIST_PUSH(&solver->run->heap, &bananas->entrant->plan.edits, trial->edits[i]);
    }
    record_from(bananas, trial->first_step);
}

static void advance(MineSolver *solver) {
    Bananas *bananas = solver->memory;
    Player *player = &bananas->player;
    spl_run *run = solver->run;
    while (run_has_work(run)) {
        if (!run_has_budget(run) && run->course.work >= DEFAULT_WORK && solver->best_steps > 0 &&
            bananas->trial.kind_count > 0) {
            run_end(run, "finished");
        } else if (!bananas->playing) {
            choose_next_play(solver, bananas);
        } else if (player_play(player)) {
            run->course.work = player->work;
            if (player->recording) after_recorded_step(solver, bananas);
            else after_trial_step(solver, bananas);
        }
        run->course.work = player->work;
    }
}

static void allow_changes(Trial *trial, uint32_t ingredients, bool random_missions) {
    if (!(ingredients & WITH_IMPROVER)) return;
    if (ingredients & WITH_NOISE) trial->kinds[trial->kind_count++] = EDIT_NOISE;
    if (ingredients & WITH_BIAS) trial->kinds[trial->kind_count++] = EDIT_BIAS;
    if (ingredients & WITH_MISSIONS && random_missions) {
        trial->kinds[trial->kind_count++] = EDIT_MISSION;
    }
}

/* `given` is the plan to start from, or NULL for a field of random ones. */
static void start_with(MineSolver *solver, uint32_t ingredients, const Plan *given) {
    Bananas *bananas = solver->memory;
    spl_run *run = solver->run;
    const Board *board = board_create(&run->kept, &solver->task);
    Player *player = &bananas->player;
    if (!board ||
        !player_create(player, &run->heap, board, &solver->task, solver->purchases, ingredients) ||
        !record_create(&bananas->record, player, &solver->task)) {
        return;
    }
    Trial *trial = &bananas->trial;
    trial->random = random_seeded((uint64_t)run_integer(run, "seed"), run->memory.config.island);
    allow_changes(trial, ingredients, run_integer(run, "random-missions"));
    Race *race = &bananas->race;
    race->count = race->field = given || trial->kind_count == 0 ? 1 : RACE_FIELD;
    for (uint32_t i = 0; i < race->count; i++) {
        race->entrants[i].plan.seed = random_below(&trial->random, INT32_MAX);
    }
    if (given && !plan_copy(&race->entrants[0].plan, given, &run->heap)) return;
    if (!plan_copy(&solver->best_plan, &race->entrants[0].plan, &run->heap)) return;
    solver->race = race;
    solver->sheet = &player->sheet;
    begin_turn(bananas, &race->entrants[0]);
}

static void start_bananas(MineSolver *solver) {
    start_with(solver, solver->ingredients, solver->given_plan);
}

static void start_greedy(MineSolver *solver) {
    start_with(solver, WITH_MANIPULATORS | WITH_NOISE, NULL);
}

static double fraction(const MineSolver *solver) {
    const Bananas *bananas = solver->memory;
    if (solver->best_steps == 0) {
        return 1 - (double)bananas->player.tally.bare / solver->task.free_count;
    }
    return (double)run_stage(solver->run, DEFAULT_WORK) / SPL_STAGES;
}

const MineAlgorithm mine_greedy = {
    .choice = {"greedy", "Greedy",
               "One worker goes to the nearest place where it can wrap or pick up a manipulator."},
    .memory_size = sizeof(Bananas),
    .start = start_greedy,
    .advance = advance,
    .fraction = fraction,
};

const MineAlgorithm mine_bananas = {
    .choice = {"bananas", "Bananas",
               "Frictionless Bananas' method: a plan steers greedy workers, and is improved by "
               "random changes."},
    .memory_size = sizeof(Bananas),
    .start = start_bananas,
    .advance = advance,
    .fraction = fraction,
};
