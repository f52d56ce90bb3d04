#include "dice/game/coach.h"

typedef struct {
    Coach coach;
    Hand held;
    Hand rolled;
    Advice advice;
    Distribution scores[DICE_MOST_CHOICES];
    Buffer why;
} AdviseRun;

static const spl_option options[] = {
    {.name = "held",
     .label = "Held",
     .help = "The dice set aside: T tank, R ray, H human, C cow, K chicken, as in TTRRRHH or "
             "2T3R2H. A / may part one roll's dice from the next.",
     .type = SPL_OPTION_TEXT,
     .initial = ""},
    {.name = "rolled",
     .label = "Rolled",
     .help = "All the other dice, as they fell; none to ask whether to roll on.",
     .type = SPL_OPTION_TEXT,
     .initial = ""},
    DICE_SCORES_OPTION,
    DICE_SEAT_OPTION,
    DICE_OPTION,
    DICE_ENDING_OPTIONS,
    {.name = NULL},
};

static void start(spl_run *run, void *state) {
    AdviseRun *own = state;
    if (!dice_read_hand(run, "held", true, &own->held) ||
        !dice_read_hand(run, "rolled", false, &own->rolled))
        return;
    int dice = (int)run_integer(run, "dice");
    int held = hand_size(own->held);
    int rolled = hand_size(own->rolled);
    if (rolled > 0 && held + rolled != dice) {
        run_refuse(run, "rolled", "too %s dice: %d held and %d rolled make %d, but the game has %d",
                   held + rolled > dice ? "many" : "few", held, rolled, held + rolled, dice);
    } else if (dice_read_standing(run, &own->coach.standing)) {
        dice_coach_start(&own->coach, run);
    }
}

static void finish(spl_run *run, void *state) {
    AdviseRun *own = state;
    if (!dice_coach_conclude(&own->coach, run)) return;
    own->advice = dice_advise(&own->coach.turn, own->held, own->rolled);
    for (int i = 0; i < own->advice.count; i++) {
        const Choice *choice = &own->advice.choices[i];
        dice_check_turn(&own->coach.turn, choice->held, choice->rolls, &choice->outlook, &run->kept,
                        &own->scores[i]);
    }
    own->why.heap = &run->kept;
    dice_coach_explain(&own->coach, &own->advice, &own->why);
}

static void report(const spl_run *run, const void *state, Json *json) {
    const AdviseRun *own = state;
    json_begin_array(json, "options");
    for (int i = 0; i < own->advice.count; i++) {
        const Choice *choice = &own->advice.choices[i];
        json_begin_object(json, NULL);
        dice_put_choice(json, &own->advice, choice, coach_plays_to_win(&own->coach));
        json_put_text(json, "held", dice_letters(choice->held).text);
        json_put_int(json, "points", hand_score(choice->held));
        if (move_takes(choice->move))
            json_put_text(json, "then", dice_move_name(choice->rolls ? MOVE_ROLL : MOVE_STOP));
        dice_put_distribution(json, &own->scores[i], (int)run_integer(run, "dice"));
        json_end_object(json);
    }
    json_end_array(json);
    json_put_bytes(json, "why", buffer_bytes(&own->why));
    json_put_text(json, "held", dice_letters(own->held).text);
    json_put_text(json, "rolled", dice_letters(own->rolled).text);
    dice_put_standing(json, &own->coach.standing);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const AdviseRun *own = state;
    bool to_win = coach_plays_to_win(&own->coach);
    buffer_format(out, "%s\n\n%-22s%10s%8s%s\n", buffer_bytes(&own->why).data, "Choice", "Expected",
                  "Bust", to_win ? "       Win" : "");
    for (int i = 0; i < own->advice.count; i++) {
        const Choice *choice = &own->advice.choices[i];
        buffer_format(out, "%-22s%10s%8s", dice_describe_choice(&own->advice, choice).text,
                      dice_decimal(choice->outlook.mean, 6).text,
                      dice_percent(choice->outlook.bust).text);
        if (to_win) buffer_format(out, "%9s%%", dice_decimal(100 * choice->outlook.value, 3).text);
        if (move_takes(choice->move))
            buffer_text(out, choice->rolls ? "  then roll" : "  then stop");
        buffer_char(out, '\n');
    }
    if (own->coach.standing.players > DUEL_SEATS) {
        buffer_text(out, "\nWith more than two players the chances of winning are estimates, made "
                         "from the duel with each rival.\n");
    }
}

const Command dice_advise_command = {
    .info = {.name = "dice advise",
             .help = "Ranks the choices in a position of Martian Dice, for points or to win.",
             .work_unit = "step",
             .revision = 1},
    .options = options,
    .round = DICE_COACH_ROUND,
    .state_size = sizeof(AdviseRun),
    .reports_options = true,
    .start = start,
    .advance = dice_coach_advance,
    .fraction = dice_coach_fraction,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
