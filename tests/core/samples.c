#include "samples.h"

const Job sample_jobs[] = {
    {"maze solve", "algorithm=left-hand", {SAMPLE_MAZE}},
    {"maze solve", "algorithm=right-hand", {SAMPLE_MAZE}},
    {"maze solve", "algorithm=tremaux", {SAMPLE_MAZE}},
    {"maze solve", "algorithm=bfs", {SAMPLE_MAZE}},
    {"maze solve", "algorithm=astar", {SAMPLE_MAZE}},
    {"maze generate", "loops=10", {NULL}},
    {"maze inspect", "", {"\xEF\xBB\xBF" SAMPLE_MAZE}},
    {"maze edit", "", {SAMPLE_MAZE, "open 1,1 east"}},
    {"mine solve", "algorithm=greedy", {SAMPLE_MINE, "B"}},
    {"mine check", "", {SAMPLE_MINE, "DDDWCB(1,2)RFWWWWDDD#DDDDWWQQ", "BFR"}},
    {"mine check", "", {SAMPLE_MINE, "DDS"}},
    {"mine play", "", {SAMPLE_MINE, "DDDWC WD RD", "BR"}},
    {"mine solve", "algorithm=bananas work=30000", {SAMPLE_MINE, "FC"}},
    {"mine solve",
     "algorithm=bananas work=10000 random-missions=true",
     {SAMPLE_MINE, "", "seed 3\nbias 2,4 1\nmission 9,7 0,8"}},
    {"mine solve", "algorithm=best work=400000", {SAMPLE_MINE, "FLRC"}},
    {"mine generate", "", {SAMPLE_PUZZLE}},
    {"mine generate", "", {"1,1,6,6,6,1,0,0,0,0,0#(0,0),(5,0),(0,5)#(3,3),(4,2)"}},
    {"mine check-puzzle", "", {SAMPLE_PUZZLE, SAMPLE_MINE}},
    {"mine random", "width=20 height=12", {NULL}},
    {"mine edit", "", {SAMPLE_MINE, "dig 14,9; fill 3,1; put R 0,8"}},
    {"mine score", "", {"(0,0),(6,0),(6,1),(0,1)#(0,0)##", "FDD", "F"}},
    {"mine score", "", {SAMPLE_MINE, "DDS"}},
    {"mine spend", "algorithm=greedy candidates=B coins=1500", {SAMPLE_MINE}},
    {"mine spend", "coins=1500", {SAMPLE_MINE, "tasks,,90\ntasks,F,70\ntasks,C,40", "tasks;35"}},
    {"geode solve", "minutes=26", {SAMPLE_BLUEPRINTS}},
    {"reference", "", {NULL}},
};

const size_t sample_job_count = COUNT(sample_jobs);
