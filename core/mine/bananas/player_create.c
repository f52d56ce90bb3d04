/* Sets a player up for a task. An ingredient is switched off by leaving its boosters out. */
#include "mine/bananas/player.h"

/* Each robot has marks for the whole board, so a large board gets fewer. */
enum { MOST_ROBOTS = 256, MOST_MARKS = 1 << 26 };

static Ground ground_of(ItemKind kind, uint32_t ingredients) {
    if (kind == ITEM_ARM && ingredients & WITH_MANIPULATORS) return GROUND_ARM;
    if (kind == ITEM_WHEELS && ingredients & WITH_WHEELS) return GROUND_WHEELS;
    if (kind == ITEM_CLONE && ingredients & WITH_CLONES) return GROUND_CLONE;
    if (kind == ITEM_SPAWN && ingredients & WITH_CLONES) return GROUND_SPAWN;
    return GROUND_FLOOR;
}

static uint32_t count_items(const Task *task, ItemKind kind) {
    uint32_t count = 0;
    for (size_t i = 0; i < task->items.count; i++) count += task->items.items[i].kind == kind;
    return count;
}

static uint32_t smaller(uint32_t a, uint32_t b) { return a < b ? a : b; }

static void lay_boosters(Player *player, const Task *task, Stock purchases, uint32_t ingredients) {
    for (size_t i = 0; i < task->items.count; i++) {
        const Item *item = &task->items.items[i];
        Ground ground = ground_of(item->kind, ingredients);
        player->ground[board_index(player->board, place_of(item->spot.point))] = (uint8_t)ground;
        if (ground != GROUND_FLOOR && ground != GROUND_SPAWN) player->tally.lying[ground]++;
    }
    for (ItemKind kind = ITEM_ARM; kind < BOOSTER_COUNT; kind++) {
        Ground ground = ground_of(kind, ingredients);
        if (ground != GROUND_FLOOR) player->tally.stock[ground] = purchases.counts[kind];
    }
}

bool player_create(Player *player, Heap *heap, const Board *board, const Task *task,
                   Stock purchases, uint32_t ingredients) {
    uint32_t clones = count_items(task, ITEM_CLONE) + purchases.counts[ITEM_CLONE];
    if (!(ingredients & WITH_CLONES) || count_items(task, ITEM_SPAWN) == 0) clones = 0;
    if (clones == 0) ingredients &= ~(uint32_t)WITH_CLONES;
    *player = (Player){
        .heap = heap,
        .board = board,
        .sheet = {.board = board, .ingredients = ingredients},
        .max_robots = smaller(1 + clones, smaller(MOST_ROBOTS, MOST_MARKS / board->size)),
        .tally = {.bare = task->free_count, .robots = 1},
    };
    player->bare = board_free_cells(board, heap);
    player->ground = HEAP_NEW(heap, uint8_t, board->size);
    player->noticed = HEAP_NEW(heap, uint32_t, board->size);
    player->crew = HEAP_NEW(heap, Member, player->max_robots);
    if (!player->bare || !player->ground || !player->noticed || !player->crew) return false;
    for (uint32_t i = 0; i < player->max_robots; i++) player->crew[i].scout.board = board;
    player->crew[0].robot = (Robot){.place = place_of(task->start.point), .arms = FIRST_ARMS};
    lay_boosters(player, task, purchases, ingredients);
    return true;
}
