#include "mine/draw/made.h"

#include "base/frame.h"

bool made_write(spl_run *run, const Task *cells, Buffer *text, Task *checked) {
    *text = (Buffer){.heap = &run->kept};
    cells_write_task(cells, text);
    if (run_failed(run)) return false;
    if (text->size > SPL_MAX_INPUT_BYTES) {
        return error_set(&run->error, SPL_ERROR_LIMIT,
                         "the mine's file would be larger than the limit of %d MiB",
                         SPL_MAX_INPUT_BYTES >> 20);
    }
    spl_error fault = {.kind = SPL_OK};
    Source source = {.text = text->data, .size = text->size, .error = &fault};
    return task_read(&source, false, &run->kept, checked) ||
           error_set(&run->error, SPL_ERROR_INTERNAL, "the checker refused the mine: %s",
                     fault.message);
}

void made_put_places(const Task *task, Json *json) {
    json_put_int(json, "width", task->width);
    json_put_int(json, "height", task->height);
    json_put_pair(json, "start", task->start.point.x, task->start.point.y);
    json_begin_array(json, "items");
    for (size_t i = 0; i < task->items.count; i++) {
        const Item *item = &task->items.items[i];
        json_begin_object(json, NULL);
        json_put_bytes(json, "letter", (spl_bytes){&mine_item_letters[item->kind], 1});
        json_put_pair(json, "at", item->spot.point.x, item->spot.point.y);
        json_end_object(json);
    }
    json_end_array(json);
}

void made_report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Task *task = state;
    made_put_places(task, json);
    json_put_count(json, "free_cells", task->free_count);
    json_put_count(json, "vertices", task->polygons.items[0].count);
    json_put_count(json, "obstacles", task->polygons.count - 1);
}

void made_summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const Task *task = state;
    buffer_format(out, "A mine of %d x %d with ", task->width, task->height);
    buffer_count(out, task->free_count, "free cell");
    buffer_text(out, ", ");
    buffer_count(out, task->polygons.count - 1, "obstacle");
    buffer_text(out, " and ");
    buffer_count(out, task->items.count, "item");
    buffer_text(out, ".\n");
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const Task *task = state;
    Buffer sentence = {.heap = &run->kept};
    made_summarise(run, task, &sentence);
    if (sentence.size > 0) sentence.size--;
    Counter counters[] = {{"Free cells", task->free_count},
                          {"Obstacles", task->polygons.count - 1}};
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    made_put_places(task, json);
    json_end_object(json);
}

static void answer_cells(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Task *task = state;
    buffer_append(json->out, task->free, task_size(task));
}

const Query made_queries[] = {
    FRAME_QUERY(answer_frame), CELLS_QUERY(answer_cells), {.answer = NULL}};
