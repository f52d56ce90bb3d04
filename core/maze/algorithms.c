/* The choices of `maze solve --algorithm`. */
#include "maze/search.h"

extern const MazeAlgorithm maze_left_hand;
extern const MazeAlgorithm maze_right_hand;
extern const MazeAlgorithm maze_tremaux;
extern const MazeAlgorithm maze_bfs;
extern const MazeAlgorithm maze_astar;

const spl_choice *const maze_algorithms[] = {
    &maze_left_hand.choice, &maze_right_hand.choice, &maze_tremaux.choice,
    &maze_bfs.choice,       &maze_astar.choice,      NULL,
};
