#include "dice/memo/solve.h"

/* Without a cache 13 dice would never end, so with no budget a run that needs too many calls makes
 * only some. The lookup with the bug can still finish the usual game. */
enum { TOO_MANY_CALLS = 200000000, SOME_CALLS = 10000000, FARTHEST_CALLER = INT32_MAX };

static const spl_option options[] = {
    DICE_OPTION,
    {.name = "cache",
     .label = "Cache",
     .help = "How states are remembered. With no budget, a run that needs over 200 million calls "
             "stops after 10 million.",
     .type = SPL_OPTION_CHOICE,
     .initial = "table",
     .choices = dice_caches},
    {.name = NULL},
};

static double calls_needed(const DiceSolve *solve) {
    return dice_tally_real(solve->census.calls[solve->recursion.cache]);
}

static void start(spl_run *run, void *state) {
    DiceSolve *solve = state;
    int dice = (int)run_integer(run, "dice");
    Cache cache = (Cache)run_integer(run, "cache");
    const Odds *odds = dice_odds_create(&run->kept, dice);
    /* After a recursion the table is filled only at the finish, so checkpoints can do without it.
     */
    Heap *table_heap = cache == CACHE_TABLE ? &run->heap : &run->kept;
    if (!dice_turn_create(&solve->table, table_heap, odds) ||
        !dice_recursion_create(&solve->recursion, &run->heap, cache, dice) ||
        !dice_take_census(odds, dice, &run->kept, &solve->census)) {
        return;
    }
    Payoff points = dice_payoff_of_points();
    dice_turn_begin(&solve->table, &points);
    bool has_budget = run_has_budget(run);
    if (!has_budget && calls_needed(solve) > TOO_MANY_CALLS) solve->last_call = SOME_CALLS;
}

static void fill_entry(DiceSolve *solve) {
    Recursion *recursion = &solve->recursion;
    Spot spot = dice_turn_settle(&solve->table);
    int key = spot_index(spot);
    recursion->entries[key] = (Entry){dice_verdict(&solve->table, spot)->best.mean, 1, true};
    recursion->last = (Call){spot_hand(spot), CALL_NEW, key, -1, 0};
    recursion->counts[CALL_NEW] = ++recursion->calls;
    recursion->done = dice_turn_solved(&solve->table);
}

static void advance(spl_run *run, void *state) {
    DiceSolve *solve = state;
    Recursion *recursion = &solve->recursion;
    while (run_has_work(run)) {
        run->course.work++;
        if (recursion->cache == CACHE_TABLE) fill_entry(solve);
        else dice_recursion_step(recursion);
        const Call *call = &recursion->last;
        uint64_t back = call->caller_back < FARTHEST_CALLER ? call->caller_back : FARTHEST_CALLER;
        run_trace(run, call->kind, (uint32_t)call->key, call->caller_key, (int32_t)back);
        if (recursion->done) run_end(run, "proved");
        else if (recursion->calls == solve->last_call) run->course.stop = SPL_STOPPED_BUDGET;
    }
}

static double fraction(const void *state) {
    const DiceSolve *solve = state;
    double end = solve->last_call > 0 ? (double)solve->last_call : calls_needed(solve);
    return (double)solve->recursion.calls / end;
}

static void finish(spl_run *run, void *state) {
    DiceSolve *solve = state;
    const Recursion *recursion = &solve->recursion;
    if (!recursion->done) return;
    while (!dice_turn_solved(&solve->table)) dice_turn_settle(&solve->table);
    if (!dice_check_whole_turn(&solve->table, &run->kept, &solve->scores)) return;
    double replayed = dice_expected_payoff(&solve->scores, &solve->table.payoff);
    dice_check_equal(recursion->entries[0].value, replayed, &run->error);
}

static Outlook outlook_of(const DiceSolve *solve) {
    Outlook outlook = dice_verdict(&solve->table, (Spot){0})->best;
    outlook.mean = solve->recursion.entries[0].value;
    return outlook;
}

static uint32_t states_of(const DiceSolve *solve) {
    return cache_merges(solve->recursion.cache) ? solve->census.merged_states
                                                : solve->census.states;
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const DiceSolve *solve = state;
    const Recursion *recursion = &solve->recursion;
    if (recursion->done) {
        Outlook outlook = outlook_of(solve);
        dice_put_outlook(json, &outlook);
        dice_put_distribution(json, &solve->scores, recursion->dice);
    } else {
        json_put_null(json, "expected");
    }
    json_put_count(json, "states", states_of(solve));
    json_put_count(json, "calls", recursion->calls);
    json_put_count(json, "hits", recursion->counts[CALL_HIT]);
    json_put_count(json, "repeats", recursion->counts[CALL_AGAIN]);
    json_put_text(json, "calls_needed",
                  dice_tally_text(solve->census.calls[recursion->cache], false).text);
}

static void summarise_scores(const DiceSolve *solve, Buffer *out) {
    enum { BAR_OF_CERTAINTY = 80 };
    int dice = solve->recursion.dice;
    Outlook outlook = outlook_of(solve);
    buffer_format(out, "With %s, best play scores %s on average.\n", dice_count(dice).text,
                  dice_decimal(outlook.mean, 12).text);
    buffer_format(out, "It busts in %s of turns, and scores nothing in %s.\n\nScore    Chance\n",
                  dice_percent(outlook.bust).text, dice_percent(outlook.zero).text);
    for (int score = 0; score <= dice_top_score(dice); score++) {
        double chance = solve->scores.of[score];
        int bar = (int)(chance * BAR_OF_CERTAINTY + 0.5);
        buffer_format(out, "%5d %8s%%%s", score, dice_decimal(100 * chance, 4).text,
                      bar ? "  " : "");
        while (bar-- > 0) buffer_char(out, '#');
        buffer_char(out, '\n');
    }
    buffer_char(out, '\n');
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const DiceSolve *solve = state;
    const Recursion *recursion = &solve->recursion;
    const Tally *calls = solve->census.calls;
    if (!recursion->done) {
        buffer_text(out, "No answer after ");
        buffer_count(out, recursion->calls, "call");
        buffer_format(out, ": it needs %s.\n", dice_tally_text(calls[recursion->cache], true).text);
        return;
    }
    summarise_scores(solve, out);
    buffer_count(out, states_of(solve), "state");
    if (recursion->cache != CACHE_TABLE) {
        buffer_text(out, ", ");
        buffer_count(out, recursion->calls, "call");
        buffer_text(out, ", ");
        buffer_count(out, recursion->counts[CALL_HIT], "cache hit");
    }
    if (recursion->cache != CACHE_NONE) {
        buffer_format(out, ". With no cache it would take %s calls",
                      dice_tally_text(calls[CACHE_NONE], true).text);
    }
    buffer_text(out, ".\n");
}

const Command dice_solve_command = {
    .info = {.name = "dice solve",
             .help = "Finds the best expected score of one turn of Martian Dice.",
             .work_unit = "call",
             .revision = 1},
    .options = options,
    .queries = dice_solve_queries,
    .events = dice_solve_events,
    .searches = true,
    .round = 1 << 18,
    .state_size = sizeof(DiceSolve),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
