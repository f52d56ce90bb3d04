#include "dice/game/match.h"

#include "base/scanner.h"
#include "dice/game/throw.h"

enum { MOST_MOVES = 10000, ROLL_OFF_DICE = 6 };

static bool scan_move(Scanner *cursor, Move *move) {
    /* From the last, so that the word "roll" is tried before the letter R. */
    for (int tried = MOVE_ROLL; tried >= MOVE_STOP; tried--) {
        *move = (Move)tried;
        if (scan_word(cursor, dice_move_name(*move))) return true;
        if (to_upper(scan_peek(cursor)) != move_letter(*move)) continue;
        cursor->at++;
        return true;
    }
    return false;
}

bool dice_read_moves(Match *match, spl_run *run) {
    Source text = run_option_source(run, "moves");
    if (run_failed(run)) return false;
    for (Scanner cursor = scan_source(&text); !scan_at_end(&cursor);) {
        Move move = MOVE_STOP;
        if (scan_char(&cursor, ',')) continue;
        if (!scan_move(&cursor, &move)) {
            return run_refuse(run, "moves",
                              "moves has %s at column %zu: use R, H, C or K to take a face, G to "
                              "go on rolling and S to stop",
                              source_quote(&text, cursor.at).text, cursor.at + 1);
        }
        if (match->moves.count == MOST_MOVES)
            return run_refuse(run, "moves", "moves has more than the limit of %d", MOST_MOVES);
        if (!LIST_PUSH(&run->kept, &match->moves, move)) return false;
    }
    return true;
}

static void roll(Match *match, Hand held) {
    int left = match->coach.turn.odds->dice - hand_size(held);
    Hand rolled = dice_throw(match->seed, match->turn, match->rolls++, left);
    match->advice = dice_advise(&match->coach.turn, held, rolled);
}

/* Of those level at the top, the one who rolls most rays wins; a further tie is rolled again. */
static void find_winner(Match *match) {
    const Standing *standing = &match->coach.standing;
    int marks[DICE_MAX_PLAYERS] = {0};
    for (int seat = 0; seat < standing->players; seat++) marks[seat] = standing->scores[seat];
    for (match->rolls = 0;;) {
        int leader = 0;
        int level = 0;
        for (int seat = 1; seat < standing->players; seat++) {
            if (marks[seat] > marks[leader]) leader = seat;
        }
        int top = marks[leader];
        for (int seat = 0; seat < standing->players; seat++) level += marks[seat] == top;
        match->winner = leader;
        if (level == 1) return;
        for (int seat = 0; seat < standing->players; seat++) {
            Hand thrown = dice_throw(match->seed, match->turn, match->rolls++, ROLL_OFF_DICE);
            marks[seat] = match->roll_off[seat] =
                marks[seat] == top ? hand_count(thrown, FACE_RAY) : -1;
        }
    }
}

static bool refuse_move(const Match *match, spl_run *run, Move move) {
    const Advice *advice = &match->advice;
    Words rolled = dice_letters(advice->rolled);
    Words cause = dice_words("a face of %s must be taken first", rolled.text);
    if (match->winner >= 0) {
        cause = dice_words("the game is over");
    } else if (hand_size(advice->rolled) == 0) {
        cause = dice_words("the choice here is to roll (G) or stop (S)");
    } else if (move_takes(move) && hand_count(advice->rolled, (Face)move) == 0) {
        cause = dice_words("the roll %s has no %s", rolled.text, dice_face_plural((Face)move));
    } else if (move_takes(move)) {
        cause = dice_words("%s cannot be taken twice in a turn", dice_face_plural((Face)move));
    }
    return run_refuse(run, "moves", "move %zu, %c, is not legal: %s", match->moves_made + 1,
                      move_letter(move), cause.text);
}

/* NULL if the person has no more moves, or an illegal one. */
static const Choice *choose(Match *match, spl_run *run, Deed *deed) {
    const Coach *coach = &match->coach;
    const Advice *advice = &match->advice;
    if (deed->seat != match->person) {
        if (match->computer_plays_to_win) return advice->choices;
        Advice for_points = dice_advise(&coach->for_points, advice->held, advice->rolled);
        return dice_find_choice(advice, for_points.choices[0].move);
    }
    if (advice->count == 1 && advice->choices[0].move == MOVE_STOP) return advice->choices;
    if (match->moves_made == match->moves.count) {
        match->waits = true;
        dice_coach_explain(coach, advice, &match->hint);
        return NULL;
    }
    Move move = match->moves.items[match->moves_made];
    const Choice *choice = dice_find_choice(advice, move);
    if (!choice) {
        refuse_move(match, run, move);
        return NULL;
    }
    deed->number = (int)++match->moves_made;
    if (dice_loss(advice, choice) > 0) dice_coach_explain(coach, advice, &deed->why);
    return choice;
}

bool dice_match_step(Match *match, spl_run *run) {
    Standing *standing = &match->coach.standing;
    if (!match->in_turn) {
        if (!dice_coach_begin_turn(&match->coach, run)) return false;
        match->in_turn = true;
        match->rolls = 0;
        roll(match, (Hand){0});
    }
    Deed deed = {.turn = match->turn,
                 .seat = standing->mover,
                 .advice = match->advice,
                 .why.heap = &run->heap};
    const Choice *chosen = choose(match, run, &deed);
    if (!chosen) return false;
    Choice choice = *chosen;
    deed.chosen = (int)(chosen - match->advice.choices);
    if (choice.move == MOVE_ROLL) {
        roll(match, choice.held);
    } else if (move_takes(choice.move)) {
        match->advice = dice_advise(&match->coach.turn, choice.held, (Hand){0});
    } else {
        match->in_turn = false;
        match->turn++;
        if (!dice_bank(standing, hand_score(choice.held))) find_winner(match);
    }
    deed.total = standing->scores[deed.seat];
    if (!LIST_PUSH(&run->heap, &match->deeds, deed)) return false;
    if (match->winner >= 0 && match->moves_made < match->moves.count) {
        return refuse_move(match, run, match->moves.items[match->moves_made]);
    }
    return match->winner < 0;
}
