#include "mine/blocks/generator.h"

/* Effort is counted in tiles looked at. */
enum {
    STEP_EFFORT = 100000,
    PATIENCE_PER_TILE = 4000,
    MOST_PATIENCE = 40000000,
    TOTAL_EFFORT = 1000000000,
    SEAM_STEPS = 500, /* a puzzle with more cells than this cuts several seams a step */
    ROCK_STEPS = 60,
    LEAST_OPEN_PERCENT = 62, /* rocks stop here, so that the map stays roomy */
};

static void renew_patience(MapGenerator *generator) {
    uint64_t more = (uint64_t)task_size(&generator->sketch.tiles) * PATIENCE_PER_TILE;
    generator->patience = generator->sketch.effort + (more < MOST_PATIENCE ? more : MOST_PATIENCE);
}

/* The first attempt is for looks. Later ones vary whatever may have held it back. */
static bool begin_attempt(MapGenerator *generator) {
    Random *random = &generator->random;
    bool first = generator->attempt == 0;
    generator->temper.per_misplaced = random_between(random, 2, 8) * PENALTY_VERTEX + 4;
    generator->temper.heat = random_between(random, 2, first ? 2 : 6);
    generator->next_wish = 0;
    generator->rock_steps = first ? 0 : ROCK_STEPS;
    generator->least_penalty = INT64_MAX;
    generator->did = MAKING_SQUARE;
    return sketch_begin(&generator->sketch, generator->heap, generator->puzzle,
                        generator->attempt % 4 != 0, generator->attempt > 1, random);
}

bool generator_start(MapGenerator *generator, Heap *heap, const Puzzle *puzzle, uint64_t seed) {
    *generator = (MapGenerator){.heap = heap, .puzzle = puzzle, .random = random_seeded(seed, 0)};
    return begin_attempt(generator);
}

/* Returns whether any outside cell was left to see to. */
static bool cut_seams(MapGenerator *generator) {
    Sketch *sketch = &generator->sketch;
    size_t wanted = 1 + sketch->wished.count / SEAM_STEPS;
    size_t tried = 0;
    while (tried < wanted && generator->next_wish < sketch->wished.count) {
        Point tile = sketch->wished.items[generator->next_wish++];
        size_t index = task_index(&sketch->tiles, tile);
        if (sketch->wishes[index] != WISH_OUTSIDE || !sketch->tiles.free[index]) continue;
        tried++;
        bool cut = sketch_cut_seam(sketch, generator->heap, tile) > 0;
        if (cut || generator->changes == 0) {
            generator->seam_end = (Point){sketch->columns.cuts[tile.x], sketch->rows.cuts[tile.y]};
        }
        generator->changes += cut;
    }
    return tried > 0;
}

/* Large rocks come first, while there are vertices to spare. Returns whether it added any. */
static bool add_rocks(MapGenerator *generator) {
    Sketch *sketch = &generator->sketch;
    int32_t size = generator->puzzle->size.value;
    while (generator->changes == 0 && generator->rock_steps < ROCK_STEPS) {
        int32_t side = 1 + size * (2 * ROCK_STEPS - generator->rock_steps++) / (36 * ROCK_STEPS);
        for (int32_t i = 0; i <= size / 12; i++) {
            if (sketch->measures.area * 100 <= size * size * LEAST_OPEN_PERCENT) break;
            generator->changes += sketch_add_rock(sketch, &generator->random, side);
        }
    }
    return generator->changes > 0;
}

static void repair(MapGenerator *generator) {
    Sketch *sketch = &generator->sketch;
    sketch_refocus(sketch);
    for (uint64_t end = sketch->effort + STEP_EFFORT; sketch->effort < end;) {
        if (!sketch_push_wall(sketch, &generator->random, generator->temper)) continue;
        generator->changes++;
        int64_t penalty = sketch_penalty(sketch, generator->temper.per_misplaced);
        if (penalty >= generator->least_penalty) continue;
        generator->least_penalty = penalty;
        renew_patience(generator);
        if (penalty == 0) return;
    }
}

static bool place_items(MapGenerator *generator) {
    Task *map = &generator->map;
    if (!sketch_render(&generator->sketch, generator->heap, map)) return false;
    for (ItemKind kind = ITEM_ARM; kind < ITEM_COUNT; kind++) {
        for (int32_t i = 0; i < generator->puzzle->items[kind].value; i++) {
            if (!LIST_PUSH(generator->heap, &map->items, (Item){.kind = kind})) return false;
        }
    }
    return cells_scatter(map, generator->heap, &generator->random);
}

static bool try_again(MapGenerator *generator) {
    Sketch *sketch = &generator->sketch;
    /* A tiny puzzle's attempts are so short that counting only their effort would allow millions.
     */
    generator->past_effort += sketch->effort + 10 * (uint64_t)STEP_EFFORT;
    if (generator->past_effort >= TOTAL_EFFORT) {
        generator->did = MAKING_GIVEN_UP;
        /* With its items the last attempt is judged only on what really stood in the way. */
        return sketch->measures.area < puzzle_item_count(generator->puzzle) ||
               place_items(generator);
    }
    sketch_free(sketch, generator->heap);
    generator->attempt++;
    return begin_attempt(generator);
}

bool generator_step(MapGenerator *generator) {
    Sketch *sketch = &generator->sketch;
    generator->changes = 0;
    if (cut_seams(generator)) {
        generator->did = MAKING_SEAMS;
    } else if (add_rocks(generator)) {
        generator->did = MAKING_ROCKS;
    } else if (sketch_penalty(sketch, 1) == 0) {
        generator->did = MAKING_DONE;
        return place_items(generator);
    } else if (generator->did == MAKING_REPAIRS && sketch->effort >= generator->patience) {
        return try_again(generator);
    } else {
        if (generator->did != MAKING_REPAIRS) renew_patience(generator);
        generator->did = MAKING_REPAIRS;
        repair(generator);
    }
    return !error_failed(generator->heap->memory->error);
}

static void narrate_seams(const MapGenerator *generator, Buffer *out) {
    Point cell = generator->seam_end;
    if (generator->changes == 0) {
        buffer_format(out, "No seam can reach (%d,%d) yet, so it waits until walls are pushed.",
                      cell.x, cell.y);
        return;
    }
    buffer_format(out,
                  "(%d,%d) must be outside and obstacles are not allowed, so a seam of rock "
                  "joins it to the nearest wall",
                  cell.x, cell.y);
    if (generator->changes > 1) buffer_format(out, ", like %d more", generator->changes - 1);
    buffer_char(out, '.');
}

static const char *what_is_wrong(const MapGenerator *generator) {
    Measures measures = generator->sketch.measures;
    if (sketch_penalty(&generator->sketch, 1) == 0) return "the shape now meets every condition";
    if (measures.misplaced > 0) return "some cells are still on the wrong side";
    if (measures.vertices > generator->puzzle->most_vertices.value) {
        return "there are still too many vertices";
    }
    if (measures.vertices < generator->puzzle->fewest_vertices.value) {
        return "there are still too few vertices";
    }
    return "the map is still too small";
}

void generator_narrate(const MapGenerator *generator, Buffer *out) {
    switch (generator->did) {
    case MAKING_SQUARE:
        buffer_format(out, "%s with a full square of side %d, which holds every inside cell.",
                      generator->attempt == 0 ? "The map starts"
                                              : "That led nowhere, so it restarts",
                      generator->puzzle->size.value);
        break;
    case MAKING_SEAMS: narrate_seams(generator, out); break;
    case MAKING_ROCKS:
        buffer_text(out, "Piled ");
        buffer_count(out, (uint64_t)generator->changes, "rock");
        buffer_format(out,
                      " against the walls, clear of the inside cells; the outline has %d "
                      "vertices.",
                      generator->sketch.measures.vertices);
        break;
    case MAKING_REPAIRS:
        buffer_text(out, "Pushed ");
        buffer_count(out, (uint64_t)generator->changes, "wall");
        buffer_format(out, " in or out; %s.", what_is_wrong(generator));
        break;
    case MAKING_DONE:
        buffer_text(out, "The shape is right, so the start and ");
        buffer_count(out, generator->map.items.count, "item");
        buffer_text(out, " go on free cells.");
        break;
    default:
        buffer_text(out, "Gave up after ");
        buffer_count(out, generator->attempt + 1, "attempt");
        buffer_format(out, ": %s.", what_is_wrong(generator));
    }
}
