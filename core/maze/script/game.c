#include "maze/script/game.h"

enum { STREAM_DICE = 100 };

const char *const game_outcome_names[] = {"found", "ended", "out-of-ticks", "error", "unfinished"};

static void begin_journey(Game *game) {
    uint32_t cells = maze_size(&game->field.maze);
    memset(game->visits, 0, cells);
    game->visits[game->field.at] = 1;
    game->journey_from = game->field.at;
    game->journey.count = 0;
    game->vm.effort += cells;
}

static void follow_field(Game *game) {
    game->x = game->left + (uint32_t)maze_x(&game->field.maze, game->field.at);
    game->y = game->bottom + (uint32_t)maze_y(&game->field.maze, game->field.at);
}

/* A maze is centred on the drone, as far as the farm allows. */
static uint32_t edge_of_maze(uint32_t drone, uint32_t side, uint32_t farm) {
    uint32_t edge = drone < side / 2 ? 0 : drone - side / 2;
    return edge + side > farm ? farm - side : edge;
}

static bool grow(Game *game, uint32_t side) {
    bool grown = false;
    if (game->rules.given) {
        grown = field_take(&game->field, game->rules.given);
    } else {
        game->left = edge_of_maze(game->x, side, game->width);
        game->bottom = edge_of_maze(game->y, side, game->height);
        grown = field_grow(&game->field, side, side,
                           (game->y - game->bottom) * side + game->x - game->left);
    }
    if (!grown) {
        game->field.standing = false;
        game->field.mazes = 0;
        game->vm.status = FARMER_FAILED;
        return false;
    }
    const Maze *maze = &game->field.maze;
    for (uint32_t y = game->bottom; y < game->bottom + maze->height; y++) {
        for (uint32_t x = game->left; x < game->left + maze->width; x++) {
            game->tiles[y * game->width + x] &= TILE_SOIL;
        }
    }
    follow_field(game);
    begin_journey(game);
    return true;
}

bool game_start(Game *game, const FarmerProgram *program, Heap *heap, GameRules rules) {
    *game = (Game){.rules = rules,
                   .dice = random_seeded(rules.field.seed, STREAM_DICE),
                   .width = rules.given ? rules.given->width : rules.size,
                   .height = rules.given ? rules.given->height : rules.size,
                   .substance = GAME_SUPPLY};
    game->tiles = HEAP_NEW(heap, uint8_t, (size_t)game->width * game->height);
    game->visits = HEAP_NEW(heap, uint8_t, (size_t)game->width * game->height);
    field_open(&game->field, heap, rules.field);
    if (!game->tiles || !game->visits || !farmer_start(&game->vm, program, heap, rules.tick_limit))
        return false;
    game->vm.world = game;
    return !rules.inside || grow(game, rules.size);
}

int game_entity(const Game *game) {
    if (game_in_maze(game)) return field_on_treasure(&game->field) ? ENTITY_TREASURE : ENTITY_HEDGE;
    if (*game_tile(game) & TILE_BUSH) return ENTITY_BUSH;
    return *game_tile(game) & TILE_SOIL ? -1 : ENTITY_GRASS;
}

uint32_t game_measure(Game *game) {
    Field *field = &game->field;
    if (!game->rules.old_measure || !field_on_treasure(field)) return field_measure(field);
    Field future = *field;
    uint32_t cells = maze_size(&field->maze);
    future.maze.cells = (uint8_t *)heap_copy(field->heap, field->maze.cells, cells);
    if (future.maze.cells) field_relocate(&future);
    else game->vm.status = FARMER_FAILED;
    heap_free(field->heap, future.maze.cells);
    game->vm.effort += cells;
    return future.treasure;
}

bool game_can_move(Game *game, Side side) {
    return !game_in_maze(game) || field_can_move(&game->field, side);
}

bool game_move(Game *game, Side side) {
    Field *field = &game->field;
    game->heading = side;
    game->deed = DEED_BUMP;
    if (game_in_maze(game)) {
        if (!field_move(field, side)) return false;
        if (!LIST_PUSH(field->heap, &game->journey, (uint8_t)side)) game->vm.status = FARMER_FAILED;
        if (game->visits[field->at] < UINT8_MAX) game->visits[field->at]++;
        follow_field(game);
    } else if (side == NORTH || side == SOUTH) {
        game->y = (game->y + (side == NORTH ? 1 : game->height - 1)) % game->height;
    } else {
        game->x = (game->x + (side == EAST ? 1 : game->width - 1)) % game->width;
    }
    game->deed = DEED_MOVE;
    game->moves++;
    return true;
}

bool game_plant_bush(Game *game) {
    if (game_entity(game) > ENTITY_GRASS) return false;
    *game_tile(game) |= TILE_BUSH;
    game->deed = DEED_PLANT;
    return true;
}

/* The checker: it walks the moves again, by the walls alone. */
static void check_journey(Game *game) {
    const Maze *maze = &game->field.maze;
    uint32_t cell = game->journey_from;
    for (size_t i = 0; i < game->journey.count && !game->refused; i++) {
        game->refused = !maze_is_open(maze, cell, (Side)game->journey.items[i]);
        if (!game->refused) cell = maze_neighbour(maze, cell, (Side)game->journey.items[i]);
    }
    game->refused = game->refused || !maze_is_goal(maze, cell);
}

static void count_treasure(Game *game, Deed deed) {
    game->deed = deed;
    if (game->field.collected == game->rules.treasures ||
        (game->rules.inside && deed == DEED_HARVEST)) {
        game->vm.status = FARMER_HALTED;
    }
}

static bool relocate(Game *game) {
    if (!field_on_treasure(&game->field) || game->field.relocations == FIELD_MAX_RELOCATIONS)
        return false;
    check_journey(game);
    field_relocate(&game->field);
    begin_journey(game);
    count_treasure(game, DEED_RELOCATE);
    return true;
}

bool game_use_substance(Game *game, double amount) {
    double side = amount / game_yield(game);
    bool in_maze = game_in_maze(game);
    if (amount > game->substance || side < 1) return false;
    if (in_maze && ((!game->rules.given && side < game->field.maze.width) || !relocate(game)))
        return false;
    if (!in_maze && game_entity(game) < 0) return false;
    if (!in_maze && game_entity(game) == ENTITY_BUSH) {
        if (!grow(game, side < game->width ? (uint32_t)side : game->width)) return false;
        game->deed = DEED_GROW;
    }
    game->substance -= amount;
    return true;
}

bool game_harvest(Game *game) {
    int entity = game_entity(game);
    if (entity == ENTITY_TREASURE) check_journey(game);
    if (!game_in_maze(game)) {
        *game_tile(game) &= TILE_SOIL;
    } else if (field_harvest(&game->field)) {
        count_treasure(game, DEED_HARVEST);
    } else {
        game->deed = DEED_DESTROY;
        game->hedges_harvested++;
    }
    return entity >= 0;
}

void game_clear(Game *game, uint32_t size) {
    if (size > 0 && !game->rules.given) game->width = game->height = size;
    memset(game->tiles, 0, (size_t)game->width * game->height);
    game->vm.effort += (uint64_t)game->width * game->height;
    game->field.standing = false;
    game->x = game->y = 0;
    game->deed = DEED_CLEAR;
}

GameOutcome game_ending(const Game *game) {
    switch (game->vm.status) {
    case FARMER_HALTED: return GAME_FOUND;
    case FARMER_ENDED: return GAME_ENDED;
    case FARMER_OUT_OF_TICKS:
    case FARMER_IDLING: return GAME_OUT_OF_TICKS;
    case FARMER_FAILED: return error_failed(&game->vm.fault) ? GAME_ERROR : GAME_UNFINISHED;
    default: return GAME_UNFINISHED;
    }
}

static void explain_stop(const FarmerVm *vm, Buffer *out) {
    const char *file = farmer_file_name(farmer_file_at(vm->program, vm->pc));
    unsigned line = farmer_line_at(vm->program, vm->pc);
    if (error_failed(&vm->fault)) {
        buffer_format(out, "The script fails on line %u of %.60s: ", (unsigned)vm->fault.line,
                      file);
        buffer_text(out, vm->fault.message);
    } else if (vm->status == FARMER_ENDED) {
        buffer_text(out, "The script ends");
    } else if (vm->status == FARMER_OUT_OF_TICKS) {
        buffer_text(out, "The budget of ");
        buffer_count(out, vm->tick_limit, "tick");
        buffer_format(out, " runs out on line %u of %.60s", line, file);
    } else {
        buffer_format(out, "The script is stopped on line %u of %.60s", line, file);
        if (vm->status == FARMER_IDLING)
            buffer_text(out, ", since it goes on and on while using next to no ticks");
    }
    if (out->size > 0 && out->data[out->size - 1] != '?') buffer_char(out, '.');
}

void game_explain(const Game *game, Buffer *out) {
    const Field *field = &game->field;
    if (game->vm.status == FARMER_HALTED) {
        buffer_format(out, "The drone collects %s treasure at (%u,%u), which ends the run.",
                      field->collected > 1 ? "the last" : "the", (unsigned)game->x,
                      (unsigned)game->y);
        return;
    }
    explain_stop(&game->vm, out);
    if (field->collected > 0 || game->vm.status == FARMER_FAILED) return;
    if (field->mazes == 0) buffer_text(out, " It grew no maze.");
    else if (game->hedges_harvested > 0)
        buffer_text(out, " It harvested a hedge, which destroys the maze.");
    else if (field_on_treasure(field))
        buffer_text(out, " The drone is on the treasure, but has not called harvest().");
    else buffer_text(out, " It has not collected the treasure.");
}
