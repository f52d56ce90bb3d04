#include "mine/check/narrate.h"

#include "mine/check/verdict.h"

static const char *const booster_names[BOOSTER_COUNT] = {
    "a manipulator (B)", "fast wheels (F)", "a drill (L)", "a teleport (R)", "a clone (C)",
};

/* A step with many workers is told through the one who did most. */
static uint32_t interest_of(const Worker *worker) {
    char letter = worker->action.letter;
    if (letter == 'T' || item_of_letter(letter) < BOOSTER_COUNT) return UINT32_MAX;
    if (worker->collected < BOOSTER_COUNT) return UINT32_MAX - 1;
    return 2 * worker->cells_wrapped + (letter != '\0');
}

static void narrate_move(const MineChecker *checker, const Worker *worker, const char *direction,
                         Buffer *out) {
    bool drills = checker->time <= worker->drill_until &&
                  checker->cells[task_index(checker->task, worker->position)] & CELL_DRILLED;
    buffer_format(out, "%s %s%s", drills ? "drills" : "moves",
                  worker->cells_moved > 1 ? "two cells " : "", direction);
}

static void narrate_action(const MineChecker *checker, const Worker *worker, Buffer *out) {
    Point point = worker->action.point;
    switch (worker->action.letter) {
    case 'W': narrate_move(checker, worker, "north", out); break;
    case 'S': narrate_move(checker, worker, "south", out); break;
    case 'A': narrate_move(checker, worker, "west", out); break;
    case 'D': narrate_move(checker, worker, "east", out); break;
    case 'Q': buffer_text(out, "turns anticlockwise"); break;
    case 'E': buffer_text(out, "turns clockwise"); break;
    case 'B':
        buffer_format(out, "attaches a manipulator at offset (%d,%d)", point.x, point.y);
        break;
    case 'F': buffer_format(out, "fits fast wheels until step %u", worker->wheels_until); break;
    case 'L': buffer_format(out, "starts a drill until step %u", worker->drill_until); break;
    case 'R': buffer_text(out, "places a beacon"); break;
    case 'T': buffer_format(out, "teleports to (%d,%d)", point.x, point.y); break;
    case 'C': buffer_text(out, "makes a clone"); break;
    default: buffer_text(out, "waits"); break;
    }
}

static void narrate_step(const MineChecker *checker, Buffer *out) {
    const Worker *workers = checker->workers.items;
    size_t chosen = 0;
    uint64_t wrapped = 0;
    for (size_t i = 0; i < checker->workers.count; i++) {
        if (interest_of(&workers[i]) > interest_of(&workers[chosen])) chosen = i;
        wrapped += workers[i].cells_wrapped;
    }
    const Worker *worker = &workers[chosen];
    if (checker->workers.count > 1) buffer_format(out, "Worker %zu ", chosen);
    else buffer_text(out, "The worker ");
    if (worker->collected < BOOSTER_COUNT) {
        buffer_format(out, "picks up %s, ", booster_names[worker->collected]);
    }
    narrate_action(checker, worker, out);
    if (worker->cells_wrapped > 0) {
        buffer_text(out, " and wraps ");
        buffer_count(out, worker->cells_wrapped, "new cell");
    } else if (worker->cells_moved > 0) {
        buffer_text(out, " and wraps nothing, since all that it can reach is wrapped");
    }
    if (wrapped > worker->cells_wrapped) {
        buffer_format(out, "; the others wrap %u", (unsigned)(wrapped - worker->cells_wrapped));
    }
}

void mine_narrate(const MineChecker *checker, Buffer *out) {
    if (checker->verdict == MINE_VALID) {
        buffer_text(out, "Every cell is wrapped and no action is left: the solution is valid in ");
        buffer_count(out, checker->time, "step");
    } else if (checker->time == 0) {
        buffer_format(out, "The worker starts at (%d,%d) facing east, with ",
                      checker->task->start.point.x, checker->task->start.point.y);
        buffer_count(out, checker->unwrapped, "cell");
        buffer_text(out, " to wrap");
    } else if (checker->verdict == MINE_PLAYING) {
        narrate_step(checker, out);
    } else {
        buffer_text(out, "The solution is invalid: ");
        mine_explain_verdict(checker, out);
    }
    buffer_char(out, '.');
}
