#include "maze/checker.h"

bool maze_survey(const Maze *maze, Heap *scratch, MazeSurvey *survey) {
    uint32_t *order = HEAP_NEW(scratch, uint32_t, maze_size(maze));
    bool *seen = HEAP_NEW(scratch, bool, maze_size(maze));
    if (!order || !seen) return false;
    *survey = (MazeSurvey){.reachable_cells = 1};
    order[0] = maze->start;
    seen[maze->start] = true;
    uint32_t open_sides = 0;
    for (uint32_t next = 0, distance = 0; next < survey->reachable_cells; distance++) {
        for (uint32_t ring_end = survey->reachable_cells; next < ring_end; next++) {
            uint32_t cell = order[next];
            if (maze_is_goal(maze, cell) && !survey->solvable) {
                survey->solvable = true;
                survey->shortest = distance;
            }
            for (Side side = NORTH; side < SIDE_COUNT; side++) {
                if (!maze_is_open(maze, cell, side)) continue;
                open_sides++;
                uint32_t neighbour = maze_neighbour(maze, cell, side);
                if (!seen[neighbour]) order[survey->reachable_cells++] = neighbour;
                seen[neighbour] = true;
            }
        }
    }
    survey->loops = open_sides / 2 + 1 - survey->reachable_cells;
    heap_free(scratch, order);
    heap_free(scratch, seen);
    return true;
}

bool maze_replay(const Maze *maze, const uint8_t *moves, size_t count, uint32_t *cell) {
    for (size_t i = 0; i < count; i++) {
        if (maze_is_goal(maze, *cell) || !maze_is_open(maze, *cell, (Side)moves[i])) return false;
        *cell = maze_neighbour(maze, *cell, (Side)moves[i]);
    }
    return true;
}

static bool leads_to(const Maze *maze, uint32_t from, Side first, Side second, uint32_t to) {
    if (!maze_is_open(maze, from, first)) return false;
    uint32_t corner = maze_neighbour(maze, from, first);
    return maze_is_open(maze, corner, second) && maze_neighbour(maze, corner, second) == to;
}

bool maze_replay_octile(const Maze *maze, const uint32_t *cells, size_t count, OctileMoves *moves) {
    *moves = (OctileMoves){0};
    for (size_t i = 1; i < count; i++) {
        uint32_t from = cells[i - 1];
        for (Side side = NORTH; side < SIDE_COUNT; side++) {
            Side next = side_turned(side, 1);
            moves->straight +=
                maze_is_open(maze, from, side) && maze_neighbour(maze, from, side) == cells[i];
            moves->diagonal += leads_to(maze, from, side, next, cells[i]) &&
                               leads_to(maze, from, next, side, cells[i]);
        }
        if (moves->straight + moves->diagonal != i) return false;
    }
    return true;
}
