#include "maze/algorithm.h"

extern const MazeAlgorithm maze_left_hand;
extern const MazeAlgorithm maze_right_hand;
extern const MazeAlgorithm maze_marks;
extern const MazeAlgorithm maze_tremaux;
extern const MazeAlgorithm maze_todo_fixed;
extern const MazeAlgorithm maze_todo_rotating;
extern const MazeAlgorithm maze_stackless;
extern const MazeAlgorithm maze_recursive;
extern const MazeAlgorithm maze_recursive_look;
extern const MazeAlgorithm maze_bfs;
extern const MazeAlgorithm maze_astar;

#define WALKERS                                                                                    \
    &maze_left_hand.choice, &maze_right_hand.choice, &maze_marks.choice, &maze_tremaux.choice,     \
        &maze_todo_fixed.choice, &maze_todo_rotating.choice, &maze_stackless.choice,               \
        &maze_recursive.choice, &maze_recursive_look.choice
#define PLANNERS &maze_bfs.choice, &maze_astar.choice

static const spl_choice none = {"none", "None", "No search."};

const spl_choice *const maze_algorithms[] = {WALKERS, PLANNERS, NULL};
const spl_choice *const maze_walkers[] = {WALKERS, NULL};
const spl_choice *const maze_optional_algorithms[] = {&none, WALKERS, PLANNERS, NULL};
