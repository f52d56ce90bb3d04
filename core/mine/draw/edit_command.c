#include "mine/draw/editor.h"
#include "mine/draw/made.h"

typedef struct {
    Task checked; /* first, for made_report() */
    Edited edited;
} MineEdit;

static const char *const edit_words[EDIT_KINDS] = {"dig", "fill", "start", "put", "clear"};

/* EDIT_KINDS if there is none. */
static EditKind scan_edit_word(Scanner *scanner) {
    EditKind kind = EDIT_DIG;
    while (kind < EDIT_KINDS && !scan_word(scanner, edit_words[kind])) kind++;
    return kind;
}

/* As 3,4 or, the way a .desc file has it, (3,4). */
static bool read_cell(Scanner *scanner, Spot *spot) {
    bool bracketed = scan_peek(scanner) == '(';
    spot->at = (uint32_t)scanner->at;
    if (bracketed) return scan_point(scanner, &spot->point);
    return scan_int32(scanner, "a cell like 3,4", &spot->point.x) &&
           scan_require(scanner, ',', "','") && scan_int32(scanner, "the cell's y", &spot->point.y);
}

static bool read_edit(Scanner *scanner, Edit *edit) {
    *edit = (Edit){.kind = scan_edit_word(scanner)};
    if (edit->kind == EDIT_KINDS) return scan_expected(scanner, "dig, fill, start, put or clear");
    if (edit->kind == EDIT_PUT) {
        edit->item = item_of_letter(to_upper(scan_peek(scanner)));
        if (edit->item == ITEM_COUNT) return scan_expected(scanner, "one of B, F, L, R, C and X");
        scanner->at++;
    }
    if (!read_cell(scanner, &edit->spot)) return false;
    if (edit->kind != EDIT_DIG) return true;
    Point cell = edit->spot.point;
    if (cell.x < 0 || cell.y < 0) {
        return source_fail(scanner->source, edit->spot.at,
                           "(%d,%d) has a negative coordinate; a mine grows only up and right",
                           cell.x, cell.y);
    }
    return (cell.x < MINE_MAX_SIDE && cell.y < MINE_MAX_SIDE) ||
           source_refuse(scanner->source, edit->spot.at,
                         "(%d,%d) is past the limit of %d x %d cells", cell.x, cell.y,
                         MINE_MAX_SIDE, MINE_MAX_SIDE);
}

static bool read_edits(const Source *source, Heap *heap, Edits *edits) {
    Scanner scanner = scan_edit_list(source, edit_words, EDIT_KINDS);
    while (scan_to_item(&scanner)) {
        Edit edit;
        if (!read_edit(&scanner, &edit) || !LIST_PUSH(heap, edits, edit)) return false;
    }
    return true;
}

static void start(spl_run *run, void *state) {
    MineEdit *result = state;
    Source task_source;
    Source edit_source;
    Task task;
    Edits edits = {.count = 0};
    Buffer text;
    if (run_tidy_input(run, "task", &task_source) && run_tidy_input(run, "edits", &edit_source) &&
        task_read(&task_source, true, &run->kept, &task) &&
        read_edits(&edit_source, &run->kept, &edits) &&
        editor_apply(&task, &edits, &edit_source, &run->kept, &result->edited) &&
        made_write(run, &result->edited.cells, &text, &result->checked)) {
        run_add_output(run, "task", NULL, &text);
    }
}

static void report(const spl_run *run, const void *state, Json *json) {
    const Edited *edited = &((const MineEdit *)state)->edited;
    made_report(run, state, json);
    json_begin_array(json, "mended");
    for (size_t i = 0; i < edited->mended.count; i++) {
        json_put_pair(json, NULL, edited->mended.items[i].x, edited->mended.items[i].y);
    }
    json_end_array(json);
    json_put_count(json, "buried_items", edited->buried_items);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    const Edited *edited = &((const MineEdit *)state)->edited;
    made_summarise(run, state, out);
    if (edited->mended.count > 0) {
        buffer_text(out, "Changed ");
        buffer_count(out, edited->mended.count, "more cell");
        buffer_text(out, ", so that no walls touch only at a corner.\n");
    }
    if (edited->buried_items > 0) {
        buffer_text(out, "Filling removed ");
        buffer_count(out, edited->buried_items, "item");
        buffer_text(out, ".\n");
    }
}

const Command mine_edit_command = {
    .info = {.name = "mine edit",
             .help = "Digs and fills cells, moves the start, and puts down or clears items.",
             .revision = 1},
    .inputs =
        (const spl_file_info[]){
            {.name = "task", .label = "Task", .help = "The mine to change.", .extension = ".desc"},
            {.name = "edits",
             .label = "Edits",
             .help = "A list like: dig 3,4; fill 0,0; start 1,1; put B "
                     "2,2; clear 5,5.",
             .extension = ".txt"},
            {.name = NULL}},
    .outputs = (const spl_file_info[]){TASK_OUTPUT, {.name = NULL}},
    .queries = made_queries,
    .state_size = sizeof(MineEdit),
    .start = start,
    .report = report,
    .summarise = summarise,
};
