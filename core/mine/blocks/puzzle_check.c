/* Judges a map by a puzzle's conditions. It shares nothing with the generator but the puzzle. */
#include "mine/blocks/puzzle.h"
#include "mine/draw/cells.h"

#include <string.h>

enum { MOST_CELLS_NAMED = 5 };

/* Each says what it found, and returns whether that meets the condition. */
typedef bool Judge(const Puzzle *puzzle, const Task *task, Buffer *detail);

static bool judge_task(const Puzzle *puzzle, const Task *task, Buffer *detail) {
    (void)puzzle, (void)task;
    buffer_text(detail, "the map is a valid task");
    return true;
}

static bool judge_obstacles(const Puzzle *puzzle, const Task *task, Buffer *detail) {
    (void)puzzle;
    buffer_text(detail, "the map has ");
    buffer_count(detail, task->polygons.count - 1, "obstacle");
    buffer_text(detail, ", wanted none");
    return task->polygons.count == 1;
}

static bool judge_size(const Puzzle *puzzle, const Task *task, Buffer *detail) {
    const Spot *outline = task->vertices.items;
    Box box = {outline->point, outline->point};
    for (size_t i = 0; i < task->polygons.items[0].count; i++)
        box = box_with(box, outline[i].point);
    int32_t side = larger(box.high.x - box.low.x, box.high.y - box.low.y);
    buffer_format(detail, "the longer side is %d, wanted %d to %d", side, puzzle_least_side(puzzle),
                  puzzle->size.value);
    return side >= puzzle_least_side(puzzle) && side <= puzzle->size.value;
}

static bool judge_vertices(const Puzzle *puzzle, const Task *task, Buffer *detail) {
    int32_t count = (int32_t)task->polygons.items[0].count;
    buffer_format(detail, "the outline has %d vertices, wanted %d to %d", count,
                  puzzle->fewest_vertices.value, puzzle->most_vertices.value);
    return count >= puzzle->fewest_vertices.value && count <= puzzle->most_vertices.value;
}

/* From the vertices and not the cells, so that every lap counts, as in the official checker. */
static bool judge_area(const Puzzle *puzzle, const Task *task, Buffer *detail) {
    const Spot *outline = task->vertices.items;
    size_t count = task->polygons.items[0].count;
    int64_t area = 0;
    for (size_t i = 0; i < count; i++) {
        area +=
            (int64_t)outline[i].point.x * (outline[(i + 1) % count].point.y - outline[i].point.y);
    }
    buffer_format(detail, "the area is %lld, wanted at least %lld", (long long)area,
                  (long long)puzzle_least_area(puzzle));
    return area >= puzzle_least_area(puzzle);
}

static bool judge_items(const Puzzle *puzzle, const Task *task, Buffer *detail) {
    int32_t counts[ITEM_COUNT] = {0};
    for (size_t i = 0; i < task->items.count; i++) counts[task->items.items[i].kind]++;
    bool met = true;
    buffer_text(detail, "the items are");
    for (int kind = 0; kind < ITEM_COUNT; kind++) {
        buffer_format(detail, "%s %d %c", kind > 0 ? "," : "", counts[kind],
                      mine_item_letters[kind]);
        if (counts[kind] == puzzle->items[kind].value) continue;
        buffer_format(detail, " (wanted %d)", puzzle->items[kind].value);
        met = false;
    }
    return met;
}

static bool judge_cells(const Spots *cells, bool inside, const Task *task, Buffer *detail) {
    const char *side = inside ? "inside" : "outside";
    size_t wrong = 0;
    for (size_t i = 0; i < cells->count; i++) {
        Point cell = cells->items[i].point;
        if (task_is_free(task, cell) == inside || ++wrong > MOST_CELLS_NAMED) continue;
        buffer_format(detail, "%s(%d,%d)", wrong > 1 ? ", " : "", cell.x, cell.y);
    }
    if (wrong > MOST_CELLS_NAMED) buffer_format(detail, " and %zu more", wrong - MOST_CELLS_NAMED);
    if (wrong > 0) buffer_format(detail, " must be %s", side);
    else buffer_format(detail, "%zu of %zu cells are %s", cells->count, cells->count, side);
    return wrong == 0;
}

static bool judge_inside(const Puzzle *puzzle, const Task *task, Buffer *detail) {
    return judge_cells(&puzzle->inside, true, task, detail);
}

static bool judge_outside(const Puzzle *puzzle, const Task *task, Buffer *detail) {
    return judge_cells(&puzzle->outside, false, task, detail);
}

static const struct {
    const char *name;
    Judge *judge;
} conditions[CONDITION_COUNT] = {
    {"task", judge_task},         {"obstacles", judge_obstacles}, {"size", judge_size},
    {"vertices", judge_vertices}, {"area", judge_area},           {"items", judge_items},
    {"inside", judge_inside},     {"outside", judge_outside},
};

void puzzle_judge(const Puzzle *puzzle, const Task *task, Heap *heap, PuzzleVerdict *verdict) {
    verdict->reason = (Buffer){.heap = heap};
    for (int i = 0; i < CONDITION_COUNT; i++) {
        Finding *finding = &verdict->findings[i];
        *finding = (Finding){.judged = true, .detail.heap = heap};
        finding->met = conditions[i].judge(puzzle, task, &finding->detail);
        if (finding->met) continue;
        buffer_format(&verdict->reason, "%s%s", verdict->reason.size > 0 ? "; " : "",
                      buffer_bytes(&finding->detail).data);
    }
}

void puzzle_judge_malformed(const spl_error *fault, Heap *heap, PuzzleVerdict *verdict) {
    *verdict = (PuzzleVerdict){.reason.heap = heap};
    buffer_format(&verdict->reason, "%s, line %u, column %u: %s", fault->input,
                  (unsigned)fault->line, (unsigned)fault->column, fault->message);
    if (strcmp(fault->input, "task") == 0) {
        verdict->findings[0] = (Finding){.judged = true, .detail = verdict->reason};
    }
}

void puzzle_put_verdict(const PuzzleVerdict *verdict, Json *json) {
    json_put_bool(json, "valid", puzzle_is_met(verdict));
    json_put_text(json, "reason", verdict->reason.data);
    json_begin_array(json, "conditions");
    for (int i = 0; i < CONDITION_COUNT; i++) {
        const Finding *finding = &verdict->findings[i];
        json_begin_object(json, NULL);
        json_put_text(json, "name", conditions[i].name);
        if (finding->judged) json_put_bool(json, "met", finding->met);
        else json_put_null(json, "met");
        json_put_text(json, "detail", finding->judged ? finding->detail.data : "not checked");
        json_end_object(json);
    }
    json_end_array(json);
}

void puzzle_list_findings(const PuzzleVerdict *verdict, Buffer *out) {
    for (int i = 0; i < CONDITION_COUNT; i++) {
        const Finding *finding = &verdict->findings[i];
        if (!finding->judged) continue;
        buffer_format(out, "  %-6s  %-9s  %s\n", finding->met ? "met" : "FAILED",
                      conditions[i].name, buffer_bytes(&finding->detail).data);
    }
}

/* With a task, only the cells that are not on the side they should be. */
static void put_cells(const Spots *cells, const Task *task, bool inside, Json *json) {
    for (size_t i = 0; i < cells->count; i++) {
        Point cell = cells->items[i].point;
        if (!task || task_is_free(task, cell) != inside) json_put_pair(json, NULL, cell.x, cell.y);
    }
}

void puzzle_put_points(const Puzzle *puzzle, const Task *task, Json *json) {
    json_begin_array(json, "inside");
    put_cells(&puzzle->inside, NULL, true, json);
    json_end_array(json);
    json_begin_array(json, "outside");
    put_cells(&puzzle->outside, NULL, false, json);
    json_end_array(json);
    json_begin_array(json, "misplaced");
    put_cells(&puzzle->inside, task, true, json);
    put_cells(&puzzle->outside, task, false, json);
    json_end_array(json);
}
