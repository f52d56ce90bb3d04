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
    {"geode solve", "minutes=26", {SAMPLE_BLUEPRINTS}},
    {"reference", "", {NULL}},
};

const size_t sample_job_count = COUNT(sample_jobs);
