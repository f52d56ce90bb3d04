/* What `dice solve` tells those who watch it. */
#include "base/frame.h"
#include "dice/memo/solve.h"

#include <string.h>

enum { NO_STATE = 255 };

static void narrate_entry(const DiceSolve *solve, Buffer *out) {
    Spot spot = spot_of(solve->recursion.last.held);
    const Verdict *verdict = dice_verdict(&solve->table, spot);
    int dice = solve->recursion.dice;
    Words worth = dice_decimal(verdict->best.mean, 2);
    if (spot_size(spot) == dice) {
        buffer_format(out, "leaves no dice, so it is worth its score of %d.",
                      hand_score(spot_hand(spot)));
    } else if (spot_is_doomed(spot, dice)) {
        buffer_text(out, "has too few dice left to match its tanks, so it is worth 0.");
    } else {
        buffer_format(out, "is worth %s by %s, going by the entries below it.", worth.text,
                      verdict->rolls ? "rolling on" : "stopping");
    }
}

static void narrate_call(const Recursion *recursion, Buffer *out) {
    const Call *call = &recursion->last;
    const Entry *entry = &recursion->entries[call->key];
    int left = recursion->dice - hand_size(call->held);
    if (call->kind == CALL_HIT) {
        buffer_format(out, "is in the cache at %s, so nothing below it is searched.",
                      dice_decimal(entry->value, 2).text);
    } else if (call->kind == CALL_AGAIN && recursion->cache == CACHE_SIX_BUG) {
        buffer_text(out,
                    "is in the cache at 0, which looks like a miss, so it is worked out again.");
    } else if (call->kind == CALL_AGAIN) {
        buffer_text(out, "has been worked out ");
        buffer_count(out, entry->calls - 1, "time");
        buffer_text(out, " before, but nothing was kept.");
    } else if (left == 0) {
        buffer_format(out, "is new and leaves no dice, so it is worth its score of %d.",
                      hand_score(call->held));
    } else {
        buffer_text(out, "is new, so all ");
        buffer_count(out, (uint64_t)dice_choose(left + FACE_COUNT - 1, FACE_COUNT - 1), "roll");
        buffer_format(out, " of %s are tried.", dice_count(left).text);
    }
}

static void narrate(const DiceSolve *solve, Buffer *out) {
    const Recursion *recursion = &solve->recursion;
    if (recursion->calls == 0) {
        buffer_format(out, "What is a turn with %s worth?", dice_count(recursion->dice).text);
    } else if (recursion->done) {
        buffer_format(out, "Every roll has been weighed: a turn with %s is worth %s points.",
                      dice_count(recursion->dice).text,
                      dice_decimal(recursion->entries[0].value, 4).text);
    } else {
        Words held = dice_letters(recursion->last.held);
        buffer_format(out, "Holding %s ", *held.text ? held.text : "nothing");
        Hand merged = spot_hand(spot_of(recursion->last.held));
        if (recursion->cache == CACHE_MERGED && merged.counts != recursion->last.held.counts) {
            buffer_format(out, "(keyed as %s) ", dice_letters(merged).text);
        }
        if (recursion->cache == CACHE_TABLE) narrate_entry(solve, out);
        else narrate_call(recursion, out);
    }
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const Recursion *recursion = &((const DiceSolve *)state)->recursion;
    Cache cache = recursion->cache;
    bool repeats = cache == CACHE_NONE || cache == CACHE_SIX_BUG;
    bool hits = cache != CACHE_NONE && cache != CACHE_TABLE;
    Buffer sentence = {.heap = &run->kept};
    narrate(state, &sentence);
    Counter counters[] = {
        {cache == CACHE_TABLE ? "Entries filled" : "States met", recursion->counts[CALL_NEW]},
        {hits ? "Cache hits" : NULL, recursion->counts[CALL_HIT]},
        {repeats ? "Worked out again" : NULL, recursion->counts[CALL_AGAIN]},
    };
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    json_put_int(json, "dice", recursion->dice);
    json_put_text(json, "cache", dice_caches[cache]->name);
    json_begin_array(json, "open");
    for (int i = 0; i < recursion->depth; i++) json_put_int(json, NULL, recursion->stack[i].key);
    json_end_array(json);
    json_end_object(json);
}

static void answer_keys(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Recursion *recursion = &((const DiceSolve *)state)->recursion;
    Cache cache = recursion->cache;
    size_t size = (size_t)dice_key_count(cache, recursion->dice) * FACE_COUNT;
    char *hands = buffer_extend(json->out, size);
    if (!hands) return;
    memset(hands, NO_STATE, size);
    for (int held = 0; held <= recursion->dice; held++) {
        Hand hand = hand_of(FACE_TANK, held);
        do {
            Spot spot = spot_of(hand);
            Hand shown = cache_merges(cache) ? spot_hand(spot) : hand;
            if (!spot_is_state(spot) && cache != CACHE_TABLE) continue;
            char *counts = hands + (size_t)dice_key(cache, hand) * FACE_COUNT;
            for (Face face = FACE_TANK; face < FACE_COUNT; face++)
                counts[face] = (char)hand_count(shown, face);
        } while (hand_next_roll(&hand, FACE_TANK));
    }
}

static void answer_entries(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const Recursion *recursion = &((const DiceSolve *)state)->recursion;
    size_t count = (size_t)dice_key_count(recursion->cache, recursion->dice);
    buffer_append(json->out, recursion->entries, count * sizeof(Entry));
}

static void write_census(const Census *census, int dice, Json *json) {
    json_begin_object(json, NULL);
    json_put_int(json, "dice", dice);
    json_put_count(json, "states", census->states);
    json_put_count(json, "merged_states", census->merged_states);
    json_put_count(json, "worthless_states", census->worthless_states);
    json_begin_object(json, "calls");
    for (Cache cache = CACHE_TABLE; cache < CACHE_COUNT; cache++) {
        json_put_text(json, dice_caches[cache]->name,
                      dice_tally_text(census->calls[cache], false).text);
    }
    json_end_object(json);
    json_end_object(json);
}

static void answer_growth(spl_run *run, void *state, const char *argument, Json *json) {
    uint64_t most = (uint64_t)((const DiceSolve *)state)->recursion.dice;
    if ((*argument && parse_counts(argument, &most, 1) != 1) || most < 1 || most > DICE_MAX) {
        error_set(&run->error, SPL_ERROR_USAGE, "the query growth takes 1 to %d dice, not '%.40s'",
                  DICE_MAX, argument);
        return;
    }
    Heap scratch = {.memory = &run->memory};
    const Odds *odds = dice_odds_create(&scratch, (int)most);
    Census census;
    json_begin_array(json, NULL);
    for (int dice = 1; odds && dice <= (int)most; dice++) {
        if (dice_take_census(odds, dice, &scratch, &census)) write_census(&census, dice, json);
    }
    json_end_array(json);
    heap_clear(&scratch);
}

const Query dice_solve_queries[] = {
    FRAME_QUERY(answer_frame),
    {{"keys",
      "Five bytes for each key: the tanks, rays, humans, cows and chickens of a hand that has it, "
      "or 255 if none has.",
      true},
     answer_keys},
    {{"entries",
      "Sixteen bytes for each key: its value as a double, its calls, and whether the value is "
      "known.",
      true},
     answer_entries},
    {{"growth",
      "With =DICE: the states, and the exact calls with each cache, for every number of dice up to "
      "that.",
      false},
     answer_growth},
    {.answer = NULL},
};

const spl_event_info dice_solve_events[] = {
    [CALL_NEW] = {"new", {"key", "caller", "back"}},
    [CALL_HIT] = {"hit", {"key", "caller", "back"}},
    [CALL_AGAIN] = {"again", {"key", "caller", "back"}},
    {.name = NULL},
};
