#include "salta/think/describe.h"

#include "salta/notation.h"

#include <stdlib.h>

enum { LINE_SHOWN = 16 };

const char *salta_stop_name(SaltaStop stop) {
    static const char *const names[] = {
        [SALTA_THINKING] = NULL,           [SALTA_FORCED] = "forced",
        [SALTA_AT_DEPTH] = "depth",        [SALTA_SATISFIED] = "satisfied",
        [SALTA_OUT_OF_WORK] = "allowance", [SALTA_EXHAUSTED] = "exhausted",
    };
    return names[stop];
}

/* "win" or "loss" if one side is home at the end of the line. */
static const char *ending_of(int value) {
    if (abs(value) < SALTA_WIN / 2) return NULL;
    return value > 0 ? "win" : "loss";
}

static int lead_of(int value) {
    if (!ending_of(value)) return value;
    return value > 0 ? value - SALTA_WIN : value + SALTA_WIN;
}

static void write_value(int value, Buffer *out) {
    if (lead_of(value) > 0) buffer_char(out, '+');
    buffer_decimal(out, (double)lead_of(value) / SALTA_MOVE_VALUE, 2);
    if (ending_of(value)) buffer_format(out, " (a %s)", ending_of(value));
}

static void put_value(Json *json, int value) {
    json_put_decimal(json, "value", (double)lead_of(value) / SALTA_MOVE_VALUE, 2);
    json_put_text(json, "ending", ending_of(value));
}

static void narrate_path(const SaltaSteering *steering, Buffer *out) {
    SaltaName target = salta_piece_name(steering->target);
    if (steering->path < 0) {
        buffer_format(out, "%s has no open path", target.text);
        return;
    }
    buffer_format(out, "%s has a path of %d", target.text, steering->path);
    if (steering->path == steering->distance) buffer_text(out, ", the shortest possible,");
    else buffer_format(out, ", against a lower bound of %d,", steering->distance);
    buffer_text(out, steering->make_way == 0 ? " as the pieces stand" : " after ");
    if (steering->make_way == 0) return;
    buffer_count(out, (uint64_t)steering->make_way, "move");
    buffer_text(out, " to make way");
}

static void narrate_progress(const SaltaThought *thought, Buffer *out) {
    if (thought->work == 0) {
        buffer_format(out, "%s has ", salta_side_name(salta_mover(&thought->position)));
        buffer_count(out, (uint64_t)thought->choice_count, "legal move");
        buffer_text(out, thought->planned ? " and no enemy ahead, so the planner takes over."
                                          : " to search.");
    } else if (thought->planned) {
        buffer_format(out, "Trying depth %d; so far ", thought->depth + 1);
        narrate_path(&thought->steering, out);
        buffer_char(out, '.');
    } else {
        buffer_format(out, "Searching depth %d; the best so far is %s.", thought->depth + 1,
                      salta_move_name(thought->choices[0].move).text);
    }
}

void salta_narrate_thought(const SaltaThought *thought, Buffer *out) {
    SaltaName move = salta_move_name(thought->choices[0].move);
    switch (thought->stop) {
    case SALTA_THINKING: narrate_progress(thought, out); return;
    case SALTA_FORCED:
        buffer_format(out, "%s is the only legal move, so there is nothing to think about.",
                      move.text);
        return;
    case SALTA_SATISFIED:
        buffer_format(out, "Satisfied at depth %d: ", thought->depth);
        narrate_path(&thought->steering, out);
        break;
    case SALTA_AT_DEPTH: buffer_format(out, "Depth %d is done, as asked", thought->depth); break;
    case SALTA_EXHAUSTED:
        buffer_format(out, "Depth %d is done, and no deeper one could see more", thought->depth);
        break;
    case SALTA_OUT_OF_WORK:
        buffer_format(out,
                      "The allowance ran out, and %d%% of the work went to an unfinished depth %d",
                      (int)(100 * thought->unfinished / thought->work), thought->depth + 1);
        break;
    }
    buffer_format(out, "; it plays %s.", move.text);
}

static void summarise_depths(const SaltaThought *thought, Buffer *out) {
    buffer_format(out, "\nDepth        Nodes  Best     %sValue\n",
                  thought->planned ? "Path  " : "");
    for (int i = 0; i < thought->depth; i++) {
        const SaltaDepth *depth = &thought->depths[i];
        buffer_format(out, "%5d %12llu  %-9s", i + 1, (unsigned long long)depth->work,
                      salta_move_name(depth->move).text);
        if (thought->planned && depth->path >= 0) buffer_format(out, "%4d  ", depth->path);
        else if (thought->planned) buffer_text(out, "none  ");
        write_value(depth->value, out);
        buffer_char(out, '\n');
    }
    if (thought->unfinished == 0) return;
    buffer_format(out, "%5d %12llu  unfinished\n", thought->depth + 1,
                  (unsigned long long)thought->unfinished);
}

/* The best first, then by value; those with none yet come last. */
static void sort_choices(const SaltaThought *thought, SaltaChoice *sorted) {
    for (int i = 0; i < thought->choice_count; i++) {
        SaltaChoice choice = thought->choices[i];
        int place = i;
        for (; place > 1 && choice.depth > 0; place--) {
            if (sorted[place - 1].depth > 0 && sorted[place - 1].value >= choice.value) break;
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = choice;
    }
}

void salta_summarise_thought(const SaltaThought *thought, Buffer *out) {
    buffer_format(out, "%s\n", salta_move_name(thought->choices[0].move).text);
    salta_narrate_thought(thought, out);
    buffer_char(out, '\n');
    if (thought->work == 0) return;
    summarise_depths(thought, out);
    int length = thought->line.length;
    if (thought->planned) buffer_format(out, "\nHome in %d:", length);
    else buffer_text(out, "\nExpected:");
    salta_write_moves(thought->line.moves, length < LINE_SHOWN ? length : LINE_SHOWN, out);
    buffer_text(out, length > LINE_SHOWN ? " ...\n" : "\n");
    if (!thought->style.values) return;

    SaltaChoice sorted[SALTA_MOST_MOVES];
    sort_choices(thought, sorted);
    buffer_text(out, "\nMove     Depth  Value\n");
    for (int i = 0; i < thought->choice_count && sorted[i].depth > 0; i++) {
        buffer_format(out, "%-9s%5d  ", salta_move_name(sorted[i].move).text, sorted[i].depth);
        write_value(sorted[i].value, out);
        buffer_char(out, '\n');
    }
}

static void put_steering(Json *json, const SaltaThought *thought) {
    const SaltaSteering *steering = &thought->steering;
    int side = salta_mover(&thought->position);
    json_begin_object(json, "target");
    json_put_text(json, "piece", salta_piece_name(steering->target).text);
    json_put_text(json, "at", salta_square_name(thought->position.at[side][steering->target]).text);
    json_put_text(json, "goal", salta_square_name(salta_goal(side, steering->target)).text);
    json_put_int(json, "lower_bound", steering->distance);
    salta_put_moves(json, "make_way", steering->moves, steering->make_way);
    salta_put_moves(json, "path", steering->moves + steering->make_way, steering->path);
    json_end_object(json);
}

static void put_depths(Json *json, const SaltaThought *thought) {
    json_begin_array(json, "depths");
    for (const SaltaDepth *at = thought->depths; at < thought->depths + thought->depth; at++) {
        json_begin_object(json, NULL);
        json_put_count(json, "work", at->work);
        json_put_text(json, "move", salta_move_name(at->move).text);
        put_value(json, at->value);
        if (thought->planned) json_put_count_if(json, "path", at->path >= 0, (uint64_t)at->path);
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_choice(Json *json, const SaltaChoice *choice) {
    if (choice->depth > 0) put_value(json, choice->value);
    else json_put_null(json, "value");
}

void salta_put_thought(Json *json, const SaltaThought *thought) {
    json_put_text(json, "move", salta_move_name(thought->choices[0].move).text);
    json_put_int(json, "depth", thought->depth);
    put_choice(json, thought->choices);
    json_put_count(json, "unfinished_work", thought->unfinished);
    json_put_text(json, "search", thought->planned ? "planner" : "alpha-beta");
    salta_put_moves(json, "line", thought->line.moves, thought->line.length);
    if (thought->planned) put_steering(json, thought);
    else json_put_null(json, "target");
    put_depths(json, thought);

    SaltaChoice sorted[SALTA_MOST_MOVES];
    sort_choices(thought, sorted);
    json_begin_array(json, "choices");
    for (int i = 0; i < thought->choice_count; i++) {
        json_begin_object(json, NULL);
        json_put_text(json, "move", salta_move_name(sorted[i].move).text);
        json_put_int(json, "depth", sorted[i].depth);
        put_choice(json, &sorted[i]);
        json_put_bool(json, "at_most", sorted[i].depth > 0 && !sorted[i].exact);
        json_end_object(json);
    }
    json_end_array(json);
}
