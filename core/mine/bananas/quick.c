#include "mine/bananas/quick.h"

void quick_play_begin(QuickPlay *play, MineSolver *solver, const Board *board) {
    nested_heap_open(&play->memory, solver->run);
    Heap *heap = &play->memory.heap;
    Player *player = &play->player;
    uint32_t ingredients = solver->ingredients & ~(uint32_t)WITH_IMPROVER;
    if (player_create(player, heap, board, &solver->task, solver->purchases, ingredients) &&
        record_create(&play->record, player, &solver->task) &&
        sheet_load(&player->sheet, &(Plan){.seed = 0}, heap)) {
        record_rewind(&play->record, player, 1, true);
    }
}

bool quick_play_more(QuickPlay *play, MineSolver *solver) {
    Player *player = &play->player;
    uint64_t before = player->work;
    bool step_ended = player_play(player);
    solver->run->course.work += player->work - before;
    if (!step_ended || run_failed(solver->run)) return false;
    record_step(&play->record, player);
    bool too_long = player->tally.acts > MINE_MAX_ACTIONS;
    if (player->tally.bare > 0 && !too_long) return false;
    if (!too_long) {
        Buffer solution = {.heap = player->heap};
        record_write_solution(player, &solution);
        mine_solver_offer(solver, buffer_bytes(&solution), player->tally.time);
    }
    heap_clear(player->heap);
    return true;
}
