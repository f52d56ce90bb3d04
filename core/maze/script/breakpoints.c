/* No trace is kept, so a search for a breakpoint plays the game again from its start. */
#include "maze/script/breakpoints.h"

#include <stdlib.h>

#define NOWHERE UINT64_MAX

enum { MOST_BREAKPOINTS = 1000, FIRST_WINDOW = 1 << 14, WINDOW_GROWTH = 32 };

typedef struct {
    const Game *game;
    Memory *memory;
    bool *marked; /* for each instruction */
} Hunt;

static void mark_line(const Hunt *hunt, const char *file, size_t size, unsigned long line) {
    const FarmerProgram *program = hunt->game->vm.program;
    for (uint32_t pc = 0; pc < program->code.count; pc++) {
        if (!program->code.items[pc].steps || farmer_line_at(program, pc) != line) continue;
        const char *name = farmer_file_name(farmer_file_at(program, pc));
        hunt->marked[pc] |= strlen(name) == size && memcmp(name, file, size) == 0;
    }
}

static void mark_lines(const Hunt *hunt, const char *list) {
    for (int count = 0; *list && count < MOST_BREAKPOINTS; count++) {
        size_t size = strcspn(list, "/");
        size_t colon = size;
        while (colon > 0 && list[colon] != ':') colon--;
        mark_line(hunt, list, colon, strtoul(list + colon + 1, NULL, 10));
        list += size + (list[size] == '/');
    }
}

/* The first or the last hit from step `from` to just before `to`. */
static uint64_t search(const Hunt *hunt, uint64_t from, uint64_t to, bool first) {
    Heap heap = {.memory = hunt->memory};
    Game game;
    uint64_t hit = NOWHERE;
    if (game_start(&game, hunt->game->vm.program, &heap, hunt->game->rules)) {
        FarmerVm *vm = &game.vm;
        vm->silent = true;
        farmer_run(vm, from);
        for (; vm->status == FARMER_RUNNING && vm->steps < to; farmer_run(vm, vm->steps + 1)) {
            if (!hunt->marked[vm->pc]) continue;
            hit = vm->steps;
            if (first) break;
        }
    }
    heap_clear(&heap);
    return hit;
}

static uint64_t search_back(const Hunt *hunt, uint64_t to) {
    uint64_t hit = NOWHERE;
    for (uint64_t window = FIRST_WINDOW; hit == NOWHERE && to > 0; window *= WINDOW_GROWTH) {
        uint64_t from = to > window ? to - window : 0;
        hit = search(hunt, from, to, false);
        to = from;
    }
    return hit;
}

void script_find_breakpoint(spl_run *run, const Game *game, const char *question, Json *json) {
    Hunt hunt = {game, &run->memory, HEAP_NEW(&run->kept, bool, game->vm.program->code.count)};
    if (!hunt.marked) return;
    char *list = NULL;
    uint64_t step = strtoull(question + strcspn(question, " "), &list, 10);
    uint64_t end = game->vm.steps + 1;
    mark_lines(&hunt, list + (*list == ' '));
    if (step > end) step = end;
    uint64_t hit = *question == 'p' ? search_back(&hunt, step) : search(&hunt, step + 1, end, true);
    heap_free(&run->kept, hunt.marked);
    json_begin_object(json, NULL);
    json_put_count_if(json, "step", hit != NOWHERE, hit);
    json_end_object(json);
}
