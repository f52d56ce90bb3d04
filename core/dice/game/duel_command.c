#include "base/frame.h"
#include "dice/game/duel.h"

/* One player about to start a turn at one pair of scores. The `map` query gives these as they are.
 */
typedef struct {
    double wins; /* below 0 until it is solved */
    double loss; /* the chance given up by playing this one turn for points */
    double mean; /* the turn's expected score, and its chance of nothing, when played to win */
    double zero;
} Square;

typedef struct {
    Duel duel;
    Turn turn; /* room to work in */
    Outlook points_outlook;
    Distribution points_scores;
    Square *squares;
    double first_wins_for_points;
    Pair last;
} DuelRun;

static const spl_option options[] = {DICE_OPTION, DICE_ENDING_OPTIONS, {.name = NULL}};

static size_t square_count(const DuelRun *own) { return (size_t)own->duel.pair_count * DUEL_SEATS; }

static Square *square_at(const DuelRun *own, Pair pair, int seat) {
    return &own->squares[dice_pair_index(&own->duel, pair) * DUEL_SEATS + seat];
}

static void start(spl_run *run, void *state) {
    DuelRun *own = state;
    Standing standing = dice_new_game(run, DUEL_SEATS);
    const Odds *odds = dice_odds_create(&run->kept, (int)run_integer(run, "dice"));
    if (!dice_turn_create(&own->turn, &run->kept, odds) ||
        !dice_duel_create(&own->duel, run, odds, &standing)) {
        return;
    }
    own->squares = HEAP_NEW(&run->heap, Square, square_count(own));
    if (!own->squares) return;
    for (size_t i = 0; i < square_count(own); i++) own->squares[i].wins = -1;
    Payoff points = dice_payoff_of_points();
    dice_turn_solve(&own->turn, &points);
    own->points_outlook = dice_verdict(&own->turn, (Spot){0})->best;
    dice_check_whole_turn(&own->turn, &run->kept, &own->points_scores);
}

/* The one-turn solver goes over each chance again, which checks it and shows how it is played for.
 */
static void survey(spl_run *run, DuelRun *own, Pair pair, int seat) {
    Standing standing = dice_standing_at(&own->duel, pair, seat);
    Payoff payoff = dice_payoff(&own->duel, &standing);
    dice_turn_solve(&own->turn, &payoff);
    Outlook outlook = dice_verdict(&own->turn, (Spot){0})->best;
    double wins = dice_chances_at(&own->duel, pair)->wins[seat];
    double loss = wins - dice_expected_payoff(&own->points_scores, &payoff);
    *square_at(own, pair, seat) =
        (Square){wins, loss > DICE_TIE ? loss : 0, outlook.mean, outlook.zero};
    dice_check_equal(wins, outlook.value, &run->error);
}

static void advance(spl_run *run, void *state) {
    DuelRun *own = state;
    while (run_has_work(run)) {
        run->course.work++;
        own->last = dice_duel_step(&own->duel);
        for (int seat = 0; seat < DUEL_SEATS; seat++) survey(run, own, own->last, seat);
        if (dice_duel_solved(&own->duel)) run_end(run, "proved");
    }
}

static double fraction(const void *state) {
    const Duel *duel = &((const DuelRun *)state)->duel;
    return (double)duel->solved / duel->pair_count;
}

/* The first player's chance if both always play for points. Their turns are then all alike. */
static double first_wins_for_points(const DuelRun *own, Heap *heap) {
    const Distribution *scores = &own->points_scores;
    Duel duel = own->duel;
    duel.chances = HEAP_NEW(heap, Chances, (size_t)duel.pair_count);
    if (!duel.chances) return 0;
    double ahead = 0;
    for (int behind = DICE_SCORES; behind-- > 0; ahead += scores->of[behind]) {
        duel.chase[behind] = ahead + scores->of[behind] / 2;
    }
    double blank = scores->of[0];
    for (int index = duel.pair_count; index-- > 0;) {
        /* Valued while the pair's own chances are still 0, a blank turn counts as a win. */
        double hopes[DUEL_SEATS];
        for (int seat = 0; seat < DUEL_SEATS; seat++) {
            Pair pair = {{index / duel.target, index % duel.target}};
            Standing standing = dice_standing_at(&duel, pair, seat);
            Payoff payoff = dice_payoff(&duel, &standing);
            hopes[seat] = dice_expected_payoff(scores, &payoff);
        }
        for (int seat = 0; seat < DUEL_SEATS; seat++) {
            duel.chances[index].wins[seat] =
                (hopes[seat] - blank * hopes[1 - seat]) / (1 - blank * blank);
        }
    }
    double wins = duel.chances[0].wins[0];
    heap_free(heap, duel.chances);
    return wins;
}

static void finish(spl_run *run, void *state) {
    DuelRun *own = state;
    own->first_wins_for_points = first_wins_for_points(own, &run->kept);
}

/* The square where playing a turn for points costs most. */
static size_t dearest_square(const DuelRun *own) {
    size_t dearest = 0;
    for (size_t i = 1; i < square_count(own); i++) {
        if (own->squares[i].loss > own->squares[dearest].loss) dearest = i;
    }
    return dearest;
}

static Pair pair_of_square(const DuelRun *own, size_t square) {
    int index = (int)(square / DUEL_SEATS);
    return (Pair){{index / own->duel.target, index % own->duel.target}};
}

static void report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const DuelRun *own = state;
    if (!dice_duel_solved(&own->duel)) {
        json_put_null(json, "first_player_wins");
        return;
    }
    json_put_real(json, "first_player_wins", own->squares[0].wins);
    json_put_real(json, "first_player_wins_for_points", own->first_wins_for_points);
    size_t dearest = dearest_square(own);
    Pair pair = pair_of_square(own, dearest);
    json_begin_object(json, "largest_loss");
    json_put_pair(json, "scores", pair.scores[0], pair.scores[1]);
    json_put_count(json, "seat", dearest % DUEL_SEATS + 1);
    json_put_real(json, "loss", own->squares[dearest].loss);
    json_end_object(json);
}

static void summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const DuelRun *own = state;
    if (!dice_duel_solved(&own->duel)) {
        buffer_format(out, "No answer: %d of %d pairs of scores are solved.\n", own->duel.solved,
                      own->duel.pair_count);
        return;
    }
    size_t dearest = dearest_square(own);
    Pair pair = pair_of_square(own, dearest);
    buffer_format(
        out,
        "The first player's chance is %s if both play to win, and %s if both play for points.\n",
        dice_decimal(own->squares[0].wins, 7).text,
        dice_decimal(own->first_wins_for_points, 7).text);
    if (own->squares[dearest].loss == 0) return;
    buffer_format(
        out,
        "A turn played for points costs most for player %d at %d to %d: %s percentage points.\n",
        (int)(dearest % DUEL_SEATS) + 1, pair.scores[0], pair.scores[1],
        dice_decimal(100 * own->squares[dearest].loss, 1).text);
}

static void answer_frame(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    const DuelRun *own = state;
    Pair pair = own->last;
    Buffer sentence = {.heap = &run->kept};
    if (own->duel.solved == 0) {
        buffer_text(&sentence, "Scores only rise, so the game is solved from its end back.");
    } else {
        buffer_format(&sentence,
                      "At %d to %d, with all higher scores solved, the turn gives the first player "
                      "a chance of %s, or the second %s.",
                      pair.scores[0], pair.scores[1],
                      dice_percent(square_at(own, pair, 0)->wins).text,
                      dice_percent(square_at(own, pair, 1)->wins).text);
    }
    Counter counters[] = {{"Pairs of scores solved", (uint64_t)own->duel.solved}};
    frame_begin(json, &sentence, counters, sizeof counters / sizeof *counters);
    json_put_int(json, "target", own->duel.target);
    if (own->duel.solved > 0) json_put_pair(json, "last", pair.scores[0], pair.scores[1]);
    json_begin_object(json, "for_points");
    dice_put_outlook(json, &own->points_outlook);
    json_end_object(json);
    json_end_object(json);
}

static void answer_map(spl_run *run, void *state, const char *argument, Json *json) {
    (void)run, (void)argument;
    const DuelRun *own = state;
    buffer_append(json->out, own->squares, square_count(own) * sizeof(Square));
}

const Command dice_duel_command = {
    .info = {.name = "dice duel",
             .help = "Solves the whole game of Martian Dice for two players who play to win.",
             .work_unit = "pair",
             .revision = 1},
    .options = options,
    .queries =
        (const Query[]){FRAME_QUERY(answer_frame),
                        {{"map",
                          "Four doubles for each first score, second score and seat to move: the "
                          "chance of winning (-1 until solved), what a turn played for points "
                          "loses of it, and the turn's mean and chance of nothing.",
                          true},
                         answer_map},
                        {.answer = NULL}},
    .searches = true,
    .round = 128,
    .state_size = sizeof(DuelRun),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .finish = finish,
    .report = report,
    .summarise = summarise,
};
