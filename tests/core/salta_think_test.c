#include "random_salta.h"
#include "salta/tally.h"

typedef struct {
    spl_error error;
    Memory memory;
    Heap heap;
    SaltaJudge judge;
    SaltaThinker thinker;
} Bench;

static Bench *bench;

static void set_up(void) {
    bench = calloc(1, sizeof *bench);
    bench->memory = (Memory){.config = spl_default_config(), .error = &bench->error};
    bench->heap.memory = &bench->memory;
    salta_judge_fill(&bench->judge);
    salta_thinker_create(&bench->thinker, &bench->heap, &bench->judge, 30000);
}

static void tear_down(void) {
    heap_clear(&bench->heap);
    free(bench);
}

TestSuite(salta_think, .init = set_up, .fini = tear_down);

static const SaltaThought *think_in(const SaltaGame *game, SaltaStyle style) {
    if (style.depth == 0) style.depth = SALTA_MAX_DEPTH;
    if (style.allowance == 0) style.allowance = UINT64_MAX;
    salta_think_begin(&bench->thinker, game, style);
    salta_think(&bench->thinker, UINT64_MAX);
    return &bench->thinker.thought;
}

static const SaltaThought *think(const SaltaPosition *position, SaltaStyle style) {
    SaltaGame game;
    salta_game_begin(&game, position);
    return think_in(&game, style);
}

static int sum_of(const SaltaPosition *position, int side) {
    return salta_army_of(&bench->judge.atlas, position, side).distance;
}

/* On the sum of distances, with the jumps at the horizon played out. */
static int minimax(const SaltaPosition *position, int depth) {
    SaltaMove moves[SALTA_MOST_MOVES];
    int side = salta_mover(position);
    int count = salta_is_over(position) ? 0 : salta_legal_moves(position, moves);
    if (count == 0 || (depth <= 0 && !salta_is_jump(*moves))) {
        return SALTA_MOVE_VALUE * (sum_of(position, !side) - sum_of(position, side) + side);
    }
    int best = -SALTA_INFINITE;
    for (int i = 0; i < count; i++) {
        SaltaPosition next = *position;
        salta_play(&next, moves[i]);
        int value = -minimax(&next, depth - 1);
        if (value > best) best = value;
    }
    return best;
}

Test(salta_think, alpha_beta_gives_the_values_of_minimax) {
    Random random = random_seeded(4, 0);
    for (int round = 0; round < 24; round++) {
        SaltaPosition position = random_salta_game(&random, 20 + 3 * round);
        if (round % 4 == 0) position.ply += 236 - position.ply / 2 * 2;
        SaltaStyle style = {
            .rule = SALTA_BY_DEPTH, .depth = 4, .plain = true, .values = round % 2 == 1};
        const SaltaThought *thought = think(&position, style);
        for (int i = 0; i < thought->choice_count; i++) {
            const SaltaChoice *choice = &thought->choices[i];
            SaltaPosition next = position;
            salta_play(&next, choice->move);
            int truth = -minimax(&next, 3);
            cr_expect(choice->exact || (i > 0 && !style.values));
            cr_expect(choice->exact ? choice->value == truth : choice->value >= truth);
            cr_expect_leq(truth, thought->choices[0].value);
        }
    }
}

static int value_in(const SaltaThought *thought, SaltaMove move) {
    const SaltaChoice *choice = thought->choices;
    while (!salta_same_move(choice->move, move)) choice++;
    return choice->value;
}

Test(salta_think, a_half_searched_depth_never_makes_the_move_worse) {
    Random random = random_seeded(5, 0);
    int changes = 0;
    for (int round = 0; round < 120; round++) {
        SaltaPosition position = random_salta_game(&random, 10 + round);
        uint64_t allowance = 200 + random_below(&random, 3000);
        SaltaThought cut =
            *think(&position, (SaltaStyle){.rule = SALTA_BY_SCHEDULE, .allowance = allowance});
        SaltaMove last_full = cut.depths[cut.depth - 1].move;
        uint64_t finished = 0;
        for (int i = 0; i < cut.depth; i++) finished += cut.depths[i].work;
        cr_expect_eq(finished + cut.unfinished, cut.work);
        cr_expect_eq(cut.stop, SALTA_OUT_OF_WORK);
        cr_expect(cut.work == allowance || cut.depth == 1);
        if (salta_same_move(cut.choices[0].move, last_full)) continue;
        const SaltaThought *whole =
            think(&position,
                  (SaltaStyle){.rule = SALTA_BY_DEPTH, .depth = cut.depth + 1, .values = true});
        cr_expect_gt(value_in(whole, cut.choices[0].move), value_in(whole, last_full));
        changes++;
    }
    cr_expect_geq(changes, 3);
}

Test(salta_think, each_result_says_why_it_stopped) {
    static const char *const cases[][4] = {
        {MELEE, "", "forced", "0"},
        {MELEE, "stop=schedule allowance=5000", "allowance", NULL},
        {"start", "stop=depth depth=3", "depth", "3"},
        {"start", "depth=2", "depth", "2"},
        {"start", "work=3000", "budget", NULL},
        {"start", "work=1", "budget", "1"},
        {"solo", "", "satisfied", "1"},
        {"solo", "stop=schedule allowance=20000", "allowance", NULL},
        {GREEN_START "/" RED_START " g 238", "", "exhausted", "2"},
        /* A star and a moon are in the sun's way, and the moon needs the star's square. */
        {"b8,d8,f8,h8,j8,a9,c9,e9,g9,i9,b10,d10,e7,h10,j10/- g", "", "satisfied", NULL},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *report = job_report((Job){"salta best", cases[i][1], {cases[i][0]}});
        cr_expect(json_is(report, "stopped", cases[i][2]), "%s", report);
        cr_expect(!cases[i][3] || json_number(report, "depth") == *cases[i][3] - '0', "%s", report);
        free(report);
    }
}

Test(salta_think, satisfaction_stops_at_the_first_depth_that_opens_a_shortest_path) {
    Random random = random_seeded(6, 0);
    int deeper = 0;
    for (int round = 0; round < 40; round++) {
        SaltaPosition position = random_salta_army(&random, 4);
        const SaltaThought *thought = think(&position, (SaltaStyle){.allowance = 20000});
        int distance = thought->steering.distance;
        bool opened = thought->depths[thought->depth - 1].path == distance;
        cr_expect_eq(thought->stop == SALTA_SATISFIED, opened);
        cr_expect(!opened || thought->unfinished == 0);
        for (int i = 0; i + 1 < thought->depth; i++)
            cr_expect_neq(thought->depths[i].path, distance);
        for (int i = 0; i < thought->choice_count; i++) cr_expect_gt(thought->choices[i].depth, 0);
        deeper += opened && thought->depth > 1;
    }
    cr_expect_geq(deeper, 5);
}

Test(salta_think, alone_it_is_home_in_105_moves) {
    static const char *const options[] = {"", "stop=schedule allowance=2000", "stop=depth depth=2"};
    for (size_t i = 0; i < 2 * COUNT(options); i++) {
        char all[80];
        snprintf(all, sizeof all, "engine=green,red seed=%zu %s", i, options[i / 2]);
        char *report = job_report((Job){"salta play", all, {i % 2 ? "-/" RED_START " r" : "solo"}});
        cr_expect_not_null(strstr(report, "is home in 105 moves"), "%s", report);
        free(report);
    }
}

Test(salta_think, alone_it_gets_home_and_steps_back_only_if_its_plan_must) {
    Random random = random_seeded(7, 0);
    for (int round = 0; round < 20; round++) {
        SaltaPosition start = random_salta_army(&random, 5);
        SaltaGame game;
        for (salta_game_begin(&game, &start); !salta_is_over(&game.now);) {
            const SaltaThought *thought = think_in(&game, (SaltaStyle){.allowance = 1000});
            int before = sum_of(&game.now, SALTA_GREEN);
            salta_game_play(&game, thought->choices[0].move);
            cr_assert(sum_of(&game.now, SALTA_GREEN) < before || thought->line.length > before);
            cr_assert_eq(thought->choices[0].repeats, 0);
        }
        cr_expect(salta_is_home(&game.now, SALTA_GREEN));
    }
}

Test(salta_think, red_draws_with_its_last_reply) {
    const char *last = GREEN_HOME "/j4,g3,e3,c3,a3,j2,h2,f2,d2,b2,i1,g1,e1,c1,a1 r";
    char *report = job_report((Job){"salta play", "engine=red", {last}});
    cr_expect(json_is(report, "winner", "draw"), "%s", report);
    free(report);
}

static char *match(const char *options) {
    return job_report((Job){"salta match", options, {NULL}});
}

Test(salta_match, equal_players_share_each_opening) {
    char *report = match("first=two-ply second=two-ply games=6 count=0");
    cr_expect(json_is(report, "score", "0.5000"));
    cr_expect_eq(json_number(report, "played"), 6);
    cr_expect_eq(json_number(report, "wins"), json_number(report, "losses"));
    free(report);
}

Test(salta_match, the_engine_beats_both_baselines) {
    static const char *const baselines[] = {"second=plain games=4 allowance=2000 count=3000",
                                            "second=two-ply games=4 allowance=2000 count=3000"};
    for (size_t i = 0; i < COUNT(baselines); i++) {
        char *report = match(baselines[i]);
        cr_expect_eq(json_number(report, "wins"), 4);
        free(report);
    }
}

Test(salta_match, after_passing_satisfaction_does_a_fifth_of_the_work_at_most) {
    char *report = match("second=schedule from=passed games=2 allowance=50000 count=3000");
    const char *satisfaction = strstr(report, "\"late\"");
    const char *schedule = strstr(satisfaction + 1, "\"late\"");
    cr_expect_geq(json_number(satisfaction, "moves"), 10);
    cr_expect_leq(5 * json_number(satisfaction, "work"), json_number(schedule, "work"));
    free(report);
}

Test(salta_match, the_error_bars_are_wilsons_and_the_pairs) {
    static SaltaBout bouts[10];
    static const SaltaRange leads[] = {{4, 4}, {2, 6}, {1, 1}, {3, 3},  {5, 5},
                                       {7, 7}, {9, 9}, {0, 0}, {-2, 2}, {-3, -3}};
    for (uint32_t i = 0; i < COUNT(bouts); i++) {
        bouts[i] = (SaltaBout){.index = i, .finished = true, .lead = leads[i]};
    }
    SaltaTally tally = salta_tally(bouts, COUNT(bouts));
    cr_expect(tally.wins == 7 && tally.draws == 1 && tally.unproved == 1 && tally.losses == 1);
    cr_expect_float_eq(tally.score_low, 0.4902, 1e-4);
    cr_expect_float_eq(tally.score_high, 0.9433, 1e-4);
    /* The pairs' leads are 4, 2, 6, 4.5 and -1.5, whose variance is 8.375. */
    cr_expect_float_eq(tally.lead_error, 2.5367, 1e-4);
}
