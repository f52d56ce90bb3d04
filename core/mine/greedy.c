/* The basic solver with one worker: go to the nearest pose that wraps something or picks up a
 * manipulator. A pose is a cell and a facing. One unit of work expands one pose. */
#include "base/random.h"
#include "mine/board.h"
#include "mine/solver.h"

/* The first four are the moves, by direction. */
static const char action_letters[] = "DWASQE";
enum { TURN_LEFT = FACING_COUNT, TURN_RIGHT, ACTION_COUNT, FROM_START };

/* Among equally near poses: a pick-up, then the most cells, then the seed's choice. */
enum { NOISE_BITS = 16, PICK_UP_WORTH = MAX_ARMS + 2 };

typedef struct {
    const Board *board;
    uint8_t *tiles;
    bool *has_booster;
    uint32_t bare;
    uint64_t noise;

    uint32_t pose; /* cell * FACING_COUNT + facing */
    uint32_t arms;
    uint32_t spare_arms;
    Buffer actions;
    uint32_t steps;

    /* The breadth-first search in progress */
    uint8_t *reached_by; /* for each pose: 1 + the action, or 0 */
    LIST(uint32_t) queue;
    size_t head;
    size_t layer_end;
    uint32_t target;
    uint32_t target_worth;
} Greedy;

static uint32_t pose_after(const Board *board, uint32_t pose, uint32_t action) {
    if (action < FACING_COUNT) return pose + (uint32_t)board->step[action] * FACING_COUNT;
    uint32_t facing = (pose + (action == TURN_LEFT ? 1 : FACING_COUNT - 1)) % FACING_COUNT;
    return pose - pose % FACING_COUNT + facing;
}

static uint32_t pose_before(const Board *board, uint32_t pose, uint32_t action) {
    return pose_after(board, pose, action < FACING_COUNT ? action ^ 2 : action ^ 1);
}

static uint32_t worth_of(const Greedy *greedy, uint32_t pose) {
    const uint8_t *body = greedy->tiles + pose / FACING_COUNT;
    const Arm *arms = greedy->board->arms[pose % FACING_COUNT];
    uint32_t worth = *body == TILE_BARE;
    for (uint32_t i = 0; i < greedy->arms; i++) worth += arm_would_wrap(&arms[i], body);
    if (greedy->has_booster[pose / FACING_COUNT] && greedy->arms < MAX_ARMS) worth += PICK_UP_WORTH;
    if (worth == 0) return 0;
    return worth << NOISE_BITS | (uint32_t)(random_mix(greedy->noise + pose) >> (64 - NOISE_BITS));
}

static void wrap(Greedy *greedy) {
    uint8_t *body = greedy->tiles + greedy->pose / FACING_COUNT;
    const Arm *arms = greedy->board->arms[greedy->pose % FACING_COUNT];
    greedy->bare -= *body == TILE_BARE;
    *body = TILE_WRAPPED;
    for (uint32_t i = 0; i < greedy->arms; i++) {
        if (!arm_would_wrap(&arms[i], body)) continue;
        body[arms[i].target] = TILE_WRAPPED;
        greedy->bare--;
    }
}

static void arrive(Greedy *greedy) {
    wrap(greedy);
    greedy->spare_arms += greedy->has_booster[greedy->pose / FACING_COUNT];
    greedy->has_booster[greedy->pose / FACING_COUNT] = false;
    for (; greedy->spare_arms > 0 && greedy->arms < MAX_ARMS && greedy->bare > 0; greedy->steps++) {
        Point offset = board_arm_offset(greedy->arms++, greedy->pose % FACING_COUNT);
        buffer_format(&greedy->actions, "B(%d,%d)", offset.x, offset.y);
        greedy->spare_arms--;
        wrap(greedy);
    }
}

static void begin_search(Greedy *greedy) {
    for (size_t i = 0; i < greedy->queue.count; i++) greedy->reached_by[greedy->queue.items[i]] = 0;
    greedy->reached_by[greedy->pose] = FROM_START + 1;
    greedy->queue.items[0] = greedy->pose;
    greedy->queue.count = greedy->layer_end = 1;
    greedy->head = 0;
    greedy->target_worth = 0;
}

static void expand(Greedy *greedy) {
    uint32_t pose = greedy->queue.items[greedy->head++];
    for (uint32_t action = 0; action < ACTION_COUNT; action++) {
        uint32_t next = pose_after(greedy->board, pose, action);
        if (greedy->reached_by[next] || greedy->tiles[next / FACING_COUNT] == TILE_WALL) continue;
        greedy->reached_by[next] = (uint8_t)(action + 1);
        greedy->queue.items[greedy->queue.count++] = next;
        uint32_t worth = worth_of(greedy, next);
        if (worth <= greedy->target_worth) continue;
        greedy->target_worth = worth;
        greedy->target = next;
    }
}

/* The poses on the way are nearer than the target, so they wrap nothing. */
static void go_to_target(Greedy *greedy) {
    size_t from = greedy->actions.size;
    for (uint32_t pose = greedy->target; pose != greedy->pose; greedy->steps++) {
        uint32_t action = greedy->reached_by[pose] - 1U;
        buffer_char(&greedy->actions, action_letters[action]);
        pose = pose_before(greedy->board, pose, action);
    }
    char *letters = greedy->actions.data;
    for (size_t to = greedy->actions.size; from + 1 < to; from++) {
        char first = letters[from];
        letters[from] = letters[--to];
        letters[to] = first;
    }
    greedy->pose = greedy->target;
    arrive(greedy);
}

static void finish_or_search_on(MineSolver *solver, Greedy *greedy) {
    if (greedy->bare > 0) {
        begin_search(greedy);
        return;
    }
    /* Nothing is wrapped until a step is played. */
    for (; greedy->steps == 0; greedy->steps++) buffer_char(&greedy->actions, 'Z');
    mine_solver_offer(solver, buffer_bytes(&greedy->actions), greedy->steps);
    run_end(solver->run, "finished");
}

static void start(MineSolver *solver) {
    Greedy *greedy = solver->memory;
    spl_run *run = solver->run;
    const Task *task = &solver->task;
    const Board *board = board_create(&run->kept, task);
    if (!board) return;
    Random random = random_seeded((uint64_t)run_integer(run, "seed"), run->memory.config.island);
    *greedy = (Greedy){
        .board = board,
        .bare = task->free_count,
        .noise = random_next(&random),
        .pose = (uint32_t)board_cell(board, task->start.point) * FACING_COUNT,
        .arms = FIRST_ARMS,
        .spare_arms = solver->purchases.counts[ITEM_ARM],
        .actions = {.heap = &run->heap},
    };
    greedy->tiles = board_tiles(board, &run->heap, task);
    greedy->has_booster = HEAP_NEW(&run->heap, bool, board->size);
    greedy->reached_by = HEAP_NEW(&run->heap, uint8_t, board->size * FACING_COUNT);
    if (run_failed(run) || !LIST_RESERVE(&run->heap, &greedy->queue, 1)) return;
    for (size_t i = 0; i < task->items.count; i++) {
        const Item *item = &task->items.items[i];
        greedy->has_booster[board_cell(board, item->spot.point)] = item->kind == ITEM_ARM;
    }
    arrive(greedy);
    finish_or_search_on(solver, greedy);
}

static void advance(MineSolver *solver) {
    Greedy *greedy = solver->memory;
    spl_run *run = solver->run;
    while (run_has_work(run) &&
           LIST_RESERVE(&run->heap, &greedy->queue, greedy->queue.count + ACTION_COUNT)) {
        run->course.work++;
        expand(greedy);
        if (greedy->head < greedy->layer_end) continue;
        greedy->layer_end = greedy->queue.count;
        if (greedy->target_worth == 0) continue;
        go_to_target(greedy);
        run_trace(run, MINE_SOLVE_EVENT_TARGET, 0, (int32_t)greedy->steps, (int32_t)greedy->bare);
        finish_or_search_on(solver, greedy);
    }
}

static double fraction(const MineSolver *solver) {
    return 1 - (double)((const Greedy *)solver->memory)->bare / solver->task.free_count;
}

const MineAlgorithm mine_greedy = {
    .choice = {"greedy", "Greedy",
               "One worker goes to the nearest place where it can wrap or pick up a manipulator."},
    .memory_size = sizeof(Greedy),
    .start = start,
    .advance = advance,
    .fraction = fraction,
};
