#include "base/random.h"
#include "base/run.h"
#include "mine/best/terrain.h"
#include "mine/solver.h"
#include "random_mine.h"
#include "support.h"

static uint32_t flooded_distance(Terrain *terrain, Place from, Place to) {
    terrain_begin_search(terrain, from);
    for (uint32_t i = 0, queued = 1; i < queued; i++) {
        queued = terrain_spread(terrain, terrain->open[i], queued);
    }
    return terrain_visit(terrain, to)->distance;
}

static Place random_place(const Task *task, Random *random) {
    for (;;) {
        Point point = {(int32_t)random_below(random, (uint32_t)task->width),
                       (int32_t)random_below(random, (uint32_t)task->height)};
        if (task_is_free(task, point)) return place_of(point);
    }
}

static void expect_shortest(Terrain *terrain, Place from, Place to) {
    uint32_t distance = flooded_distance(terrain, from, to);
    cr_assert_leq(terrain_estimate(terrain, from, to), distance);
    /* A search that gave up must not spoil the next one, through the cache. */
    if (distance > 0) cr_assert_geq(terrain_distance(terrain, from, to, distance - 1), distance);
    cr_assert_eq(terrain_distance(terrain, to, from, distance), distance);
    terrain_find_way(terrain, from, to);
    for (uint32_t i = 0; i < distance; i++) {
        from += place_step(terrain_next_move(terrain, from));
        cr_assert(terrain_is_free(terrain, from));
    }
    cr_assert_eq(from, to);
}

Test(mine_terrain, ways_are_as_short_as_a_flood_finds) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        char *text = random_mine(seed);
        spl_run *run = job_start((Job){"mine solve", "algorithm=greedy", {text}}, NULL);
        const Task *task = &((const MineSolver *)run->state)->task;
        Terrain terrain;
        uint64_t work = 0;
        cr_assert(
            terrain_create(&terrain, &run->heap, board_create(&run->heap, task), task, &work));
        while (!terrain_survey(&terrain)) continue;
        Random random = random_seeded(seed, 1);
        for (int i = 0; i < 100; i++) {
            Place from = random_place(task, &random);
            expect_shortest(&terrain, from, random_place(task, &random));
        }
        spl_destroy(run);
        free(text);
    }
}
