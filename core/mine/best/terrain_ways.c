/* Shortest ways, by A* on the landmarks' estimate. A move changes the estimated total by 0 or 2, so
 * two stacks do for the queue. */
#include "mine/best/terrain.h"

#include <string.h>

void terrain_begin_search(Terrain *terrain, Place source) {
    if (++terrain->search == 0) {
        memset(terrain->visits, 0, terrain->board->size * sizeof(Visit));
        terrain->search = 1;
    }
    *terrain_visit(terrain, source) = (Visit){terrain->search, 0};
    terrain->open[0] = source;
}

uint32_t terrain_spread(Terrain *terrain, Place place, uint32_t queued) {
    uint32_t distance = terrain_visit(terrain, place)->distance + 1;
    for (uint32_t direction = 0; direction < FACING_COUNT; direction++) {
        Place next = place + place_step(direction);
        Visit *visit = terrain_visit(terrain, next);
        if (visit->search == terrain->search || !terrain_is_free(terrain, next)) continue;
        *visit = (Visit){terrain->search, distance};
        terrain->open[queued++] = next;
    }
    return queued;
}

static uint32_t search(Terrain *terrain, Place source, Place goal, uint32_t limit) {
    terrain_begin_search(terrain, source);
    Place *open = terrain->open;
    Place *later = terrain->later;
    uint32_t later_count = 1;
    later[0] = source;
    for (uint32_t total = terrain_estimate(terrain, source, goal); total <= limit; total += 2) {
        Place *emptied = open;
        uint32_t open_count = later_count;
        open = later;
        later = emptied;
        later_count = 0;
        while (open_count > 0) {
            Place place = open[--open_count];
            if (place == goal) return total;
            uint32_t distance = terrain_visit(terrain, place)->distance + 1;
            *terrain->work += 3;
            for (uint32_t direction = 0; direction < FACING_COUNT; direction++) {
                Place next = place + place_step(direction);
                Visit *visit = terrain_visit(terrain, next);
                if (visit->search == terrain->search && visit->distance <= distance) continue;
                if (!terrain_is_free(terrain, next)) continue;
                *visit = (Visit){terrain->search, distance};
                bool on_course = distance + terrain_estimate(terrain, next, goal) == total;
                if (on_course) open[open_count++] = next;
                else later[later_count++] = next;
            }
        }
    }
    return FAR;
}

uint32_t terrain_distance(Terrain *terrain, Place from, Place to, uint32_t limit) {
    uint32_t manhattan = place_manhattan(from, to);
    if (manhattan <= 1) return manhattan;
    if (manhattan == 2) {
        Place corner = from / PLACE_ROW * PLACE_ROW + to % PLACE_ROW;
        if (corner == from || corner == to) corner = (from + to) / 2;
        if (terrain_is_free(terrain, corner) || terrain_is_free(terrain, from + to - corner))
            return 2;
    }
    Place low = from < to ? from : to;
    Place high = from < to ? to : from;
    uint32_t hash = (uint32_t)(((uint64_t)low << 32 | high) * 0x9E3779B97F4A7C15U >> 44);
    KnownDistance *known = &terrain->known[hash & terrain->known_mask];
    *terrain->work += 1;
    if (known->low == low && known->high == high) {
        if (known->exact) return known->distance;
        if (known->distance > limit) return FAR;
    }
    uint32_t distance = search(terrain, from, to, limit);
    bool exact = distance != FAR;
    *known = (KnownDistance){low, high, exact ? distance : limit + 1, exact};
    return distance;
}

void terrain_find_way(Terrain *terrain, Place from, Place to) { search(terrain, to, from, FAR); }

uint32_t terrain_next_move(const Terrain *terrain, Place place) {
    uint32_t left = terrain_visit(terrain, place)->distance;
    uint32_t direction = 0;
    for (; direction < FACING_COUNT - 1; direction++) {
        const Visit *visit = terrain_visit(terrain, place + place_step(direction));
        if (visit->search == terrain->search && visit->distance < left) break;
    }
    return direction;
}
