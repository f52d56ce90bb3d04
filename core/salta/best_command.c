#include "base/frame.h"
#include "salta/checker.h"
#include "salta/notation.h"
#include "salta/setup.h"
#include "salta/think/describe.h"
#include "salta/think/thinker.h"

typedef struct {
    SaltaGame game;
    SaltaThinker thinker;
} Best;

static void take_stock(spl_run *run, const SaltaThought *thought) {
    if (thought->stop != SALTA_THINKING) run_end(run, salta_stop_name(thought->stop));
    bool is_founded = thought->depth > 0 || (thought->planned && thought->line.length > 0);
    if (is_founded || thought->stop != SALTA_THINKING) run_answered(run);
}

static void start(spl_run *run, void *state) {
    Best *best = state;
    if (!salta_setup_game(run, &best->game)) return;
    if (salta_is_over(&best->game.now)) {
        error_set(&run->error, SPL_ERROR_INPUT, "the game is over, so there is no move to find");
        return;
    }
    bool limited = run_has_budget(run);
    SaltaStyle style = salta_setup_style(run, (SaltaStopRule)run_integer(run, "stop"), limited);
    style.values = run_integer(run, "values");
    SaltaJudge *judge = salta_setup_judge(run);
    if (!judge || !salta_thinker_create(&best->thinker, &run->heap, judge, style.allowance)) return;
    run->course.unanswered = true;
    salta_think_begin(&best->thinker, &best->game, style);
    take_stock(run, &best->thinker.thought);
}

static void advance(spl_run *run, void *state) {
    SaltaThinker *thinker = &((Best *)state)->thinker;
    while (run_has_work(run)) {
        /* Past its budget, it must stop on the very step that gives it an answer. */
        uint64_t work = run->course.unanswered ? 1 : run->course.position - run->course.work;
        run->course.work += salta_think(thinker, work);
        take_stock(run, &thinker->thought);
    }
}

static double fraction(const void *state) {
    const SaltaThought *thought = &((const Best *)state)->thinker.thought;
    if (thought->style.allowance == UINT64_MAX) return -1;
    if (thought->work >= thought->style.allowance) return 1;
    return (double)thought->work / (double)thought->style.allowance;
}

static void finish(spl_run *run, void *state) {
    const SaltaThought *thought = &((Best *)state)->thinker.thought;
    const SaltaPosition *position = &thought->position;
    const SaltaPlan *line = &thought->line;
    if (!salta_verified(run, salta_check_line(position, &thought->choices[0].move, 1))) return;
    if (!thought->planned) {
        salta_verified(run, salta_check_line(position, line->moves, line->length));
    } else if (line->length > 0) {
        salta_verified(
            run, salta_check_plan(position, salta_mover(position), line->moves, line->length));
    }
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const SaltaThought *thought = &((const Best *)state)->thinker.thought;
    salta_put_thought(json, thought);
    Buffer reason = {.heap = json->out->heap};
    salta_narrate_thought(thought, &reason);
    json_put_bytes(json, "reason", buffer_bytes(&reason));
    buffer_free(&reason);
    salta_put_position(json, "position", &thought->position);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    salta_summarise_thought(&((const Best *)state)->thinker.thought, out);
}

/* The line that the search has in hand. */
static void put_trial(Json *json, const SaltaThinker *thinker) {
    const SaltaThought *thought = &thinker->thought;
    const SaltaWalk *walk = &thinker->planner.walk;
    SaltaMove moves[SALTA_TREE_HEIGHT];
    int count = 0;
    if (thought->stop == SALTA_THINKING && !thought->planned) {
        for (; count < thinker->tree.height; count++)
            moves[count] = thinker->tree.nodes[count].move;
    } else if (thought->stop == SALTA_THINKING && thinker->planner.walking) {
        for (; count < walk->depth; count++) {
            moves[count] = salta_move_seen_by(salta_mover(&thought->position), walk->line[count]);
        }
    }
    salta_put_moves(json, "trying", moves, count);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const SaltaThinker *thinker = &((const Best *)state)->thinker;
    const SaltaThought *thought = &thinker->thought;
    Buffer sentence = {.heap = &run->kept};
    salta_narrate_thought(thought, &sentence);
    const Counter counters[] = {{"Depths finished", (uint64_t)thought->depth},
                                {"Nodes", thought->work},
                                {"In an unfinished depth", thought->unfinished}};
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    salta_put_board(json, &thought->position);
    salta_put_thought(json, thought);
    json_put_text(json, "stopped", salta_stop_name(thought->stop));
    put_trial(json, thinker);
    json_end_object(json);
}

const Command salta_best_command = {
    .info = {.name = "salta best",
             .help = "Chooses a move, and says why it stopped thinking.",
             .work_unit = "node",
             .revision = 1},
    .inputs = salta_game_inputs,
    .options = (const spl_option[]){SALTA_GAME_OPTIONS,
                                    SALTA_THINKING_OPTIONS,
                                    {.name = "values",
                                     .label = "Value every move",
                                     .help = "Find each move's own value, not only the best one's.",
                                     .type = SPL_OPTION_FLAG,
                                     .initial = "false"},
                                    {.name = NULL}},
    .queries = (const Query[]){FRAME_QUERY(answer_frame), {.answer = NULL}},
    .searches = true,
    .round = 1 << 16,
    .state_size = sizeof(Best),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
