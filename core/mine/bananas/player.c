/* A robot's turn: follow its route, use a booster, set out on a mission, or search one step on. */
#include "mine/bananas/player.h"

#include <string.h>

enum { WHEELS_STEPS = 50 };
enum { WORK_PER_TURN = 4, WORK_AT_A_TIME = 1 << 12 };

static uint32_t now(const Player *player) { return player->tally.time + 1; }

static bool is_booster(Ground ground) { return ground > GROUND_FLOOR && ground < GROUND_SPAWN; }

static void wrap(Player *player, Robot *robot) {
    const Board *board = player->board;
    Tally *tally = &player->tally;
    Place cells[MAX_REACH];
    uint32_t count =
        board_reach(board, player->bare, robot->place, robot->facing, robot->arms, cells);
    tally->bare -= count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = board_index(board, cells[i]);
        uint32_t spread = cells[i] * 0x9E3779B1U;
        tally->wrapped_hash += spread ^ spread >> 15;
        board_flip(board, player->bare, cells[i]);
        player->journal[tally->changes++] = cells[i];
        player_notice(player, index);
        const Place *destinations = player->sheet.destinations;
        if (destinations && destinations[index] != NOWHERE) robot->mission = destinations[index];
    }
    if (robot->mission == robot->place) robot->mission = NOWHERE;
}

static void enter(Player *player, Robot *robot, Place place) {
    robot->place = place;
    wrap(player, robot);
    Ground ground = player_ground(player, place);
    if (!is_booster(ground)) return;
    player->ground[board_index(player->board, place)] ^= GROUND_TAKEN;
    player->journal[player->tally.changes++] = place + CHANGE_TAKEN;
    player->tally.lying[ground]--;
    robot->carried[ground]++;
}

static void move(Player *player, Robot *robot, uint32_t direction) {
    enter(player, robot, robot->place + place_step(direction));
    if (now(player) > robot->wheels_until) return;
    Place last = fast_move_end(player->board, robot->place, direction);
    if (last != robot->place) enter(player, robot, last);
}

/* Fixes the robot's next acts. Returns where to write them, or NULL if there is no need or room. */
static uint8_t *settle(Player *player, Member *member, uint32_t count) {
    member->robot.settled += count;
    player->tally.acts += count;
    Acts *tape = &member->tape;
    if (!player->recording || !LIST_RESERVE(player->heap, tape, tape->count + count)) return NULL;
    tape->count += count;
    return tape->items + tape->count - count;
}

static void settle_one(Player *player, Member *member, Act act) {
    uint8_t *slot = settle(player, member, 1);
    if (slot) *slot = (uint8_t)act;
}

static bool can_clone(const Player *player) {
    return player->tally.stock[GROUND_CLONE] > 0 && player->tally.robots < player->max_robots;
}

static bool use_booster(Player *player, Member *member) {
    Robot *robot = &member->robot;
    Tally *tally = &player->tally;
    if (can_clone(player) && player_ground(player, robot->place) == GROUND_SPAWN) {
        tally->stock[GROUND_CLONE]--;
        player->crew[tally->robots++].robot = (Robot){
            .place = robot->place, .born = now(player), .settled = now(player), .arms = FIRST_ARMS};
        settle_one(player, member, ACT_CLONE);
    } else if (tally->stock[GROUND_ARM] > 0 && robot->arms < MAX_ARMS) {
        tally->stock[GROUND_ARM]--;
        robot->arms++;
        wrap(player, robot);
        settle_one(player, member, ACT_ATTACH);
    } else if (tally->stock[GROUND_WHEELS] > 0 && robot->wheels_until < now(player)) {
        /* Never on top of running wheels: that would only lengthen the wait for a skipped cell. */
        tally->stock[GROUND_WHEELS]--;
        robot->wheels_until = now(player) + WHEELS_STEPS;
        settle_one(player, member, ACT_WHEELS);
    }
    return robot->settled == now(player);
}

static uint32_t useful_grounds(const Player *player, const Robot *robot) {
    const Tally *tally = &player->tally;
    bool needs_clones = tally->robots + tally->stock[GROUND_CLONE] < player->max_robots;
    return (uint32_t)(tally->lying[GROUND_ARM] > 0 && robot->arms < MAX_ARMS) << GROUND_ARM |
           (uint32_t)(tally->lying[GROUND_CLONE] > 0 && needs_clones) << GROUND_CLONE |
           (uint32_t)can_clone(player) << GROUND_SPAWN | 1U << GROUND_WHEELS;
}

/* The plan's mission; else, for the first robot, the fixed ones: clones, then manipulators. */
static Aim mission_of(const Player *player, const Member *member) {
    Aim aim = {.place = member->robot.mission};
    bool has_errands = member == player->crew && player->sheet.ingredients & WITH_MISSIONS;
    if (aim.place != NOWHERE || !has_errands) return aim;
    uint32_t useful = useful_grounds(player, &member->robot);
    aim.grounds = useful & (1U << GROUND_CLONE | 1U << GROUND_SPAWN);
    if (aim.grounds == 0) aim.grounds = useful & 1U << GROUND_ARM;
    return aim;
}

static void note_spawn_point(Player *player, Member *member) {
    if (member->spawn != NOWHERE || player->tally.robots == player->max_robots) return;
    Layer layer = scout_layer(&member->scout, 0);
    for (const Place *at = layer.first; at < layer.end && member->spawn == NOWHERE; at++) {
        if (player_ground(player, *at) == GROUND_SPAWN) member->spawn = *at;
    }
}

static bool begin_search(Player *player, Member *member) {
    const Robot *robot = &member->robot;
    uint32_t fast = robot->wheels_until > robot->settled ? robot->wheels_until - robot->settled : 0;
    if (!scout_begin(&member->scout, player->heap, robot->place, fast)) return false;
    if (scout_swept(&member->scout)) player->work += player->board->size / CELLS_PER_WORK;
    member->scouting = true;
    member->spawn = NOWHERE;
    note_spawn_point(player, member);
    return true;
}

static bool grow_search(Player *player, Member *member) {
    if (!scout_grow(&member->scout, player->heap)) return false;
    Layer layer = scout_layer(&member->scout, 0);
    player->work += (uint64_t)(layer.end - layer.first);
    note_spawn_point(player, member);
    return true;
}

static void go_to_target(Player *player, Member *member, Way way) {
    Robot *robot = &member->robot;
    uint8_t *acts = settle(player, member, member->scout.depth);
    if (acts) scout_trace(&member->scout, way, acts);
    member->scouting = false;
    robot->facing = (uint8_t)((robot->facing + way.turns) % FACING_COUNT);
    robot->place = way.via;
    if (way.fast_move == NO_MOVE) enter(player, robot, way.via);
    else move(player, robot, way.fast_move);
}

/* A route ends at any booster on it, so that the booster is used at once. */
static uint32_t steps_to_first_booster(const Player *player, const Member *member) {
    Place place = member->robot.place;
    uint32_t steps = 0;
    for (bool found = false; !found && steps < member->scout.depth; steps++) {
        uint32_t act = member->route.items[steps];
        if (act == ACT_WAIT) continue;
        place += place_step(act);
        found = is_booster(player_ground(player, place));
        if (steps < member->scout.fast_steps) place = fast_move_end(player->board, place, act);
        found |= is_booster(player_ground(player, place));
    }
    return steps;
}

/* A mission wraps cells on its way, so its route is found at once and then followed in time. */
static void seek_route(Player *player, Member *member) {
    Way way;
    if (!grow_search(player, member)) return;
    if (!target_destination(player, member, mission_of(player, member), &way)) return;
    if (!LIST_RESERVE(player->heap, &member->route, member->scout.depth)) return;
    scout_trace(&member->scout, way, member->route.items);
    uint32_t steps = steps_to_first_booster(player, member);
    member->route.count = steps;
    uint8_t *acts = settle(player, member, steps);
    if (acts) memcpy(acts, member->route.items, steps);
    member->scouting = player->routing = false;
}

static void follow_route(Player *player, Member *member) {
    uint32_t steps_after = member->robot.settled - now(player);
    uint32_t act = member->route.items[member->route.count - 1 - steps_after];
    if (act != ACT_WAIT) move(player, &member->robot, act);
}

/* For a robot whose place is known. Returns whether that was its whole turn. */
static bool act_at_once(Player *player, Member *member) {
    Robot *robot = &member->robot;
    if (robot->born + 1 == now(player)) enter(player, robot, robot->place);
    for (Ground ground = GROUND_ARM; ground < GROUND_SPAWN; ground++) {
        player->tally.stock[ground] += robot->carried[ground];
        robot->carried[ground] = 0;
    }
    if (player->tally.bare == 0) {
        settle_one(player, member, ACT_WAIT); /* the rules wrap only in a step that is played */
        return true;
    }
    if (robot->settled >= now(player)) {
        follow_route(player, member);
        return true;
    }
    if (use_booster(player, member)) return true;
    Aim mission = mission_of(player, member);
    player->routing = mission.place != NOWHERE || mission.grounds != 0;
    return false;
}

/* Returns whether the turn is over; a long one takes several calls. */
static bool take_turn(Player *player, Member *member) {
    const Robot *robot = &member->robot;
    if (robot->born == now(player)) return true;
    if (!member->scouting) {
        if (robot->settled + 1 >= now(player) && act_at_once(player, member)) return true;
        if (!begin_search(player, member)) return false;
    }
    if (player->routing) {
        seek_route(player, member);
        return false;
    }
    /* After a rewind the search has to catch up, through steps known to hold no target. */
    if (!grow_search(player, member) || robot->settled + member->scout.depth < now(player)) {
        return false;
    }
    Way way;
    Aim aim = {.grounds = useful_grounds(player, robot)};
    if (target_best(player, member, aim, &way)) go_to_target(player, member, way);
    return true;
}

bool player_play(Player *player) {
    const spl_error *error = player->heap->memory->error;
    for (uint64_t limit = player->work + WORK_AT_A_TIME;
         player->work < limit && !error_failed(error);) {
        player->work += WORK_PER_TURN;
        if (!take_turn(player, &player->crew[player->turn])) continue;
        if (++player->turn < player->tally.robots && player->tally.bare > 0) continue;
        player->turn = 0;
        player->tally.time++;
        return !error_failed(error);
    }
    return false;
}
