/* The improver's short cuts, against playing every changed plan whole. */
#include "mine/bananas/race.h"
#include "mine/bananas/trial.h"
#include "random_mine.h"
#include "support.h"

typedef struct {
    spl_error error;
    Memory memory;
    Heap heap;
    Task task;
    Player player;
    Record record;
} Bench;

static void bench_open(Bench *bench, const char *text, const Plan *plan) {
    *bench = (Bench){.memory = {spl_default_config(), 0, &bench->error},
                     .heap = {.memory = &bench->memory}};
    Source source = {"task", "task", text, strlen(text), &bench->error, NULL};
    cr_assert(task_read(&source, false, &bench->heap, &bench->task));
    const Board *board = board_create(&bench->heap, &bench->task);
    Stock purchases = {{[ITEM_WHEELS] = 1, [ITEM_CLONE] = 1}};
    cr_assert(player_create(&bench->player, &bench->heap, board, &bench->task, purchases,
                            WITH_EVERYTHING));
    cr_assert(record_create(&bench->record, &bench->player, &bench->task));
    cr_assert(sheet_load(&bench->player.sheet, plan, &bench->heap));
}

static void play_step(Bench *bench) {
    while (!player_play(&bench->player)) continue;
    if (bench->player.recording) record_step(&bench->record, &bench->player);
}

static void play_out(Bench *bench) {
    while (bench->player.tally.bare > 0) play_step(bench);
}

static void expect_same_solution(Bench *bench, const Bench *whole) {
    Buffer found = {.heap = &bench->heap};
    Buffer wanted = {.heap = &bench->heap};
    record_write_solution(&bench->player, &found);
    record_write_solution(&whole->player, &wanted);
    cr_expect_str_eq(found.data, wanted.data);
}

typedef struct {
    int late_starts;
    int early_ends;
    int shorter;
} Seen;

static void check_trial(Bench *bench, Trial *trial, Plan *plan, const char *task, Seen *seen) {
    Player *player = &bench->player;
    uint32_t steps = record_steps(&bench->record);
    uint32_t from = player->tally.time;
    TrialVerdict verdict = TRIAL_OPEN;
    while (verdict == TRIAL_OPEN) {
        play_step(bench);
        verdict = trial_judge(trial, &bench->record, player);
    }
    seen->late_starts += from > steps / 2;
    seen->early_ends += verdict == TRIAL_FAILED && player->tally.time < steps;
    play_out(bench);

    for (uint32_t i = 0; i < trial->count; i++) {
        cr_assert(LIST_PUSH(&bench->heap, &plan->edits, trial->edits[i]));
    }
    Bench whole;
    bench_open(&whole, task, plan);
    play_out(&whole);
    cr_expect_eq(verdict == TRIAL_SHORTER, whole.player.tally.time < steps);
    cr_assert_eq(player->tally.time, whole.player.tally.time);
    uint32_t shared = bench->record.shared_changes;
    cr_expect_arr_eq(player->journal + shared, whole.player.journal + shared,
                     (whole.player.tally.changes - shared) * sizeof(uint32_t));

    if (verdict == TRIAL_SHORTER) {
        seen->shorter++;
        record_rewind(&bench->record, player, trial->first_step, true);
        play_out(bench);
        expect_same_solution(bench, &whole);
    } else {
        plan->edits.count -= trial->count;
        trial_undo(trial, player);
    }
    heap_clear(&whole.heap);
}

Test(mine_trial, a_partial_play_equals_one_from_the_start) {
    Seen seen = {0};
    for (uint32_t seed = 0; seed < 60; seed++) {
        char *task = random_mine(seed);
        Plan plan = {.seed = seed};
        Bench bench;
        bench_open(&bench, task, &plan);
        play_out(&bench);
        Trial trial = {.random = random_seeded(seed, 1),
                       .kinds = {EDIT_NOISE, EDIT_BIAS, EDIT_MISSION},
                       .kind_count = EDIT_KINDS};
        for (uint32_t i = 0; i < 2 * SPL_STAGES; i++) {
            if (!trial_begin(&trial, &bench.record, &bench.player, &plan, i / 2)) continue;
            check_trial(&bench, &trial, &plan, task, &seen);
        }
        heap_clear(&bench.heap);
        free(task);
    }
    cr_expect(seen.late_starts > 200 && seen.early_ends > 200 && seen.shorter > 50, "%d %d %d",
              seen.late_starts, seen.early_ends, seen.shorter);
}

Test(mine_race, a_long_history_keeps_its_ends) {
    spl_error error = {.kind = SPL_OK};
    Memory memory = {spl_default_config(), 0, &error};
    Heap heap = {.memory = &memory};
    Entrant entrant = {.steps = 0};
    for (uint32_t i = 0; i < 1000; i++) race_score(&entrant, &heap, i, 5000 - i);
    cr_assert_leq(entrant.history.count, MOST_MILESTONES);
    cr_expect_eq(entrant.history.items[0].steps, 5000);
    cr_expect_eq(entrant.history.items[entrant.history.count - 1].steps, 4001);
    heap_clear(&heap);
}
