#include "mine/bananas/record.h"

#include <string.h>

/* Snapshots are further apart in a larger job, which bounds their memory. */
enum { LEAST_INTERVAL = 4, CELLS_PER_INTERVAL_STEP = 1 << 14, ROBOTS_PER_INTERVAL_STEP = 4 };
enum { CHANGES_PER_WORK = 3 };

static uint32_t mix(uint32_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x85EBCA6BU;
    return hash ^ hash >> 13;
}

/* Times count from now, so that the same state is recognised at another step. */
static uint32_t fingerprint(const Player *player) {
    const Tally *tally = &player->tally;
    uint32_t hash = tally->wrapped_hash;
    for (Ground ground = GROUND_ARM; ground < GROUND_SPAWN; ground++) {
        hash = mix(hash, tally->stock[ground] << 16 ^ tally->lying[ground]);
    }
    for (uint32_t i = 0; i < tally->robots; i++) {
        const Robot *robot = &player->crew[i].robot;
        bool fast = robot->wheels_until > robot->settled;
        hash = mix(mix(hash, robot->place), robot->mission);
        hash = mix(hash, robot->settled - tally->time);
        hash = mix(hash, (fast ? robot->wheels_until - robot->settled : 0) << 16 |
                             (uint32_t)robot->arms << 8 | robot->facing);
    }
    return hash;
}

bool record_matches(const Record *record, const Player *player, uint32_t step) {
    Moment moment = record->moments.items[step];
    return moment.bare == player->tally.bare && moment.fingerprint == fingerprint(player);
}

void record_step(Record *record, const Player *player) {
    const Tally *tally = &player->tally;
    Heap *heap = player->heap;
    record->changes = tally->changes;
    (void)LIST_PUSH(heap, &record->moments, (Moment){tally->bare, fingerprint(player)});
    if (tally->time % record->interval != 0) return;
    (void)LIST_PUSH(heap, &record->snapshots, (Snapshot){*tally, (uint32_t)record->robots.count});
    for (uint32_t i = 0; i < tally->robots; i++) {
        (void)LIST_PUSH(heap, &record->robots, player->crew[i].robot);
    }
}

bool record_create(Record *record, Player *player, const Task *task) {
    size_t most_changes = task->free_count + task->items.count;
    *record = (Record){.interval = LEAST_INTERVAL + task->free_count / CELLS_PER_INTERVAL_STEP +
                                   player->max_robots / ROBOTS_PER_INTERVAL_STEP};
    player->journal = record->journal = HEAP_NEW(player->heap, uint32_t, most_changes);
    if (player->sheet.ingredients & WITH_IMPROVER) {
        record->trial_journal = HEAP_NEW(player->heap, uint32_t, most_changes);
    }
    player->recording = true;
    record_step(record, player);
    return !error_failed(player->heap->memory->error);
}

/* Making a change and taking it back are the same flip, and the order does not matter. */
static void flip_changes(Player *player, const uint32_t *journal, uint32_t from, uint32_t to) {
    const Board *board = player->board;
    for (uint32_t i = from; i < to; i++) {
        uint32_t change = journal[i];
        if (change < CHANGE_TAKEN) board_flip(board, player->bare, change);
        else player->ground[board_index(board, change - CHANGE_TAKEN)] ^= GROUND_TAKEN;
    }
    if (from < to) player->work += (to - from) / CHANGES_PER_WORK;
}

static void rewind_cells(Record *record, Player *player, uint32_t changes) {
    if (player->recording) record->shared_changes = player->tally.changes;
    flip_changes(player, player->journal, record->shared_changes, player->tally.changes);
    flip_changes(player, record->journal, record->shared_changes, changes);
    flip_changes(player, record->journal, changes, record->shared_changes);
    record->shared_changes = changes;
}

static void rewind_member(Player *player, Member *member, Robot robot) {
    member->robot = robot;
    uint32_t time = player->tally.time;
    if (robot.settled <= time) return;
    size_t steps = robot.settled - time;
    if (!LIST_RESERVE(player->heap, &member->route, steps)) return;
    memcpy(member->route.items, member->tape.items + (time - robot.born), steps);
    member->route.count = steps;
}

static void forget_after(Record *record, Player *player, size_t snapshot) {
    const Tally *tally = &player->tally;
    for (uint32_t i = tally->changes; i < record->changes; i++) {
        Place place = record->journal[i] & ~CHANGE_TAKEN;
        uint32_t *noticed = &player->noticed[board_index(player->board, place)];
        if (*noticed > tally->time) *noticed = 0;
    }
    for (uint32_t i = 0; i < player->max_robots; i++) {
        const Robot *robot = &player->crew[i].robot;
        player->crew[i].tape.count = i < tally->robots ? robot->settled - robot->born : 0;
    }
    player->work += (record->changes - tally->changes) / CHANGES_PER_WORK;
    record->changes = tally->changes;
    record->moments.count = tally->time + 1;
    record->snapshots.count = snapshot + 1;
    record->robots.count = record->snapshots.items[snapshot].robots_at + tally->robots;
}

void record_rewind(Record *record, Player *player, uint32_t step, bool recording) {
    size_t index = (step - 1) / record->interval;
    const Snapshot *snapshot = &record->snapshots.items[index];
    rewind_cells(record, player, snapshot->tally.changes);
    for (uint32_t i = 0; i < player->tally.robots; i++) player->crew[i].scouting = false;
    player->tally = snapshot->tally;
    for (uint32_t i = 0; i < player->tally.robots; i++) {
        rewind_member(player, &player->crew[i], record->robots.items[snapshot->robots_at + i]);
    }
    player->turn = 0;
    player->routing = false;
    player->recording = recording;
    player->journal = recording ? record->journal : record->trial_journal;
    if (recording) forget_after(record, player, index);
}

uint32_t record_first_affected(const Player *player, Edit edit) {
    uint32_t step = player->noticed[board_index(player->board, edit.place)];
    return step > 0 ? step : UINT32_MAX; /* a wall */
}

static void write_tape(const Acts *tape, Buffer *out) {
    static const char letters[] = "DWASQEZBFC";
    uint32_t facing = 0;
    uint32_t arms = FIRST_ARMS;
    for (size_t i = 0; i < tape->count; i++) {
        uint8_t act = tape->items[i];
        buffer_char(out, letters[act]);
        if (act == ACT_LEFT) facing = (facing + 1) % FACING_COUNT;
        if (act == ACT_RIGHT) facing = (facing + FACING_COUNT - 1) % FACING_COUNT;
        if (act != ACT_ATTACH) continue;
        Point offset = board_arm_offset(arms++, facing);
        buffer_format(out, "(%d,%d)", offset.x, offset.y);
    }
}

void record_write_solution(const Player *player, Buffer *out) {
    for (uint32_t i = 0; i < player->tally.robots; i++) {
        /* A route may run on past the last step. */
        Acts tape = player->crew[i].tape;
        size_t lifetime = player->tally.time - player->crew[i].robot.born;
        if (tape.count > lifetime) tape.count = lifetime;
        if (i > 0) buffer_char(out, '#');
        write_tape(&tape, out);
    }
}
