#include "geode/checker.h"
#include "geode/lab/game.h"
#include "geode/settings.h"

static void begin_prospect(Game *game) {
    geode_search_begin_at(&game->search, &game->problem, &game->prospects[game->searched].node, 0);
}

static void start_game(spl_run *run, Game *game, bool to_the_end) {
    Blueprints blueprints = {0};
    Source source;
    if (!geode_read_blueprints(run, &blueprints) || !geode_select_one(run, &blueprints)) return;
    GeodeProblem *problem = &game->problem;
    BuildOrder *order = &game->order;
    geode_problem_set(problem, blueprints.items, (int32_t)run_integer(run, "minutes"),
                      geode_best_with(0));
    if (!run_tidy_input(run, "order", &source) || !geode_read_order(&source, problem, order))
        return;
    run->course.invalid = error_failed(&order->fault);
    if (to_the_end && !run->course.invalid) geode_order_wait(order, problem, problem->minutes);

    for (int32_t minute = 0; minute <= order->played; minute++) {
        game->prospects[game->prospect_count++].node = order->after[minute];
    }
    for (unsigned move = 0; !to_the_end && move < MOVE_COUNT; move++) {
        game->prospect_count += geode_make_move(problem, &order->after[order->played], move,
                                                &game->prospects[game->prospect_count].node);
    }
    geode_search_attach(&game->search, &run->heap);
    begin_prospect(game);
}

static void start_check(spl_run *run, void *state) { start_game(run, state, true); }
static void start_play(spl_run *run, void *state) { start_game(run, state, false); }

/* The robots up to a prospect. */
static Plan plan_before(const Game *game, int32_t index) {
    Plan plan = game->order.plan;
    const GeodeNode *node = &game->prospects[index].node;
    while (plan.count > 0 && plan.builds[plan.count - 1].minute > node->minute) plan.count--;
    if (index > game->order.played && node->move != WAIT) {
        plan.builds[plan.count++] = (Build){node->minute, node->move};
    }
    return plan;
}

static void advance(spl_run *run, void *state) {
    Game *game = state;
    const GeodeProblem *problem = &game->problem;
    const GeodeAnswer *answer = &game->search.answer;
    while (run_has_work(run)) {
        if (!geode_search_work(&game->search, run, UINT64_MAX)) continue;
        Plan before = plan_before(game, game->searched);
        Plan whole = geode_plans_joined(&before, &answer->plan);
        geode_confirm(&problem->blueprint, &whole, problem->minutes, answer->geodes, &run->error);
        if (game->searched == game->order.played) game->best_finish = whole;
        game->prospects[game->searched++].reach = answer->geodes;
        if (game->searched == game->prospect_count) run_end(run, "proved");
        else begin_prospect(game);
    }
}

static double fraction(const void *state) {
    const Game *game = state;
    return (double)game->searched / game->prospect_count;
}

static void finish(spl_run *run, void *state) {
    const Game *game = state;
    const BuildOrder *order = &game->order;
    geode_confirm(&game->problem.blueprint, &order->plan, game->problem.minutes,
                  order->after[order->played].geodes, &run->error);
}

static const spl_file_info inputs[] = {
    GEODE_BLUEPRINTS_INPUT,
    {.name = "order",
     .label = "Build order",
     .help = "Robots, each built as soon as it is affordable or in the minute before its name: "
             "'clay, clay, 11 obsidian, wait'.",
     .extension = ".txt"},
    {.name = NULL},
};

static const spl_option options[] = {
    GEODE_MINUTES_OPTION, GEODE_ONE_BLUEPRINT_OPTION, {.name = NULL}};

#define GAME_COMMAND(command, text, starter)                                                       \
    {                                                                                              \
        .info = {.name = (command), .help = (text), .work_unit = "step", .revision = 1},           \
        .inputs = inputs, .options = options, .searches = true, .round = GEODE_ROUND,              \
        .state_size = sizeof(Game), .start = (starter), .advance = advance, .fraction = fraction,  \
        .finish = finish, .report = geode_game_report, .summarise = geode_game_summarise,          \
    }

const Command geode_check_command = GAME_COMMAND(
    "geode check", "Plays a whole build order, and says where it breaks a rule or loses geodes.",
    start_check);

const Command geode_play_command = GAME_COMMAND(
    "geode play",
    "Plays the start of a build order, and gives the best that each next move can still reach.",
    start_play);
