#include "mine/bananas/trial.h"

#include "mine/bananas/race.h"

enum { WORK_PER_TRIAL = 40, WINDOW_STAGES = 4, MISSION_RANGE = 12 };

static bool is_free(const Board *board, Point cell) {
    return (uint32_t)cell.x < board->width - 2 && (uint32_t)cell.y < board->height - 2 &&
           !board_has(board, board->walls, place_of(cell));
}

static void add_edit(Trial *trial, Player *player, Edit edit) {
    uint32_t old = sheet_get(&player->sheet, edit.place, edit.kind);
    if (old == edit.value || !sheet_set(&player->sheet, edit, player->heap)) return;
    trial->replaced[trial->count] = old;
    trial->edits[trial->count++] = edit;
    uint32_t step = record_first_affected(player, edit);
    if (step < trial->first_step) trial->first_step = step;
}

/* A change throws away the gains made after it, so the last plan is improved from front to back:
 * changes are drawn from a window that moves along the solution, stage by stage. */
static Place draw_place(Trial *trial, const Record *record, uint32_t stage) {
    uint64_t at = random_below(&trial->random, record->changes);
    if (stage >= RACE_HALVINGS && stage < SPL_STAGES) {
        uint64_t window = stage - RACE_HALVINGS;
        at = (window * record->changes + at * WINDOW_STAGES) /
             (SPL_STAGES - RACE_HALVINGS - 1 + WINDOW_STAGES);
    }
    return record->journal[at] & ~CHANGE_TAKEN;
}

/* A small rectangle gets fresh noise, or one bias throughout. */
static void change_patch(Trial *trial, Player *player, Point centre, EditKind kind) {
    Random *random = &trial->random;
    int32_t width = 1 + (int32_t)random_below(random, PATCH_SIDE);
    int32_t height = 1 + (int32_t)random_below(random, PATCH_SIDE);
    uint32_t bias = random_below(random, MAX_BIAS + 1);
    for (int32_t i = 0; i < width * height; i++) {
        Point cell = {centre.x - width / 2 + i % width, centre.y - height / 2 + i / width};
        if (!is_free(player->board, cell)) continue;
        uint32_t value = kind == EDIT_BIAS ? bias : random_below(random, MAX_NOISE + 1);
        add_edit(trial, player, (Edit){place_of(cell), kind, value});
    }
}

/* Takes back an earlier mission, or adds one to a cell near its source. */
static void change_mission(Trial *trial, Player *player, const Plan *plan, Place source) {
    Random *random = &trial->random;
    if (plan->edits.count > 0) {
        Edit old = plan->edits.items[random_below(random, (uint32_t)plan->edits.count)];
        if (old.kind == EDIT_MISSION && is_free(player->board, place_point(old.place)) &&
            random_below(random, 2) == 0) {
            add_edit(trial, player, (Edit){old.place, EDIT_MISSION, NOWHERE});
            return;
        }
    }
    Point cell = place_point(source);
    cell.x += (int32_t)random_below(random, 2 * MISSION_RANGE + 1) - MISSION_RANGE;
    cell.y += (int32_t)random_below(random, 2 * MISSION_RANGE + 1) - MISSION_RANGE;
    if (!is_free(player->board, cell)) return;
    add_edit(trial, player, (Edit){source, EDIT_MISSION, place_of(cell)});
}

bool trial_begin(Trial *trial, Record *record, Player *player, const Plan *plan, uint32_t stage) {
    player->work += WORK_PER_TRIAL;
    trial->count = 0;
    trial->first_step = UINT32_MAX;
    Place place = draw_place(trial, record, stage);
    EditKind kind = trial->kinds[random_below(&trial->random, trial->kind_count)];
    if (kind == EDIT_MISSION) change_mission(trial, player, plan, place);
    else change_patch(trial, player, place_point(place), kind);
    if (trial->count == 0) return false;
    record_rewind(record, player, trial->first_step, false);
    trial->level_step = player->tally.time;
    return true;
}

static bool changed_cells_are_wrapped(const Trial *trial, const Player *player) {
    for (uint32_t i = 0; i < trial->count; i++) {
        if (board_has(player->board, player->bare, trial->edits[i].place)) return false;
    }
    return true;
}

TrialVerdict trial_judge(Trial *trial, const Record *record, const Player *player) {
    const Tally *tally = &player->tally;
    if (tally->time >= record_steps(record) || tally->acts > MINE_MAX_ACTIONS) return TRIAL_FAILED;
    if (tally->bare == 0) return TRIAL_SHORTER;
    while (record->moments.items[trial->level_step].bare > tally->bare) trial->level_step++;
    /* With the changed cells wrapped, the same state has the same future: no time was gained. */
    bool rejoined = trial->level_step <= tally->time &&
                    record_matches(record, player, trial->level_step) &&
                    changed_cells_are_wrapped(trial, player);
    return rejoined ? TRIAL_FAILED : TRIAL_OPEN;
}

void trial_undo(const Trial *trial, Player *player) {
    for (uint32_t i = 0; i < trial->count; i++) {
        Edit edit = trial->edits[i];
        edit.value = trial->replaced[i];
        (void)sheet_set(&player->sheet, edit, player->heap);
    }
}
