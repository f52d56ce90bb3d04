/* A way to solve a maze. A walker has a drone, and learns of walls only through it. A planner has
 * the whole map. */
#ifndef SPELUNK_MAZE_ALGORITHM_H
#define SPELUNK_MAZE_ALGORITHM_H

#include "maze/walk/drone.h"

typedef struct MazeSearch MazeSearch;

typedef struct {
    size_t memory_size;
    void (*start)(MazeSearch *search);
    /* Expands at least one cell and at most `most`, and returns how many. */
    uint64_t (*advance)(MazeSearch *search, uint64_t most);
    /* Why the last cell was the one to expand. */
    void (*explain)(const MazeSearch *search, Buffer *out);
} Planner;

typedef struct {
    spl_choice choice; /* first, so that the option's choice converts back */
    Walker walker;     /* one of these two is filled in */
    Planner planner;
} MazeAlgorithm;

static inline bool maze_algorithm_walks(const MazeAlgorithm *algorithm) {
    return algorithm->walker.step != NULL;
}

/* For options: every algorithm; the walkers; and "none" followed by every algorithm. */
extern const spl_choice *const maze_algorithms[];
extern const spl_choice *const maze_walkers[];
extern const spl_choice *const maze_optional_algorithms[];

#endif
