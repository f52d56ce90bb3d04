/* What `mine solve` asks of an algorithm. */
#ifndef SPELUNK_MINE_SOLVER_H
#define SPELUNK_MINE_SOLVER_H

#include "base/run.h"
#include "mine/solution.h"

typedef enum { MINE_SOLVE_EVENT_TARGET, MINE_SOLVE_EVENT_BEST } MineSolveEvent;

typedef struct MineSolver MineSolver;

typedef struct {
    spl_choice choice; /* first, so that the option's choice converts back */
    size_t memory_size;
    void (*start)(MineSolver *solver);
    /* Works while run_has_work(), and hands each solution to mine_solver_offer(). */
    void (*advance)(MineSolver *solver);
    /* How much of the first solution is made, from 0 to 1. */
    double (*fraction)(const MineSolver *solver);
} MineAlgorithm;

struct MineSolver {
    spl_run *run;
    const MineAlgorithm *algorithm;
    void *memory; /* the algorithm's own */
    Task task;
    Stock purchases;

    Buffer best;         /* as a .sol file */
    uint32_t best_steps; /* 0 until there is one */
    bool best_is_news;   /* the other islands have not been sent it */
};

/* Keeps a copy of the solution if it is the shortest so far. */
void mine_solver_offer(MineSolver *solver, spl_bytes solution, uint32_t steps);

#endif
