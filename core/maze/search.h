/* One algorithm at work on one maze. */
#ifndef SPELUNK_MAZE_SEARCH_H
#define SPELUNK_MAZE_SEARCH_H

#include "maze/algorithm.h"
#include "maze/walk/flight.h"

/* A walker gives up here. Only the stackless walk can need more, in a large maze with loops. */
enum { MAZE_MOST_MOVES = 50000000 };

struct MazeSearch {
    const MazeAlgorithm *algorithm;
    void *memory; /* the algorithm's own */
    Field field;  /* it borrows the maze's cells, and never changes them */
    Chart chart;
    Drone drone; /* a walker's */

    uint32_t waiting; /* in a planner's queue */
    uint32_t just_reached;
};

/* `search` must not move afterwards. `watcher` gets its events, and may be NULL. */
bool maze_search_start(MazeSearch *search, const MazeAlgorithm *algorithm, const Maze *maze,
                       Heap *heap, spl_run *watcher);
/* Takes up to `most` steps, and returns how many. */
uint64_t maze_search_advance(MazeSearch *search, uint64_t most);
/* A command's `advance` and `finish`, for a state that begins with a search. */
void maze_search_run(spl_run *run, void *state);
void maze_search_check(spl_run *run, void *state);

static inline bool maze_search_walks(const MazeSearch *search) {
    return maze_algorithm_walks(search->algorithm);
}

#endif
