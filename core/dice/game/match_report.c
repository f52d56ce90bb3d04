/* A game so far, the choice at hand and the review, as JSON and for people. */
#include "dice/game/match.h"

static bool is_mistake(const Deed *deed) { return deed->number > 0 && deed_loss(deed) > 0; }

static bool starts_turn(const Match *match, size_t index) {
    return index == 0 || match->deeds.items[index - 1].turn != match->deeds.items[index].turn;
}

static double total_loss(const Match *match) {
    double sum = 0;
    for (size_t i = 0; i < match->deeds.count; i++) {
        if (is_mistake(&match->deeds.items[i])) sum += deed_loss(&match->deeds.items[i]);
    }
    return sum;
}

static void put_position(Json *json, const Advice *advice) {
    json_put_text(json, "held", dice_letters(advice->held).text);
    json_put_text(json, "rolled", dice_letters(advice->rolled).text);
}

static void put_deed(Json *json, const Deed *deed) {
    const Choice *choice = deed_choice(deed);
    json_begin_object(json, NULL);
    json_put_count(json, "turn", deed->turn + 1);
    json_put_int(json, "seat", deed->seat + 1);
    json_put_count_if(json, "move", deed->number > 0, (uint64_t)deed->number);
    put_position(json, &deed->advice);
    dice_put_choice(json, &deed->advice, choice, true);
    if (choice->move == MOVE_STOP) {
        json_put_int(json, "points", hand_score(choice->held));
        json_put_bool(json, "busted", hand_is_bust(choice->held));
        json_put_int(json, "total", deed->total);
    }
    if (is_mistake(deed)) json_put_bytes(json, "why", buffer_bytes(&deed->why));
    json_end_object(json);
}

static void put_question(Json *json, const Match *match) {
    const Advice *advice = &match->advice;
    put_position(json, advice);
    json_begin_array(json, "legal");
    for (int i = 0; i < advice->count; i++) {
        json_begin_object(json, NULL);
        json_put_text(json, "letter", dice_words("%c", move_letter(advice->choices[i].move)).text);
        dice_put_choice(json, advice, &advice->choices[i], true);
        json_end_object(json);
    }
    json_end_array(json);
    json_put_bytes(json, "hint", buffer_bytes(&match->hint));
}

static void append_moves(const Match *match, Buffer *out) {
    for (size_t i = 0; i < match->moves_made; i++)
        buffer_char(out, move_letter(match->moves.items[i]));
}

void dice_match_report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const Match *match = state;
    const Standing *standing = &match->coach.standing;
    json_put_count_if(json, "winner", match->winner >= 0, (uint64_t)match->winner + 1);
    dice_put_standing(json, standing);
    if (match->winner >= 0 && match->roll_off[match->winner] >= 0) {
        json_begin_array(json, "roll_off");
        for (int seat = 0; seat < standing->players; seat++) {
            json_put_count_if(json, NULL, match->roll_off[seat] >= 0,
                              (uint64_t)match->roll_off[seat]);
        }
        json_end_array(json);
    }
    json_put_bool(json, "last_round", dice_highest_score(standing) >= standing->target);
    if (match->waits) put_question(json, match);
    Buffer moves = {.heap = json->out->heap};
    append_moves(match, &moves);
    json_put_bytes(json, "moves", buffer_bytes(&moves));
    buffer_free(&moves);
    json_put_real(json, "total_loss", total_loss(match));
    json_begin_array(json, "history");
    for (size_t i = 0; i < match->deeds.count; i++) put_deed(json, &match->deeds.items[i]);
    json_end_array(json);
}

static Words name_of(const Match *match, int seat) {
    if (seat == match->person) return dice_words("You");
    if (match->coach.standing.players == DUEL_SEATS) return dice_words("Computer");
    return dice_words("Player %d", seat + 1);
}

static void summarise_turns(const Match *match, Buffer *out) {
    for (size_t i = 0; i < match->deeds.count; i++) {
        const Deed *deed = &match->deeds.items[i];
        const Choice *choice = deed_choice(deed);
        if (starts_turn(match, i)) buffer_format(out, "%-9s", name_of(match, deed->seat).text);
        if (hand_size(deed->advice.rolled) > 0) {
            buffer_format(out, "%s>%s ", dice_letters(deed->advice.rolled).text,
                          move_takes(choice->move) ? dice_move_name(choice->move) : "-");
        }
        if (choice->move != MOVE_STOP) {
            if (i + 1 == match->deeds.count) buffer_text(out, "...\n");
        } else if (hand_is_bust(choice->held)) {
            buffer_format(out, " bust, still %d\n", deed->total);
        } else {
            buffer_format(out, " +%d makes %d\n", hand_score(choice->held), deed->total);
        }
    }
    if (match->deeds.count > 0) buffer_char(out, '\n');
}

static void summarise_review(const Match *match, Buffer *out) {
    if (match->moves_made == 0) return;
    if (total_loss(match) == 0) {
        buffer_text(out, "You have made no mistake.\n\n");
        return;
    }
    buffer_format(out, "Your mistakes cost %s percentage points of your chance of winning:\n",
                  dice_decimal(100 * total_loss(match), 2).text);
    for (size_t i = 0; i < match->deeds.count; i++) {
        const Deed *deed = &match->deeds.items[i];
        if (!is_mistake(deed)) continue;
        buffer_format(out, "%6s  move %d, %s. %s\n", dice_decimal(100 * deed_loss(deed), 2).text,
                      deed->number, dice_describe_choice(&deed->advice, deed_choice(deed)).text,
                      buffer_bytes(&deed->why).data);
    }
    buffer_char(out, '\n');
}

static void summarise_question(const Match *match, Buffer *out) {
    const Advice *advice = &match->advice;
    buffer_format(out, "You hold %s",
                  hand_size(advice->held) > 0 ? dice_letters(advice->held).text : "nothing");
    if (hand_size(advice->rolled) > 0)
        buffer_format(out, " and have rolled %s", dice_letters(advice->rolled).text);
    buffer_text(out, ".\n");
    /* In a fixed order, so as not to give the answer away. */
    for (int move = MOVE_ROLL; move >= MOVE_STOP; move--) {
        const Choice *choice = dice_find_choice(advice, (Move)move);
        if (!choice) continue;
        buffer_format(out, "  %-22s--moves ", dice_describe_choice(advice, choice).text);
        append_moves(match, out);
        buffer_format(out, "%c\n", move_letter(choice->move));
    }
}

void dice_match_summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const Match *match = state;
    const Standing *standing = &match->coach.standing;
    summarise_turns(match, out);
    summarise_review(match, out);
    for (int seat = 0; seat < standing->players; seat++) {
        buffer_format(out, "%s %d%s", name_of(match, seat).text, standing->scores[seat],
                      seat + 1 < standing->players ? ", " : ". ");
    }
    if (match->waits) {
        summarise_question(match, out);
    } else if (match->winner >= 0) {
        buffer_format(out, "%s win%s%s.\n", name_of(match, match->winner).text,
                      match->winner == match->person ? "" : "s",
                      match->roll_off[match->winner] >= 0 ? " the roll-off" : "");
    }
}
