/* Seeded mazes. A seed's maze is promised to stay the same, so the order of draws must not change.
 */
#ifndef SPELUNK_MAZE_GENERATOR_H
#define SPELUNK_MAZE_GENERATOR_H

#include "base/random.h"
#include "maze/maze.h"

/* The streams of a seed. */
enum { MAZE_STREAM_PASSAGES, MAZE_STREAM_LOOPS, MAZE_STREAM_GOAL, MAZE_STREAM_REMOVALS };

/* It takes a maze with every wall, and leaves every cell within reach and no loops. */
typedef struct {
    spl_choice choice; /* first, so that the option's choice converts back */
    bool (*carve)(Maze *maze, Heap *scratch, Random *random);
} MazeGenerator;

extern const spl_choice *const maze_generators[];

#define MAZE_GENERATOR_OPTION(usual)                                                               \
    {                                                                                              \
        .name = "generator", .label = "Generator", .help = "How the passages are carved.",         \
        .type = SPL_OPTION_CHOICE, .initial = (usual), .choices = maze_generators                  \
    }

extern const spl_choice *const maze_goal_places[];

#define MAZE_GOAL_OPTION(usual)                                                                    \
    {                                                                                              \
        .name = "goal", .label = "Goal",                                                           \
        .help = "Where the goal goes. The start is the bottom left cell.",                         \
        .type = SPL_OPTION_CHOICE, .initial = (usual), .choices = maze_goal_places                 \
    }

/* The recursive backtracker, from (0,0). */
bool maze_carve(Maze *maze, Heap *scratch, Random *random);
/* Removes this share of the inner walls, rounded up; each makes one loop. */
void maze_add_loops(Maze *maze, uint32_t percent, Random *random);

#endif
