#include "salta/table.h"

#include "salta/checker.h"
#include "salta/setup.h"

bool salta_table_create(SaltaTable *table, spl_run *run, uint64_t move_work, uint64_t count_work) {
    SaltaJudge *judge = salta_setup_judge(run);
    return judge && salta_thinker_create(&table->thinker, &run->heap, judge, move_work) &&
           salta_count_create(&table->count, &run->heap, &judge->atlas, count_work);
}

bool salta_table_take_turn(SaltaTable *table, spl_run *run, SaltaStyle style) {
    const SaltaThought *thought = &table->thinker.thought;
    if (!table->thinking) salta_think_begin(&table->thinker, &table->game, style);
    uint64_t work = salta_think(&table->thinker, run->course.position - run->course.work);
    run->course.work += work > 0 ? work : 1;
    table->thinking = thought->stop == SALTA_THINKING;
    if (!table->thinking) salta_game_play(&table->game, thought->choices[0].move);
    return !table->thinking;
}

SaltaPlan salta_table_plan(const SaltaTable *table, int side) {
    SaltaPlan plan = table->count.needs[side].plan;
    for (int i = 0; i < plan.length; i++) plan.moves[i] = salta_move_seen_by(side, plan.moves[i]);
    return plan;
}

bool salta_table_verify(const SaltaTable *table, spl_run *run) {
    const SaltaGame *game = &table->game;
    const char *rule = salta_check_line(&game->start, game->moves, game->count);
    for (int side = 0; side < SALTA_SIDES && !rule; side++) {
        SaltaPlan plan = salta_table_plan(table, side);
        if (game->now.army[side])
            rule = salta_check_plan(&game->now, side, plan.moves, plan.length);
    }
    return salta_verified(run, rule);
}

void salta_write_range(SaltaRange range, Buffer *out) {
    buffer_integer(out, range.least);
    if (range.most > range.least) buffer_format(out, " to %d", range.most);
}

void salta_put_range(Json *json, const char *key, SaltaRange range) {
    json_begin_object(json, key);
    json_put_int(json, "least", range.least);
    json_put_int(json, "most", range.most);
    json_end_object(json);
}
