/* The state of `maze scenario`. */
#ifndef SPELUNK_MAZE_SCENARIO_SCENARIO_H
#define SPELUNK_MAZE_SCENARIO_SCENARIO_H

#include "base/run.h"
#include "maze/checker.h"
#include "maze/scenario/octile.h"
#include "maze/scenario/problems.h"

typedef struct {
    bool found;
    OctileMoves moves; /* as the checker counted them */
    uint32_t expanded;
} ScenarioAnswer;

typedef struct {
    Maze map;
    Source text;
    MazeProblems problems;
    size_t first; /* the problems to solve */
    size_t end;
    Octile octile;
    LIST(ScenarioAnswer) answers; /* from the first */
    LIST(uint32_t) path;          /* the last one found, from its goal back */
    size_t matched;
} Scenario;

extern const Query scenario_queries[];

/* The problem that is being searched, or has just been. */
static inline size_t scenario_current(const Scenario *scenario) {
    return scenario->first + scenario->octile.search - 1;
}

double scenario_length(const ScenarioAnswer *answer);
bool scenario_matches(const MazeProblem *problem, const ScenarioAnswer *answer);

#endif
