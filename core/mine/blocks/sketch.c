#include "mine/blocks/sketch.h"

enum { SPARE_CUTS = 5 };

static int32_t along(Point point, bool upwards) { return upwards ? point.y : point.x; }

static int32_t choose_origin(const Puzzle *puzzle, bool upwards, bool anywhere, Random *random) {
    int32_t size = puzzle->size.value;
    int32_t least = 0;
    int32_t most = MINE_MAX_SIDE - size;
    for (size_t i = 0; i < puzzle->inside.count; i++) {
        int32_t place = along(puzzle->inside.items[i].point, upwards);
        least = larger(least, place + 1 - size);
        most = smaller(most, place);
    }
    return anywhere ? random_between(random, least, most) : least;
}

static void mark_lines(const Spots *cells, bool upwards, int32_t origin, int32_t size,
                       int32_t *marks) {
    for (size_t i = 0; i < cells->count; i++) {
        int64_t place = (int64_t)along(cells->items[i].point, upwards) - origin;
        if (place >= 0 && place < size) marks[place] = marks[place + 1] = 1;
    }
}

/* Returns the number of tiles along it, or 0 if memory ran out. */
static int32_t cut_axis(Axis *axis, Heap *heap, const Puzzle *puzzle, bool upwards, int32_t origin,
                        bool coarse, Random *random) {
    int32_t size = puzzle->size.value;
    axis->cuts = HEAP_NEW(heap, int32_t, (size_t)size + 1);
    axis->free_tiles = HEAP_NEW(heap, int32_t, (size_t)size);
    if (!axis->cuts || !axis->free_tiles) return 0;
    int32_t *marks = axis->cuts;
    marks[0] = marks[size] = 1;
    mark_lines(&puzzle->inside, upwards, origin, size, marks);
    mark_lines(&puzzle->outside, upwards, origin, size, marks);
    /* Spare lines leave room for the vertices that are asked for. */
    for (int32_t i = -SPARE_CUTS; i < 0 || i * i / 4 < puzzle->fewest_vertices.value; i++) {
        marks[random_between(random, 0, size)] = 1;
    }
    int32_t count = 0;
    for (int32_t i = 0; i <= size; i++) {
        if (marks[i] || !coarse) axis->cuts[count++] = origin + i;
    }
    return count - 1;
}

/* The tile that holds a place; -1 or `count` if none does. */
static int32_t tile_at(const Axis *axis, int32_t count, int32_t place) {
    int32_t low = -1;
    for (int32_t high = count; low < high;) {
        int32_t middle = (low + high + 1) / 2;
        if (axis->cuts[middle] <= place) low = middle;
        else high = middle - 1;
    }
    return low;
}

static bool add_wishes(Sketch *sketch, Heap *heap, const Spots *cells, Wish wish, Random *random) {
    const Task *tiles = &sketch->tiles;
    for (size_t i = 0; i < cells->count; i++) {
        Point tile = {tile_at(&sketch->columns, tiles->width, cells->items[i].point.x),
                      tile_at(&sketch->rows, tiles->height, cells->items[i].point.y)};
        if (!task_covers(tiles, tile) || sketch->wishes[task_index(tiles, tile)]) continue;
        sketch->wishes[task_index(tiles, tile)] = (uint8_t)wish;
        sketch->measures.misplaced += wish == WISH_OUTSIDE;
        if (!LIST_PUSH(heap, &sketch->wished, tile)) return false;
        Point *other = &sketch->wished.items[random_below(random, (uint32_t)sketch->wished.count)];
        sketch->wished.items[sketch->wished.count - 1] = *other;
        *other = tile;
    }
    return true;
}

bool sketch_begin(Sketch *sketch, Heap *heap, const Puzzle *puzzle, bool coarse, bool anywhere,
                  Random *random) {
    int32_t size = puzzle->size.value;
    *sketch = (Sketch){.puzzle = puzzle, .measures = {.vertices = 4, .area = size * size}};
    int32_t left = choose_origin(puzzle, false, anywhere, random);
    int32_t bottom = choose_origin(puzzle, true, anywhere, random);
    int32_t width = cut_axis(&sketch->columns, heap, puzzle, false, left, coarse, random);
    int32_t height = cut_axis(&sketch->rows, heap, puzzle, true, bottom, coarse, random);
    if (width == 0 || height == 0 || !cells_create(&sketch->tiles, heap, width, height)) {
        return false;
    }
    cells_set(&sketch->tiles, (Box){{0, 0}, {width - 1, height - 1}}, true);
    for (int32_t x = 0; x < width; x++) sketch->columns.free_tiles[x] = height;
    for (int32_t y = 0; y < height; y++) sketch->rows.free_tiles[y] = width;
    sketch->wishes = HEAP_NEW(heap, uint8_t, task_size(&sketch->tiles));
    sketch->scratch = HEAP_NEW(heap, uint8_t, task_size(&sketch->tiles));
    return sketch->wishes && sketch->scratch &&
           add_wishes(sketch, heap, &puzzle->inside, WISH_INSIDE, random) &&
           add_wishes(sketch, heap, &puzzle->outside, WISH_OUTSIDE, random);
}

void sketch_free(Sketch *sketch, Heap *heap) {
    void *blocks[] = {sketch->tiles.free, sketch->columns.cuts,    sketch->columns.free_tiles,
                      sketch->rows.cuts,  sketch->rows.free_tiles, sketch->wishes,
                      sketch->scratch,    sketch->wished.items};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) heap_free(heap, blocks[i]);
    *sketch = (Sketch){.puzzle = NULL};
}

bool sketch_render(const Sketch *sketch, Heap *heap, Task *task) {
    const Task *tiles = &sketch->tiles;
    const int32_t *xs = sketch->columns.cuts;
    const int32_t *ys = sketch->rows.cuts;
    if (!cells_create(task, heap, xs[tiles->width], ys[tiles->height])) return false;
    Box all = {{0, 0}, {tiles->width - 1, tiles->height - 1}};
    FOR_CELLS (tile, all) {
        if (!task_is_free(tiles, tile)) continue;
        Box box = {{xs[tile.x], ys[tile.y]}, {xs[tile.x + 1] - 1, ys[tile.y + 1] - 1}};
        if (task->free_count == 0) task->start.point = box.low;
        cells_set(task, box, true);
    }
    return true;
}

static int32_t extent_of(const Axis *axis, int32_t count) {
    int32_t first = 0;
    while (axis->free_tiles[first] == 0) first++;
    while (axis->free_tiles[count - 1] == 0) count--;
    return axis->cuts[count] - axis->cuts[first];
}

/* Any shortfall costs as much as a vertex, and a greater one more, which shows the way back. */
static int64_t shortfall(int64_t found, int64_t wanted) {
    return found >= wanted ? 0 : PENALTY_VERTEX + (wanted - found) * 30 * PENALTY_VERTEX / wanted;
}

int64_t sketch_penalty(const Sketch *sketch, int32_t per_misplaced) {
    const Puzzle *puzzle = sketch->puzzle;
    Measures measures = sketch->measures;
    int32_t vertices = larger(larger(puzzle->fewest_vertices.value, 0) - measures.vertices,
                              measures.vertices - puzzle->most_vertices.value);
    int32_t side = larger(extent_of(&sketch->columns, sketch->tiles.width),
                          extent_of(&sketch->rows, sketch->tiles.height));
    return (int64_t)larger(vertices, 0) * PENALTY_VERTEX +
           (int64_t)measures.misplaced * per_misplaced +
           shortfall(side, puzzle_least_side(puzzle)) +
           shortfall(measures.area, puzzle_least_area(puzzle)) +
           shortfall(measures.area, puzzle_item_count(puzzle));
}

/* A lattice point is a vertex when an odd number of its four tiles are free. */
static int32_t count_vertices(const Task *tiles, Box box) {
    int32_t count = 0;
    for (int32_t y = box.low.y; y <= box.high.y + 1; y++) {
        bool was_edge = false;
        for (int32_t x = box.low.x - 1; x <= box.high.x + 1; x++) {
            bool edge =
                task_is_free(tiles, (Point){x, y}) != task_is_free(tiles, (Point){x, y - 1});
            count += x >= box.low.x && edge != was_edge;
            was_edge = edge;
        }
    }
    return count;
}

static void set_tile(Sketch *sketch, Point tile, bool free) {
    size_t index = task_index(&sketch->tiles, tile);
    int32_t change = free - sketch->tiles.free[index];
    if (change == 0) return;
    sketch->tiles.free[index] = free;
    sketch->columns.free_tiles[tile.x] += change;
    sketch->rows.free_tiles[tile.y] += change;
    const int32_t *x = &sketch->columns.cuts[tile.x];
    const int32_t *y = &sketch->rows.cuts[tile.y];
    sketch->measures.area += change * (x[1] - x[0]) * (y[1] - y[0]);
    if (sketch->wishes[index] == WISH_INSIDE) sketch->measures.misplaced -= change;
    if (sketch->wishes[index] == WISH_OUTSIDE) sketch->measures.misplaced += change;
}

void sketch_set(Sketch *sketch, Box box, bool free) {
    sketch->measures.vertices -= count_vertices(&sketch->tiles, box);
    size_t saved = 0;
    FOR_CELLS (tile, box) {
        sketch->scratch[saved++] = task_is_free(&sketch->tiles, tile);
        set_tile(sketch, tile, free);
    }
    sketch->measures.vertices += count_vertices(&sketch->tiles, box);
    sketch->effort += 4 * saved;
}

void sketch_undo(Sketch *sketch, Box box, Measures before) {
    size_t saved = 0;
    FOR_CELLS (tile, box) set_tile(sketch, tile, sketch->scratch[saved++]);
    sketch->measures = before;
}
