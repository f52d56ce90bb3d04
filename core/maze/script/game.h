/* A script at work on a farm, as much of The Farmer Was Replaced as a maze needs: one drone, ground
 * to plant a bush on, and a field. */
#ifndef SPELUNK_MAZE_SCRIPT_GAME_H
#define SPELUNK_MAZE_SCRIPT_GAME_H

#include "base/run.h"
#include "farmer/vm.h"
#include "maze/field.h"

typedef struct {
    FieldRules field;
    uint32_t size;      /* of the farm */
    uint32_t level;     /* of the maze upgrade */
    const Maze *given;  /* takes the place of the farm, and of any maze that the script grows */
    bool inside;        /* the drone starts in a maze, and the run ends with its harvest */
    uint32_t treasures; /* the run ends with this many; 0 for no limit */
    uint64_t tick_limit;
    bool old_measure; /* on the treasure, measure() gives the next one */
} GameRules;

enum { GAME_SUPPLY = 1000000000 }; /* of each item but gold, at the start */

/* A tile's byte. */
enum { TILE_SOIL = 1, TILE_BUSH = 2 };

typedef enum {
    DEED_NONE,
    DEED_MOVE,
    DEED_BUMP,
    DEED_PLANT,
    DEED_GROW,
    DEED_RELOCATE,
    DEED_HARVEST,
    DEED_DESTROY, /* the maze, by harvesting a hedge */
    DEED_CLEAR,
} Deed;

typedef struct {
    FarmerVm vm;
    GameRules rules;
    Random dice; /* for random() */

    uint32_t width; /* of the farm */
    uint32_t height;
    uint8_t *tiles;
    uint32_t x; /* the drone */
    uint32_t y;
    Side heading;
    uint64_t moves;
    uint64_t drone_ticks; /* those of the game's built-ins */
    double substance;

    Field field;
    uint32_t left; /* where the maze stands on the farm */
    uint32_t bottom;
    uint8_t *visits;       /* to each of its cells since the last treasure, up to 255 */
    uint32_t journey_from; /* the cell where the drone was then, and its moves since */
    LIST(uint8_t) journey;
    bool refused; /* the checker did not find the treasure at the end of a journey */

    Deed deed; /* the last; a watcher may clear it */
    uint32_t hedges_harvested;
} Game;

typedef enum { GAME_FOUND, GAME_ENDED, GAME_OUT_OF_TICKS, GAME_ERROR, GAME_UNFINISHED } GameOutcome;

enum {
    GROUP_DIRECTIONS,
    GROUP_ENTITIES,
    GROUP_GROUNDS,
    GROUP_ITEMS,
    GROUP_UNLOCKS,
    GROUP_HATS,
    GROUP_LEADERBOARDS,
    GROUP_COUNT
};

/* The members that mean something here, which come first in their groups. */
enum { ENTITY_GRASS, ENTITY_BUSH, ENTITY_HEDGE, ENTITY_TREASURE };
enum { GROUND_GRASSLAND, GROUND_SOIL };
enum { ITEM_GOLD, ITEM_WEIRD_SUBSTANCE, ITEM_WATER, ITEM_FERTILIZER };
enum { UNLOCK_MAZES };
enum { HAT_DINOSAUR };

extern const FarmerGroup game_groups[GROUP_COUNT];
extern const FarmerHost game_host;
extern const char *const game_outcome_names[];

/* `game` must stay where it is. */
bool game_start(Game *game, const FarmerProgram *program, Heap *heap, GameRules rules);

/* The cell of the maze that measure() gives. */
uint32_t game_measure(Game *game);

/* These return whether the game would call them a success. */
bool game_can_move(Game *game, Side side);
bool game_move(Game *game, Side side);
bool game_plant_bush(Game *game);
bool game_use_substance(Game *game, double amount);
bool game_harvest(Game *game);
/* A size of 0 leaves it as it is. */
void game_clear(Game *game, uint32_t size);

/* No way leads in or out, so the drone is in any maze that stands. */
static inline bool game_in_maze(const Game *game) { return game->field.standing; }
/* A member of Entities, or -1 on bare soil. */
int game_entity(const Game *game);
static inline uint8_t *game_tile(const Game *game) {
    return &game->tiles[game->y * game->width + game->x];
}
static inline uint32_t game_yield(const Game *game) { return 1U << (game->rules.level - 1); }
static inline uint64_t game_gold(const Game *game) { return game->field.gold * game_yield(game); }

/* How the script stopped, whatever it had found by then. */
GameOutcome game_ending(const Game *game);
/* The same in a sentence or two. */
void game_explain(const Game *game, Buffer *out);

#endif
