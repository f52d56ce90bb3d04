/* The ways in which a sketch changes. */
#include "mine/blocks/sketch.h"

enum {
    TRY_EFFORT = 40, /* what any try costs, in tiles looked at */
    FOCUS_REACH = 6,
    SEAM_REACH = 40, /* how far a winding seam may stray from its tile */
    NEVER_MISPLACE = 1 << 28,
};

/* How many tiles in a row are like this one, itself included. Rock ends with the grid. */
static int32_t run_length(Sketch *sketch, Point tile, Point step) {
    const Task *tiles = &sketch->tiles;
    bool free = task_is_free(tiles, tile);
    int32_t length = 0;
    for (; task_covers(tiles, tile) && task_is_free(tiles, tile) == free; length++) {
        tile = point_plus(tile, step);
    }
    sketch->effort += (uint64_t)length;
    return length;
}

static bool can_fill(const Sketch *sketch, Box box) {
    FOR_CELLS (tile, box) {
        if (sketch->wishes[task_index(&sketch->tiles, tile)] == WISH_INSIDE) return false;
    }
    return cells_can_set(&sketch->tiles, box);
}

/* An outside tile left beside a seam would be trapped if another passed its other side. */
static void take_in_neighbours(Sketch *sketch, Box seam) {
    const Task *tiles = &sketch->tiles;
    Box around = {{seam.low.x - 1, seam.low.y - 1}, {seam.high.x + 1, seam.high.y + 1}};
    FOR_CELLS (tile, around) {
        if (!task_is_free(tiles, tile) || sketch->wishes[task_index(tiles, tile)] != WISH_OUTSIDE)
            continue;
        if (cells_can_set(tiles, (Box){tile, tile})) sketch_set(sketch, (Box){tile, tile}, false);
    }
}

static int32_t cut_straight_seam(Sketch *sketch, Point tile) {
    int32_t shortest = 0;
    Box best = {tile, tile};
    for (int side = 0; side < DIRECTION_COUNT; side++) {
        int32_t length = run_length(sketch, tile, cell_steps[side]);
        Box seam = box_between(tile, point_moved(tile, cell_steps[side], length - 1));
        if ((shortest > 0 && length >= shortest) || !can_fill(sketch, seam)) continue;
        shortest = length;
        best = seam;
    }
    if (shortest == 0) return 0;
    sketch_set(sketch, best, false);
    take_in_neighbours(sketch, best);
    return shortest;
}

typedef struct {
    Point tile;
    uint32_t parent;
} Visit;

/* Fills from the rock back to the first visit, for as long as the outline stays whole. */
static int32_t fill_path(Sketch *sketch, const Visit *visits, uint32_t last) {
    for (int32_t length = 1;; length++, last = visits[last].parent) {
        Box box = {visits[last].tile, visits[last].tile};
        if (!cells_can_set(&sketch->tiles, box)) return 0;
        sketch_set(sketch, box, false);
        if (last == 0) return length;
    }
}

/* Breadth-first search for the nearest tile that can be filled. */
static int32_t cut_winding_seam(Sketch *sketch, Heap *heap, Point from) {
    enum { SIDE = 2 * SEAM_REACH + 1 };
    bool seen[SIDE][SIDE] = {{false}};
    Box near = {point_moved(from, (Point){1, 1}, -SEAM_REACH),
                point_moved(from, (Point){1, 1}, SEAM_REACH)};
    Visit *visits = HEAP_NEW(heap, Visit, (size_t)SIDE * SIDE);
    if (!visits) return 0;
    visits[0].tile = from;
    seen[SEAM_REACH][SEAM_REACH] = true;
    uint32_t count = 1;
    uint32_t head = 0;
    for (; head < count && !can_fill(sketch, (Box){visits[head].tile, visits[head].tile}); head++) {
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            Point next = point_plus(visits[head].tile, cell_steps[side]);
            if (!box_has(near, next) || !task_is_free(&sketch->tiles, next)) continue;
            bool *known = &seen[next.y - near.low.y][next.x - near.low.x];
            if (*known || sketch->wishes[task_index(&sketch->tiles, next)] == WISH_INSIDE) continue;
            *known = true;
            visits[count++] = (Visit){next, head};
        }
    }
    sketch->effort += (uint64_t)SIDE * SIDE + (uint64_t)count * TRY_EFFORT;
    int32_t length = head < count ? fill_path(sketch, visits, head) : 0;
    heap_free(heap, visits);
    return length;
}

int32_t sketch_cut_seam(Sketch *sketch, Heap *heap, Point tile) {
    int32_t length = cut_straight_seam(sketch, tile);
    return length > 0 ? length : cut_winding_seam(sketch, heap, tile);
}

/* Keeps the change if the penalty rises by no more than `allowed`. */
static bool try_box(Sketch *sketch, Box box, bool free, int32_t per_misplaced, int64_t allowed) {
    sketch->effort += TRY_EFFORT;
    if (!task_covers(&sketch->tiles, box.low) || !task_covers(&sketch->tiles, box.high) ||
        !cells_can_set(&sketch->tiles, box)) {
        return false;
    }
    Measures before = sketch->measures;
    int64_t limit = sketch_penalty(sketch, per_misplaced) + allowed;
    sketch_set(sketch, box, free);
    if (sketch_penalty(sketch, per_misplaced) <= limit) return true;
    sketch_undo(sketch, box, before);
    return false;
}

static Point random_tile(const Sketch *sketch, Random *random) {
    return task_cell(&sketch->tiles, random_below(random, (uint32_t)task_size(&sketch->tiles)));
}

bool sketch_add_rock(Sketch *sketch, Random *random, int32_t side) {
    Point tile = random_tile(sketch, random);
    uint32_t heading = random_below(random, DIRECTION_COUNT);
    if (!task_is_free(&sketch->tiles, tile)) return false;
    Point step = cell_steps[heading];
    Point across = cell_steps[(heading + 1) % DIRECTION_COUNT];
    Point foot = point_moved(tile, step, run_length(sketch, tile, step) - 1);
    int32_t depth = random_between(random, side / 4, side - 1);
    int32_t breadth = random_between(random, side / 2, 2 * side - 1);
    foot = point_moved(foot, across, -random_between(random, 0, breadth));
    Box box = box_between(foot, point_moved(point_moved(foot, step, -depth), across, breadth));
    return try_box(sketch, box, false, NEVER_MISPLACE, 0);
}

/* Goes along the wall that `foot` stands against: nowhere, part of the way, or to its end. */
static Point slide(Sketch *sketch, Random *random, Point foot, Point step, Point across) {
    const Task *tiles = &sketch->tiles;
    uint32_t how_far = random_below(random, 4);
    if (how_far == 0) return foot;
    bool free = task_is_free(tiles, foot);
    int32_t length = 0;
    for (Point next = point_plus(foot, across);
         task_is_free(tiles, next) == free && task_is_free(tiles, point_plus(next, step)) != free;
         next = point_plus(next, across)) {
        length++;
    }
    sketch->effort += (uint64_t)length;
    return point_moved(foot, across, how_far == 1 ? random_between(random, 0, length) : length);
}

static bool focus_is_misplaced(const Sketch *sketch) {
    size_t index = task_index(&sketch->tiles, sketch->wished.items[sketch->focus]);
    return sketch->tiles.free[index] != (sketch->wishes[index] == WISH_INSIDE);
}

void sketch_refocus(Sketch *sketch) {
    if (sketch->measures.misplaced == 0) return;
    do sketch->focus = (sketch->focus + 1) % sketch->wished.count;
    while (!focus_is_misplaced(sketch));
}

/* Where a push starts. An aimed one starts on a puzzle's cell, since few would by chance. */
static Point choose_tile(const Sketch *sketch, Random *random, bool aimed) {
    if (!focus_is_misplaced(sketch) || random_below(random, 4) == 0) {
        if (!aimed) return random_tile(sketch, random);
        return sketch->wished.items[random_below(random, (uint32_t)sketch->wished.count)];
    }
    Point tile = sketch->wished.items[sketch->focus];
    if (aimed) return tile;
    int32_t reach = random_between(random, 1, FOCUS_REACH);
    tile.x = random_between(random, larger(tile.x - reach, 0),
                            smaller(tile.x + reach, sketch->tiles.width - 1));
    tile.y = random_between(random, larger(tile.y - reach, 0),
                            smaller(tile.y + reach, sketch->tiles.height - 1));
    return tile;
}

bool sketch_push_wall(Sketch *sketch, Random *random, Temper temper) {
    const Task *tiles = &sketch->tiles;
    sketch->effort += TRY_EFFORT;
    bool aimed = random_below(random, 4) == 0;
    Point tile = choose_tile(sketch, random, aimed);
    uint32_t heading = random_below(random, DIRECTION_COUNT);
    Point step = cell_steps[heading];
    bool free = task_is_free(tiles, tile);
    int32_t distance = run_length(sketch, tile, step);
    Point foot = point_moved(tile, step, distance - 1);
    if (task_is_free(tiles, point_plus(foot, step)) == free) return false;

    int32_t depth = distance;
    if (!aimed) depth = random_below(random, 4) > 0 ? 1 : random_between(random, 1, distance);
    Point left = slide(sketch, random, foot, step, cell_steps[(heading + 1) % DIRECTION_COUNT]);
    Point right = slide(sketch, random, foot, step, cell_steps[(heading + 3) % DIRECTION_COUNT]);
    int64_t allowed = 0;
    for (uint64_t coins = random_next(random); coins & 1; coins >>= 1) allowed += temper.heat;
    return try_box(sketch, box_between(left, point_moved(right, step, 1 - depth)), !free,
                   temper.per_misplaced, allowed);
}
