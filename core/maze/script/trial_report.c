#include "maze/farm/strategy.h"
#include "maze/script/trial.h"
#include "maze/text.h"

static const struct {
    char letter;
    const char *key;
    const char *words;
} failures[] = {
    {CASE_OUT_OF_TICKS, "out_of_ticks", "out of ticks"},
    {CASE_ENDED, "ended", "ended too soon"},
    {CASE_ERROR, "errors", "with an error"},
};

enum { FAILURE_KINDS = sizeof failures / sizeof *failures };

/* The sums of a group or, with an index past those, of a rival. */
static TrialSums total(const spl_run *run, const Trial *trial, uint32_t index) {
    TrialSums all = {0};
    for (uint32_t island = 0; island < run->pacing.islands; island++) {
        const TrialTally *tally = &trial->tallies[island];
        TrialSums sums =
            index < TRIAL_GROUPS ? tally->groups[index] : tally->rivals[index - TRIAL_GROUPS];
        all.passed += sums.passed;
        all.ticks += sums.ticks;
        all.drone_ticks += sums.drone_ticks;
        all.moves += sums.moves;
    }
    return all;
}

static uint64_t mean(uint64_t sum, TrialSums sums) {
    return sums.passed > 0 ? (sum + sums.passed / 2) / sums.passed : 0;
}

static uint32_t tried(const Trial *trial, uint32_t group) {
    return trial->seeds - trial_count(trial, group, CASE_UNTRIED);
}

static uint32_t failed(const Trial *trial, uint32_t group) {
    return tried(trial, group) - trial_count(trial, group, CASE_PASSED);
}

/* The side of the smallest maze in which the script passed, or 0. */
static uint32_t smallest_passed(const spl_run *run, const Trial *trial) {
    uint32_t smallest = 0;
    for (uint32_t island = 0; island < run->pacing.islands; island++) {
        uint32_t side = trial->tallies[island].smallest_passed;
        if (side > 0 && (smallest == 0 || side < smallest)) smallest = side;
    }
    return smallest;
}

static void draw(const TrialFailure *failure, Buffer *out) {
    uint8_t cells[sizeof failure->cells];
    Maze maze = failure->maze;
    maze.cells = memcpy(cells, failure->cells, sizeof cells);
    MazeLayout layout = maze_default_layout(&maze);
    if (maze.width > 0) maze_write(&maze, &layout, NULL, out);
}

/* The options with which `maze run` repeats a case. */
static void put_replay(const Trial *trial, TrialCase which, Json *json) {
    GameRules rules = trial_rules(trial, which);
    json_begin_object(json, "run");
    json_put_count(json, "size", rules.size);
    json_put_count(json, "loops", rules.field.loops);
    json_put_count(json, "seed", rules.field.seed);
    json_put_bool(json, "inside", rules.inside);
    json_put_count(json, "treasures", rules.treasures);
    json_put_count(json, "ticks", rules.tick_limit);
    json_end_object(json);
}

static void put_group(const spl_run *run, const Trial *trial, uint32_t group, Json *json) {
    TrialSums sums = total(run, trial, group);
    json_begin_object(json, NULL);
    json_put_count(json, "loops", group > 0 ? trial->rules.field.loops : 0);
    json_put_count(json, "tried", tried(trial, group));
    json_put_count(json, "failed", failed(trial, group));
    for (int i = 0; i < FAILURE_KINDS; i++)
        json_put_count(json, failures[i].key, trial_count(trial, group, failures[i].letter));
    json_put_count_if(json, "mean_ticks", sums.passed > 0, mean(sums.ticks, sums));
    json_put_count_if(json, "mean_drone_ticks", sums.passed > 0, mean(sums.drone_ticks, sums));
    json_put_count_if(json, "mean_moves", sums.passed > 0, mean(sums.moves, sums));
    json_put_bytes(json, "letters",
                   (spl_bytes){trial->letters + (size_t)group * trial->seeds, trial->seeds});
    put_replay(trial, (TrialCase){trial->rules.size, group, 0}, json);
    json_end_object(json);
}

static void put_failure(const Trial *trial, const TrialFailure *failure, Json *json) {
    if (!failure) {
        json_put_null(json, "smallest_failure");
        return;
    }
    Buffer drawing = {.heap = json->out->heap};
    draw(failure, &drawing);
    json_begin_object(json, "smallest_failure");
    json_put_text(json, "reason", failure->reason);
    json_put_text(json, "maze", drawing.data);
    put_replay(trial, failure->which, json);
    json_end_object(json);
    buffer_free(&drawing);
}

void trial_report(const spl_run *run, const void *state, Json *json) {
    const Trial *trial = state;
    json_begin_array(json, "groups");
    for (uint32_t group = 0; group < trial->group_count; group++)
        put_group(run, trial, group, json);
    json_end_array(json);
    json_begin_array(json, "strategies");
    for (uint32_t i = 0; i < trial->rival_count; i++) {
        TrialSums sums = total(run, trial, TRIAL_GROUPS + i);
        if (sums.passed == 0) continue;
        json_begin_object(json, NULL);
        json_put_text(json, "name", farm_strategies[i]->name);
        json_put_text(json, "label", farm_strategies[i]->label);
        json_put_count(json, "mean_ticks", mean(sums.ticks, sums));
        json_put_count(json, "mean_moves", mean(sums.moves, sums));
        json_end_object(json);
    }
    json_end_array(json);
    json_put_count_if(json, "smallest_passed", smallest_passed(run, trial) > 0,
                      smallest_passed(run, trial));
    put_failure(trial, trial_smallest(run, trial), json);
}

static void summarise_group(const Trial *trial, uint32_t group, Buffer *out) {
    uint32_t count = tried(trial, group);
    if (count == 0) return;
    uint32_t permille = (2000 * failed(trial, group) / count + 1) / 2;
    if (group == 0) buffer_text(out, "Without loops: ");
    else buffer_format(out, "With %u%% loops: ", (unsigned)trial->rules.field.loops);
    buffer_format(out, "%u of %u fail (%u.%u%%)", (unsigned)failed(trial, group), (unsigned)count,
                  (unsigned)permille / 10, (unsigned)permille % 10);
    for (int i = 0; i < FAILURE_KINDS; i++) {
        unsigned some = trial_count(trial, group, failures[i].letter);
        if (some > 0) buffer_format(out, ", %u %s", some, failures[i].words);
    }
    buffer_text(out, ".\n");
}

static void add_row(const char *label, uint64_t ticks, TrialSums sums, Buffer *out) {
    if (sums.passed == 0) return;
    buffer_format(out, "%-28s%12llu%10llu\n", label, (unsigned long long)mean(ticks, sums),
                  (unsigned long long)mean(sums.moves, sums));
}

static void summarise_ticks(const spl_run *run, const Trial *trial, Buffer *out) {
    TrialSums own = total(run, trial, 0);
    if (own.passed == 0) return;
    buffer_format(out, "\n%-28s%12s%10s\n", "Mean of passes, no loops", "ticks", "moves");
    add_row("Your script", own.ticks, own, out);
    add_row("  less its thinking", own.drone_ticks, own, out);
    for (uint32_t i = 0; i < trial->rival_count; i++) {
        TrialSums sums = total(run, trial, TRIAL_GROUPS + i);
        add_row(farm_strategies[i]->label, sums.ticks, sums, out);
    }
    buffer_text(out, "The built-in strategies think for free.\n");
}

static void summarise_failure(const spl_run *run, const Trial *trial, const TrialFailure *failure,
                              Buffer *out) {
    GameRules rules = trial_rules(trial, failure->which);
    buffer_format(out, "\nThe smallest failure found is %u x %u:\n", (unsigned)rules.size,
                  (unsigned)rules.size);
    draw(failure, out);
    buffer_text(out, failure->reason);
    if (failure->maze.width == 0) {
        buffer_text(out, " It grew no maze; --start inside puts it in one.");
    }
    buffer_format(out,
                  "\nTo repeat it, give maze run: --size %u --loops %u --seed %llu --treasures %u "
                  "--ticks %llu%s",
                  (unsigned)rules.size, (unsigned)rules.field.loops,
                  (unsigned long long)rules.field.seed, (unsigned)rules.treasures,
                  (unsigned long long)rules.tick_limit, rules.inside ? " --inside" : "");
    static const char *const shared[] = {"rate", "generator", "level", "old-measure"};
    for (size_t i = 0; i < sizeof shared / sizeof *shared; i++) {
        const Setting *setting = run_setting(run, shared[i]);
        if (strcmp(setting->text, setting->option->initial) == 0) continue;
        buffer_format(out, " --%s=%s", shared[i], setting->text);
    }
    buffer_char(out, '\n');
}

void trial_summarise(const spl_run *run, const void *state, Buffer *out) {
    const Trial *trial = state;
    buffer_format(out, "To pass, the script must collect ");
    buffer_count(out, trial->rules.treasures, "treasure");
    buffer_format(out, " %s of %u x %u.\n", trial->rules.inside ? "inside a maze" : "on a farm",
                  (unsigned)trial->rules.size, (unsigned)trial->rules.size);
    for (uint32_t group = 0; group < trial->group_count; group++)
        summarise_group(trial, group, out);
    unsigned side = smallest_passed(run, trial);
    if (side > 0 && side < trial->rules.size) {
        buffer_format(out, "It passed in mazes as small as %u x %u, which it grew itself.\n", side,
                      side);
    }
    summarise_ticks(run, trial, out);
    const TrialFailure *failure = trial_smallest(run, trial);
    if (failure) summarise_failure(run, trial, failure, out);
}
