/* The result of `geode check` and `geode play`. */
#include "geode/describe.h"
#include "geode/lab/game.h"

static bool is_known(const Game *game, int32_t index) { return index < game->searched; }

/* What the best within reach fell by, at a minute or a next move. */
static int32_t loss_at(const Game *game, int32_t index) {
    int32_t before = index > game->order.played ? game->order.played : index - 1;
    return is_known(game, index) ? game->prospects[before].reach - game->prospects[index].reach : 0;
}

static int32_t first_loss(const Game *game) {
    for (int32_t minute = 1; minute <= game->order.played; minute++) {
        if (loss_at(game, minute) > 0) return minute;
    }
    return 0;
}

static void narrate(const Game *game, Buffer *out) {
    const BuildOrder *order = &game->order;
    if (error_failed(&order->fault)) {
        buffer_format(out, "The order fails at line %u, column %u: %s.",
                      (unsigned)order->fault.line, (unsigned)order->fault.column,
                      order->fault.message);
        return;
    }
    bool is_over = order->played == game->problem.minutes;
    if (is_over || !is_known(game, order->played)) {
        buffer_text(out, "The order opens ");
        buffer_count(out, (uint64_t)order->after[order->played].geodes, "geode");
    } else {
        buffer_text(out, "After ");
        buffer_count(out, (uint64_t)order->played, "minute");
        buffer_text(out, " the factory can still open ");
        buffer_count(out, (uint64_t)game->prospects[order->played].reach, "geode");
    }
    int32_t slip = first_loss(game);
    if (slip > 0) {
        unsigned move = order->after[slip].move;
        buffer_format(out, "; %d %s possible until the %s%s in minute %d", game->prospects[0].reach,
                      game->prospects[0].reach == 1 ? "was" : "were", geode_move_name(move),
                      move == WAIT ? "" : " robot", slip);
    } else if (is_known(game, order->played)) {
        buffer_text(out, ", which is the most possible");
    }
    buffer_char(out, '.');
}

static void write_reach(const Game *game, int32_t index, Json *json) {
    json_put_count_if(json, "reachable", is_known(game, index),
                      (uint64_t)game->prospects[index].reach);
    json_put_int(json, "lost", index > 0 ? loss_at(game, index) : 0);
}

static void write_costs(const Blueprint *blueprint, Json *json) {
    json_begin_array(json, "costs");
    for (Kind robot = ORE; robot < KIND_COUNT; robot++) {
        json_begin_array(json, NULL);
        for (Kind kind = ORE; kind < GEODE; kind++)
            json_put_int(json, NULL, blueprint->cost[robot][kind]);
        json_end_array(json);
    }
    json_end_array(json);
}

static void write_fault(const spl_error *fault, Json *json) {
    json_put_bool(json, "valid", !error_failed(fault));
    json_put_text(json, "reason", error_failed(fault) ? fault->message : NULL);
    json_put_fault(json, "fault", fault);
}

void geode_game_report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Game *game = state;
    const BuildOrder *order = &game->order;
    const GeodeProblem *problem = &game->problem;
    Buffer sentence = {.heap = json->out->heap};
    narrate(game, &sentence);
    write_fault(&order->fault, json);
    json_put_count(json, "id", problem->blueprint.id);
    json_put_int(json, "geodes", order->after[order->played].geodes);
    json_put_count_if(json, "best", is_known(game, 0), (uint64_t)game->prospects[0].reach);
    json_put_count_if(json, "first_loss", first_loss(game) > 0, (uint64_t)first_loss(game));
    json_put_bytes(json, "sentence", buffer_bytes(&sentence));
    buffer_free(&sentence);
    write_costs(&problem->blueprint, json);
    geode_write_plan(&order->plan, json);

    FactoryMinute log[GEODE_MAX_MINUTES + 1];
    geode_replay(&problem->blueprint, &order->plan, problem->minutes, log);
    json_begin_array(json, "log");
    for (int32_t minute = 0; minute <= order->played; minute++) {
        json_begin_object(json, NULL);
        json_put_int(json, "minute", minute);
        geode_write_minute(&log[minute], json);
        write_reach(game, minute, json);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "legal");
    for (int32_t i = order->played + 1; i < game->prospect_count; i++) {
        json_begin_object(json, NULL);
        json_put_text(json, "move", geode_move_name(game->prospects[i].node.move));
        json_put_int(json, "minute", game->prospects[i].node.minute);
        write_reach(game, i, json);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_object(json, "best_finish");
    geode_write_plan(is_known(game, order->played) ? &game->best_finish : &order->plan, json);
    json_end_object(json);
}

static void tabulate_reach(const Game *game, int32_t index, Buffer *out) {
    if (!is_known(game, index)) return;
    buffer_format(out, "%11d", game->prospects[index].reach);
    if (loss_at(game, index) > 0) buffer_format(out, "  loses %d", loss_at(game, index));
}

void geode_game_summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const Game *game = state;
    const BuildOrder *order = &game->order;
    FactoryMinute log[GEODE_MAX_MINUTES + 1];
    geode_replay(&game->problem.blueprint, &order->plan, game->problem.minutes, log);
    if (order->played > 0) {
        geode_tabulate_head(out);
        buffer_text(out, "  reachable");
        for (int32_t minute = 1; minute <= order->played; minute++) {
            geode_tabulate_minute(minute, &log[minute], out);
            tabulate_reach(game, minute, out);
        }
        buffer_text(out, "\n\n");
    }
    narrate(game, out);
    if (game->prospect_count > order->played + 1)
        buffer_text(out, "\n\nNext      Minute  reachable");
    for (int32_t i = order->played + 1; i < game->prospect_count; i++) {
        const GeodeNode *node = &game->prospects[i].node;
        buffer_format(out, "\n%-8s %7d", geode_move_name(node->move), node->minute);
        tabulate_reach(game, i, out);
    }
    buffer_char(out, '\n');
}
