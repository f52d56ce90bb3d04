/* What `mine solve` asks of an algorithm. */
#ifndef SPELUNK_MINE_SOLVER_H
#define SPELUNK_MINE_SOLVER_H

#include "base/run.h"
#include "mine/bananas/race.h"
#include "mine/solution.h"

typedef enum { MINE_SOLVE_EVENT_TARGET, MINE_SOLVE_EVENT_BEST } MineSolveEvent;

typedef struct MineSolver MineSolver;

typedef struct {
    spl_choice choice; /* first, so that the option's choice converts back */
    size_t memory_size;
    void (*start)(MineSolver *solver);
    /* Works while run_has_work(), and hands each solution to mine_solver_offer(). */
    void (*advance)(MineSolver *solver);
    /* How far it has come, from 0 to 1; or -1 to leave that to the budget. */
    double (*fraction)(const MineSolver *solver);
} MineAlgorithm;

struct MineSolver {
    spl_run *run;
    const MineAlgorithm *algorithm;
    void *memory; /* the algorithm's own */
    Task task;
    Stock purchases;
    uint32_t ingredients;
    const Plan *given_plan; /* NULL for none */

    Buffer best;         /* as a .sol file */
    uint32_t best_steps; /* 0 until there is one */
    bool best_is_news;   /* the other islands have not been sent it */
    Plan best_plan;      /* that gives it; until then, the first plan */

    uint32_t start_steps;             /* of this island's first solution */
    uint64_t trials[SPL_MAX_ISLANDS]; /* changes tried */

    /* For the queries; NULL if the algorithm has no such thing. */
    const Race *race;
    const Sheet *sheet;
    const struct Stages *stages;
};

static inline bool mine_solver_uses(const MineSolver *solver, ItemKind kind) {
    static const Ingredient needs[ITEM_COUNT] = {WITH_MANIPULATORS, WITH_WHEELS, WITH_DRILLS,
                                                 WITH_TELEPORTS,    WITH_CLONES, WITH_CLONES};
    return solver->ingredients & needs[kind];
}

/* Keeps a copy of the solution if it is the shortest so far. */
void mine_solver_offer(MineSolver *solver, spl_bytes solution, uint32_t steps);
/* The same, with the plan that gives it. */
void mine_solver_offer_plan(MineSolver *solver, spl_bytes solution, uint32_t steps,
                            const Plan *plan);

/* Fails the run, since its solution is past the limit on actions. */
void mine_solver_refuse_length(MineSolver *solver);

extern const spl_choice *const mine_algorithms[];
extern const Query mine_solve_queries[];

#endif
