#include "dice/game/advice.h"

static void rank(Advice *advice, Choice choice) {
    int place = advice->count++;
    for (; place > 0 && dice_prefers(&choice.outlook, &advice->choices[place - 1].outlook);
         place--) {
        advice->choices[place] = advice->choices[place - 1];
    }
    advice->choices[place] = choice;
}

static void rank_stopping(Advice *advice, const Turn *turn, Hand held) {
    rank(advice, (Choice){MOVE_STOP, held, false, dice_outlook_of_stopping(turn, spot_of(held))});
}

Advice dice_advise(const Turn *turn, Hand held, Hand rolled) {
    Advice advice = {.held = held, .rolled = rolled, .left = turn->odds->dice - hand_size(held)};
    if (hand_size(rolled) == 0) {
        if (hand_size(held) > 0) rank_stopping(&advice, turn, held);
        if (advice.left == 0) return advice;
        rank(&advice,
             (Choice){MOVE_ROLL, held, true, dice_outlook_of_rolling(turn, spot_of(held))});
        return advice;
    }
    for (Face face = FACE_RAY; face < FACE_COUNT; face++) {
        if (!hand_can_take(held, rolled, face)) continue;
        Hand after = hand_after_taking(held, rolled, face);
        const Verdict *verdict = dice_verdict(turn, spot_of(after));
        rank(&advice, (Choice){(Move)face, after, verdict->rolls, verdict->best});
    }
    if (advice.count == 0) rank_stopping(&advice, turn, hand_with_tanks(held, rolled));
    return advice;
}

const Choice *dice_find_choice(const Advice *advice, Move move) {
    for (int i = 0; i < advice->count; i++) {
        if (advice->choices[i].move == move) return &advice->choices[i];
    }
    return NULL;
}

double dice_loss(const Advice *advice, const Choice *choice) {
    double loss = advice->choices[0].outlook.value - choice->outlook.value;
    return loss > DICE_TIE ? loss : 0;
}

const char *dice_move_name(Move move) {
    static const char *const names[] = {"stop", "R", "H", "C", "K", "roll"};
    return names[move];
}

Words dice_describe_choice(const Advice *advice, const Choice *choice) {
    if (choice->move == MOVE_ROLL) return dice_words("roll %s", dice_count(advice->left).text);
    if (choice->move == MOVE_STOP)
        return dice_words("stop with %s", dice_points(hand_score(choice->held)).text);
    return dice_words(
        "take %s",
        dice_group((Face)choice->move, hand_count(advice->rolled, (Face)choice->move)).text);
}

void dice_put_choice(Json *json, const Advice *advice, const Choice *choice, bool to_win) {
    json_put_text(json, "choice", dice_move_name(choice->move));
    json_put_text(json, "label", dice_describe_choice(advice, choice).text);
    dice_put_outlook(json, &choice->outlook);
    if (to_win) json_put_real(json, "win", choice->outlook.value);
    json_put_real(json, "loss", dice_loss(advice, choice));
}
