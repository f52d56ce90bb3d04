/* Games against the computer. */
#include "dice/game/throw.h"
#include "dice/text.h"
#include "dice_support.h"

Test(dice_play, seeded_dice_never_change) {
    cr_expect_str_eq(dice_letters(dice_throw(1, 0, 0, 13)).text, "TTRRRRRRRHHHC");
    cr_expect_str_eq(dice_letters(dice_throw(1, 0, 1, 4)).text, "RHHC");
    cr_expect_str_eq(dice_letters(dice_throw(UINT32_MAX, 9, 3, 20)).text, "TTTTTRRRRRRRRRHCCCKK");
    char *report = dice_report("dice play", "seed=1 target=2 moves=RG");
    cr_expect(json_is(report, "held", "TTRRRRRRR") && json_is(report, "rolled", "RHHC"));
    free(report);
}

/* Plays to the end, always by the best legal move or always by the worst. */
static char *play_out(const char *options, bool well) {
    char moves[1024] = "";
    for (size_t count = 0; count + 1 < sizeof moves; count++) {
        char *report = dice_report("dice play", "%s moves=%s", options, moves);
        if (json_number(report, "winner") > 0) return report;
        const char *letter = strstr(report, "\"letter\"");
        for (const char *next = letter; !well && next; next = strstr(next + 1, "\"letter\""))
            letter = next;
        moves[count] = letter[strlen("\"letter\":\"")];
        free(report);
    }
    cr_assert_fail("the game does not end");
    return NULL;
}

Test(dice_play, the_review_prices_every_mistake_and_nothing_else) {
    char *report = play_out("dice=5 target=6 seed=3", true);
    cr_expect_eq(json_real(report, "total_loss"), 0);
    cr_expect_null(strstr(report, "\"better\""));
    free(report);

    report = play_out("dice=5 target=6 seed=3 players=3 seat=2 opponent=points", false);
    double sum = 0;
    for (const char *deed = report; (deed = strstr(deed + 1, "{\"turn\""));) {
        if (json_number(deed, "move") > 0) sum += json_real(deed, "loss");
    }
    cr_expect_gt(sum, 0);
    cr_expect_float_eq(json_real(report, "total_loss"), sum, 1e-12);
    free(report);

    report = dice_report("dice play", "target=8 moves=R");
    char *advice = dice_report("dice advise", "target=8 scores=0,0 rolled=TTRRRRRRRHHHC");
    double price = json_real(advice, "win") - json_real(strstr(advice, "{\"choice\":\"R\""), "win");
    cr_expect(price > 0 && json_real(report, "total_loss") == price);
    free(report);
    free(advice);
}

Test(dice_play, a_tie_is_rolled_off) {
    int ties = 0;
    for (int seed = 0; seed < 20; seed++) {
        char options[64];
        snprintf(options, sizeof options, "dice=1 target=1 seed=%d", seed);
        char *report = play_out(options, true);
        const char *roll_off = strstr(report, "\"roll_off\":[");
        cr_expect_eq(roll_off != NULL, strstr(report, "\"scores\":[1,1]") != NULL);
        if (roll_off) {
            const char *rays = strchr(roll_off, '[') + 1;
            cr_expect_neq(rays[0], rays[2]);
            cr_expect_eq(json_number(report, "winner"), rays[0] > rays[2] ? 1 : 2);
            ties++;
        }
        free(report);
    }
    cr_expect_gt(ties, 0);
}

Test(dice_play, illegal_moves_are_refused_with_the_cause) {
    static const char *const cases[][2] = {
        {"moves=K", "move 1, K, is not legal: the roll TTRRRRRRRHHHC has no chickens"},
        {"moves=S", "must be taken first"},
        {"moves=RR", "the choice here is to roll (G) or stop (S)"},
        {"moves=h,roll,h", "move 3, H, is not legal: humans cannot be taken twice"},
        {"moves=RGHSR", "the game is over"},
        {"moves=RGX", "'X' at column 3"},
        {"seat=3", "no seat 3"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char options[64];
        snprintf(options, sizeof options, "target=1 %s", cases[i][0]);
        spl_run *run = job_start((Job){"dice play", options, {NULL}}, NULL);
        cr_expect_not(run_to_end(run));
        cr_expect_not_null(strstr(spl_last_error(run)->message, cases[i][1]), "%s",
                           spl_last_error(run)->message);
        spl_destroy(run);
    }
}
