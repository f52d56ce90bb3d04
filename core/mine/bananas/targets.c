/* Ranks the places that have just entered a robot's set. */
#include "mine/bananas/player.h"

/* A worth is one number that compares as its parts do, from the highest: pick-ups, the sum of bias,
 * the count of cells, the sum of noise. Zero is no target. */
enum { COUNT_SHIFT = 16, BIAS_SHIFT = 24, PICK_UP_SHIFT = 40, BIAS_FLOOR = 2 * MAX_REACH };

enum { WORK_TO_WEIGH = 2, WORK_PER_FAST_CELL = 6 };

typedef struct {
    Player *player;
    const Robot *robot;
    Aim aim;
    uint64_t worth;
    Way way;
} Choice;

static inline bool is_aimed_at(const Player *player, Aim aim, Place place) {
    return (aim.grounds & ~(1U << GROUND_SPAWN)) >> player_ground(player, place) & 1;
}

static inline void weigh(Choice *choice, Way way, const Place *cells, uint32_t count,
                         uint32_t pick_ups) {
    Player *player = choice->player;
    player->work += WORK_TO_WEIGH;
    if (count + pick_ups == 0) return;
    uint64_t worth = (uint64_t)pick_ups << PICK_UP_SHIFT | count << COUNT_SHIFT |
                     (uint64_t)(BIAS_FLOOR - count * NO_BIAS) << BIAS_SHIFT;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = board_index(player->board, cells[i]);
        PlanCell cell = player->sheet.cells[index];
        worth += (uint64_t)cell.bias << BIAS_SHIFT | cell.noise;
        player_notice(player, index);
    }
    if (worth <= choice->worth) return;
    choice->worth = worth;
    choice->way = way;
}

static void weigh_pose(Choice *choice, Place place, uint32_t turns) {
    const Player *player = choice->player;
    const Robot *robot = choice->robot;
    Place cells[MAX_REACH];
    uint32_t count = board_reach(player->board, player->bare, place,
                                 (robot->facing + turns) % FACING_COUNT, robot->arms, cells);
    weigh(choice, (Way){place, NO_MOVE, turns}, cells, count,
          is_aimed_at(player, choice->aim, place));
}

/* Most of a long search is spent here, over cells with nothing bare in reach. */
static inline void weigh_layer(Choice *choice, Layer layer, uint32_t turns) {
    const Player *player = choice->player;
    const Board *board = player->board;
    uint32_t facing = (choice->robot->facing + turns) % FACING_COUNT;
    Line ahead = board->ahead[facing];
    uint64_t span = board->span[choice->robot->arms][facing];
    const uint8_t *bare = player->bare;
    for (const Place *at = layer.first; at < layer.end; at++) {
        uint64_t promise = line_read(ahead, bare, *at) & span;
        if (turns == 0) promise |= board_has(board, bare, *at) | player_ground(player, *at);
        if (promise != 0) weigh_pose(choice, *at, turns);
    }
}

static void weigh_fast_move(Choice *choice, Way way) {
    const Player *player = choice->player;
    const Board *board = player->board;
    uint32_t facing = (choice->robot->facing + way.turns) % FACING_COUNT;
    Place first = way.via + place_step(way.fast_move);
    if (board_has(board, board->walls, first)) return;
    Place last = fast_move_end(board, first, way.fast_move);
    Place cells[2 * MAX_REACH];
    uint32_t count = board_reach(board, player->bare, first, facing, choice->robot->arms, cells);
    uint32_t pick_ups = is_aimed_at(player, choice->aim, first);
    if (last != first) {
        pick_ups += is_aimed_at(player, choice->aim, last);
        uint32_t early = count;
        uint32_t end = early + board_reach(board, player->bare, last, facing, choice->robot->arms,
                                           cells + early);
        for (uint32_t i = early; i < end; i++) {
            bool is_new = true;
            for (uint32_t k = 0; k < early; k++) is_new &= cells[k] != cells[i];
            if (is_new) cells[count++] = cells[i];
        }
    }
    if (count + pick_ups > 0) weigh(choice, way, cells, count, pick_ups);
}

/* A move on wheels wraps from both its cells, so it is moves that are weighed, not places. */
static void weigh_fast_layer(Choice *choice, Layer layer, uint32_t turns) {
    choice->player->work += WORK_PER_FAST_CELL * (uint64_t)(layer.end - layer.first);
    for (const Place *at = layer.first; at < layer.end; at++) {
        for (uint32_t direction = 0; direction < FACING_COUNT; direction++) {
            weigh_fast_move(choice, (Way){*at, direction, turns});
        }
    }
}

/* Unlike other targets, a spawn point may become one long after it entered the set. */
static bool target_spawn(const Member *member, Aim aim, Way *way) {
    *way = (Way){member->spawn, NO_MOVE, 0};
    return aim.grounds >> GROUND_SPAWN & 1 && member->spawn != NOWHERE;
}

bool target_best(Player *player, const Member *member, Aim aim, Way *way) {
    static const uint32_t steps_to_turn[FACING_COUNT] = {0, 1, 2, 1};
    if (target_spawn(member, aim, way)) return true;
    const Scout *scout = &member->scout;
    Choice choice = {.player = player, .robot = &member->robot, .aim = aim};
    if (scout_is_fast(scout)) {
        for (uint32_t turns = 0; turns < FACING_COUNT; turns++) {
            weigh_fast_layer(&choice, scout_layer(scout, steps_to_turn[turns] + 1), turns);
            if (scout->depth == steps_to_turn[turns]) weigh_pose(&choice, scout->origin, turns);
        }
    } else {
        weigh_layer(&choice, scout_layer(scout, 0), 0);
        for (uint32_t turns = 1; turns < FACING_COUNT; turns++) {
            weigh_layer(&choice, scout_layer(scout, steps_to_turn[turns]), turns);
        }
    }
    *way = choice.way;
    return choice.worth > 0;
}

bool target_destination(Player *player, const Member *member, Aim aim, Way *way) {
    if (target_spawn(member, aim, way)) return true;
    const Scout *scout = &member->scout;
    Layer layer = scout_layer(scout, 0);
    for (const Place *at = layer.first; at < layer.end; at++) {
        *way = (Way){*at, NO_MOVE, 0};
        if (*at == aim.place || is_aimed_at(player, aim, *at)) return true;
    }
    if (!scout_is_fast(scout)) return false;
    /* Driving over it is as good as stopping there. */
    layer = scout_layer(scout, 1);
    for (const Place *at = layer.first; at < layer.end; at++) {
        for (uint32_t direction = 0; direction < FACING_COUNT; direction++) {
            Place first = *at + place_step(direction);
            *way = (Way){*at, direction, 0};
            if (first == aim.place || is_aimed_at(player, aim, first)) return true;
        }
    }
    return false;
}
