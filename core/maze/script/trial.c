#include "maze/script/trial.h"

#include "maze/farm/farm.h"

#include <stdio.h>

extern const Command maze_farm_command;

enum {
    SCRIPT_SLICE = 1 << 12,
    RIVAL_SLICE = 16,
    /* In a script's steps, which take about as long. */
    RIVAL_WORK = RIVAL_SLICE * 64,
    SETUP_WORK = 1 << 11,

    SMALLEST_SIZE = 2,
    LARGEST_SMALLER_SIZE = 12,
    /* The budget when none is given: 50 moves a cell for each treasure, and some to set out. */
    TICKS_A_CELL = 10000,
    TICKS_TO_SET_OUT = 100000,
};

static TrialTally *own_tally(const spl_run *run, const Trial *trial) {
    return &trial->tallies[run->memory.config.island];
}

static uint32_t case_count(const Trial *trial) { return trial->group_count * trial->seeds; }

void trial_start(spl_run *run, void *state) {
    Trial *trial = state;
    trial->program = script_load(run);
    if (!trial->program) return;
    trial->rules = script_rules(run);
    int64_t start = run_integer(run, "start");
    trial->rules.inside =
        start == START_INSIDE || (start == START_AUTO && !farmer_mentions(trial->program, "plant"));
    trial->seeds = (uint32_t)run_integer(run, "seeds");
    trial->group_count = trial->rules.field.loops > 0 ? TRIAL_GROUPS : 1;
    while (trial->rival_count < TRIAL_MOST_RIVALS && farm_strategies[trial->rival_count])
        trial->rival_count++;
    trial->next = run->memory.config.island;
    trial->tallies = HEAP_NEW(&run->heap, TrialTally, run->pacing.islands);
    trial->letters = HEAP_NEW(&run->heap, char, case_count(trial));
    if (trial->letters) memset(trial->letters, CASE_UNTRIED, case_count(trial));
    nested_heap_open(&trial->memory, run);
}

GameRules trial_rules(const Trial *trial, TrialCase which) {
    GameRules rules = trial->rules;
    rules.size = which.size;
    rules.field.seed = (uint32_t)(rules.field.seed + which.index);
    if (which.group == 0) rules.field.loops = 0;
    if (rules.tick_limit == 0) {
        /* Later treasures need no exploring. */
        uint64_t tenths = 10 + (uint64_t)rules.treasures - 1;
        rules.tick_limit = (uint64_t)TICKS_TO_SET_OUT * rules.treasures +
                           tenths * TICKS_A_CELL / 10 * which.size * which.size;
    }
    return rules;
}

uint32_t trial_count(const Trial *trial, uint32_t group, char letter) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < trial->seeds; i++)
        count += trial->letters[group * trial->seeds + i] == letter;
    return count;
}

static bool is_before(TrialCase a, TrialCase b) {
    if (a.size != b.size) return a.size < b.size;
    return a.group != b.group ? a.group < b.group : a.index < b.index;
}

const TrialFailure *trial_smallest(const spl_run *run, const Trial *trial) {
    const TrialFailure *smallest = NULL;
    for (uint32_t island = 0; island < run->pacing.islands; island++) {
        const TrialFailure *failure = &trial->tallies[island].smallest;
        if (failure->which.size > 0 && (!smallest || is_before(failure->which, smallest->which)))
            smallest = failure;
    }
    return smallest;
}

static void note_failure(TrialFailure *failure, const Trial *trial, char letter, Heap *scratch) {
    const Game *game = &trial->game;
    Buffer reason = {.heap = scratch};
    game_explain(game, &reason);
    if (game->field.collected > 0) {
        buffer_format(&reason, " It has %u of the %u treasures.", (unsigned)game->field.collected,
                      (unsigned)game->rules.treasures);
    }
    *failure = (TrialFailure){.which = trial->now, .letter = letter};
    (void)snprintf(failure->reason, sizeof failure->reason, "%s", buffer_bytes(&reason).data);
    if (game->field.mazes == 0) return;
    failure->maze = game->field.maze;
    failure->maze.cells = NULL;
    memcpy(failure->cells, game->field.maze.cells, maze_size(&game->field.maze));
}

static void start_rival(spl_run *run, Trial *trial, uint32_t index) {
    trial->rival_index = index;
    if (index == trial->rival_count) return;
    spl_config config = run_child_config(run);
    trial->rival = run_create(&maze_farm_command, &config);
    spl_set_option(trial->rival, "strategy", farm_strategies[index]->name);
    spl_set_option(trial->rival, "rate", run_setting(run, "rate")->text);
    spl_set_option(trial->rival, "generator", run_setting(run, "generator")->text);
    /* The script may have chosen a maze smaller than its farm. */
    run_set_number(trial->rival, "size", trial->game.field.maze.width);
    run_set_number(trial->rival, "relocations", trial->rules.treasures - 1);
    run_set_number(trial->rival, "seed", trial->game.rules.field.seed);
    spl_start(trial->rival);
    run->course.work += SETUP_WORK;
}

static void advance_rival(spl_run *run, Trial *trial) {
    run->course.work += RIVAL_WORK;
    if (spl_advance(trial->rival, RIVAL_SLICE) || run_failed(run)) return;
    if (!spl_finish(trial->rival)) {
        error_set(&run->error, SPL_ERROR_INTERNAL, "%s", spl_last_error(trial->rival)->message);
        return;
    }
    const Field *field = &((const Farm *)trial->rival->state)->field;
    TrialSums *sums = &own_tally(run, trial)->rivals[trial->rival_index];
    sums->passed++;
    /* A script that starts inside does not pay to plant and grow its maze. */
    sums->ticks += field->ticks - (trial->rules.inside ? 2 * FIELD_ACTION_TICKS : 0);
    sums->moves += field->moves;
    spl_destroy(trial->rival);
    trial->rival = NULL;
    start_rival(run, trial, trial->rival_index + 1);
}

static void judge(spl_run *run, Trial *trial) {
    static const char letters[] = {[GAME_FOUND] = CASE_PASSED,
                                   [GAME_ENDED] = CASE_ENDED,
                                   [GAME_OUT_OF_TICKS] = CASE_OUT_OF_TICKS,
                                   [GAME_ERROR] = CASE_ERROR,
                                   [GAME_UNFINISHED] = CASE_UNTRIED};
    const Game *game = &trial->game;
    TrialTally *tally = own_tally(run, trial);
    char letter = letters[game_ending(game)];
    if (letter == CASE_PASSED && game->field.collected < game->rules.treasures) letter = CASE_ENDED;
    if (game->refused)
        error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused the drone's moves");
    if (letter != CASE_PASSED &&
        (tally->smallest.which.size == 0 || is_before(trial->now, tally->smallest.which))) {
        note_failure(&tally->smallest, trial, letter, &trial->memory.heap);
    }
    if (trial->now.size < trial->rules.size) return;
    trial->letters[trial->now.group * trial->seeds + trial->now.index] = letter;
    if (letter != CASE_PASSED) return;
    uint32_t side = game->field.maze.width;
    if (tally->smallest_passed == 0 || side < tally->smallest_passed) tally->smallest_passed = side;
    TrialSums *sums = &tally->groups[trial->now.group];
    sums->passed++;
    sums->ticks += game->vm.ticks;
    sums->drone_ticks += game->drone_ticks;
    sums->moves += game->moves;
    if (trial->now.group == 0) start_rival(run, trial, 0);
}

static void advance_script(spl_run *run, Trial *trial) {
    FarmerVm *vm = &trial->game.vm;
    uint64_t before = vm->steps;
    farmer_run(vm, before + SCRIPT_SLICE);
    run->course.work += vm->steps - before;
    trial->playing = vm->status == FARMER_RUNNING;
    if (!trial->playing && !run_failed(run)) judge(run, trial);
}

static bool is_worth_trying(const spl_run *run, const Trial *trial, TrialCase which) {
    const TrialFailure *smallest = trial_smallest(run, trial);
    return smallest && which.size <= LARGEST_SMALLER_SIZE && is_before(which, smallest->which) &&
           which.size < trial->rules.size;
}

static void begin_case(spl_run *run, Trial *trial) {
    uint32_t round = (uint32_t)(trial->next / case_count(trial));
    uint32_t place = (uint32_t)(trial->next % case_count(trial));
    TrialCase which = {round == 0 ? trial->rules.size : SMALLEST_SIZE + round - 1,
                       place / trial->seeds, place % trial->seeds};
    if (round > 0 && memchr(trial->letters, CASE_UNTRIED, case_count(trial))) {
        run->course.work = run->course.position; /* to wait for the other islands */
        return;
    }
    if (round > 0 && !is_worth_trying(run, trial, which)) {
        run_end(run, "finished");
        return;
    }
    trial->next += run->pacing.islands;
    run->course.work += SETUP_WORK;
    if (round > 0 && trial_count(trial, which.group, CASE_PASSED) == trial->seeds) return;
    heap_clear(&trial->memory.heap);
    trial->now = which;
    trial->playing =
        game_start(&trial->game, trial->program, &trial->memory.heap, trial_rules(trial, which));
    trial->game.vm.silent = true;
}

void trial_advance(spl_run *run, void *state) {
    Trial *trial = state;
    while (run_has_work(run)) {
        if (trial->rival) advance_rival(run, trial);
        else if (trial->playing) advance_script(run, trial);
        else begin_case(run, trial);
    }
}

void trial_export(spl_run *run, void *state, Buffer *out) {
    const Trial *trial = state;
    buffer_char(out, (char)run->memory.config.island);
    buffer_append(out, own_tally(run, trial), sizeof(TrialTally));
    buffer_append(out, trial->letters, case_count(trial));
}

void trial_import(spl_run *run, void *state, spl_bytes data) {
    Trial *trial = state;
    if (data.size != 1 + sizeof(TrialTally) + case_count(trial) ||
        (uint8_t)*data.data >= run->pacing.islands) {
        run_refuse_import(run);
        return;
    }
    memcpy(&trial->tallies[(uint8_t)*data.data], data.data + 1, sizeof(TrialTally));
    const char *letters = data.data + 1 + sizeof(TrialTally);
    for (uint32_t i = 0; i < case_count(trial); i++) {
        if (letters[i] != CASE_UNTRIED) trial->letters[i] = letters[i];
    }
}
