/* The default solver, as a list of phases. docs/mine-best.md has the method. */
#include "mine/bananas/quick.h"
#include "mine/best/boost.h"
#include "mine/best/draft.h"
#include "mine/best/errands.h"
#include "mine/best/pace.h"
#include "mine/best/reorder.h"
#include "mine/best/ruin.h"
#include "mine/best/share.h"
#include "mine/best/stages.h"

/* Chores that interrupt the annealing take about one part in so many of the work. */
enum {
    WRITING_SHARE = 30,
    LAST_WRITING_SHARE = 8, /* in the last stage, where what is not written is lost */
    REORDERING_SHARE = 12,
    FIRST_BOOSTING_SHARE = 9,
    BOOSTING_SHARE = 50,
    BOOSTING_INTERVAL = 12,
};

enum {
    OPENING_BOOST_PER_CELL = 60,
    BOOSTING_PROGRESS = 80, /* of the final; sprints stiffen a tour, so they come late */
    HURRIED_STAGE = 14,     /* from here on, reordering settles for what it has */
    OPENING_DOUBT = 16,
};

typedef enum {
    BEST_QUICK_PLAY,
    BEST_SURVEY,
    BEST_CHOOSE_ERRANDS,
    BEST_LAY_ERRANDS,
    BEST_BOOST_OPENING,
    BEST_DRAFT,
    BEST_UNTANGLE,
    BEST_CUT,
    BEST_ANNEAL, /* which the rest interrupt */
    BEST_REORDER,
    BEST_BOOST,
    BEST_WRITE,
} BestPhase;

typedef struct {
    MineSolver *solver;
    const Board *board;
    BestPhase phase;
    uint64_t phase_began;
    Pace pace;
    Random random;
    Stages stages;
    Terrain terrain;
    Tour tour;
    Tour champion; /* of the heats */

    QuickPlay quick_play;
    Errands errands;
    Mender mender;
    Draft draft;
    Reorder reorder;
    Share share;
    Boost boost;
    TourWriter writer;

    uint32_t written_time;
    uint64_t write_cost;
    uint64_t written_at; /* amounts of work */
    uint64_t next_reorder;
    uint64_t next_boost;
} Best;

static uint64_t work_of(const Best *best) { return best->solver->run->course.work; }
static bool uses(const Best *best, Ingredient ingredient) {
    return best->solver->ingredients & ingredient;
}

static BestPhase begin_heat(Best *best) {
    spl_run *run = best->solver->run;
    bool is_first =
        best->pace.bouts == 0 && best->pace.heats == 0 && run->memory.config.island == 0;
    best->pace.heat_began = work_of(best);
    tour_create(&best->tour, &run->heap, &best->terrain);
    errands_begin(&best->errands, &best->terrain, is_first ? 0 : OPENING_DOUBT, &best->random);
    return BEST_CHOOSE_ERRANDS;
}

static BestPhase end_heat(Best *best) {
    Pace *pace = &best->pace;
    stages_note(&best->stages, &best->tour);
    if (pace->heats++ == 0 || tour_time(&best->tour) < tour_time(&best->champion)) {
        Tour beaten = best->champion;
        best->champion = best->tour;
        best->tour = beaten;
    }
    tour_free(&best->tour);
    if (uses(best, WITH_HEATS) && uses(best, WITH_IMPROVER) && pace_allows_heat(pace)) {
        return begin_heat(best);
    }
    best->tour = best->champion;
    pace->in_final = true;
    pace->final_stage = pace_stage(pace);
    stages_enter(&best->stages, STAGE_BOOSTERS);
    return BEST_ANNEAL;
}

static BestPhase begin_next_bout(Best *best) {
    tour_free(&best->tour);
    best->champion = (Tour){.heap = NULL};
    best->next_boost = 0;
    pace_next_bout(&best->pace);
    return begin_heat(best);
}

static BestPhase begin_boost(Best *best) {
    uint64_t share = best->next_boost == 0 ? FIRST_BOOSTING_SHARE : BOOSTING_SHARE;
    boost_begin_lap(&best->boost, &best->mender, pace_bout_work(&best->pace) / share);
    return BEST_BOOST;
}

static bool is_due_to_write(const Best *best, bool at_once) {
    uint64_t share = pace_stage(&best->pace) < SPL_STAGES - 1 ? WRITING_SHARE : LAST_WRITING_SHARE;
    return (at_once || work_of(best) >= best->written_at + best->write_cost * share) &&
           tour_time(&best->tour) < best->written_time;
}

/* With no improver there is one heat of no length, and one lap of the boosters. */
static BestPhase choose_without_improver(Best *best) {
    if (is_due_to_write(best, true)) return BEST_WRITE;
    if (!best->pace.in_final) return end_heat(best);
    if (best->next_boost == 0) return begin_boost(best);
    run_end(best->solver->run, "finished");
    return BEST_ANNEAL;
}

static BestPhase anneal_or_choose_chore(Best *best) {
    spl_run *run = best->solver->run;
    const Pace *pace = &best->pace;
    uint32_t stage = pace_stage(pace);
    uint32_t progress = pace_progress(pace);
    bool has_time = stage < SPL_STAGES - 1;
    if (is_due_to_write(best, stage == SPL_STAGES)) return BEST_WRITE;
    if (!pace->in_final && progress == PACE_WHOLE) return end_heat(best);
    if (has_time && uses(best, WITH_UNTANGLING) && work_of(best) >= best->next_reorder) {
        return BEST_REORDER;
    }
    if (has_time && pace->in_final && progress >= BOOSTING_PROGRESS &&
        work_of(best) >= best->next_boost) {
        return begin_boost(best);
    }
    if (stage == SPL_STAGES) {
        if (pace_overall_stage(pace) < SPL_STAGES) return begin_next_bout(best);
        run_end(run, "finished");
    } else {
        share_balance(&best->share, &best->tour);
        best->solver->trials[run->memory.config.island] +=
            ruin_along(&best->mender, pace_temperature(pace));
    }
    return BEST_ANNEAL;
}

static void offer_solution(Best *best) {
    MineSolver *solver = best->solver;
    const TourWriter *writer = &best->writer;
    best->written_time = tour_time(&best->tour);
    best->written_at = work_of(best);
    best->write_cost = work_of(best) - best->phase_began;
    stages_note(&best->stages, &best->tour);
    if (writer->actions <= MINE_MAX_ACTIONS) {
        mine_solver_offer(solver, buffer_bytes(&writer->text), writer->steps);
    }
    if (solver->best_steps == 0) mine_solver_refuse_length(solver);
    curve_add(&best->stages.curve, &solver->run->heap,
              (Milestone){work_of(best), solver->best_steps});
}

static BestPhase begin_survey(Best *best) {
    MineSolver *solver = best->solver;
    spl_run *run = solver->run;
    solver->start_steps = solver->best_steps;
    best->stages.results[STAGE_GREEDY].steps = solver->best_steps;
    best->stages.results[STAGE_GREEDY].work = work_of(best);
    curve_add(&best->stages.curve, &run->heap, (Milestone){work_of(best), solver->best_steps});
    stages_enter(&best->stages, STAGE_ERRANDS);
    terrain_create(&best->terrain, &run->heap, best->board, &solver->task, &run->course.work);
    return BEST_SURVEY;
}

/* Ends a stage of the first heat. */
static void pass_stage(Best *best, Stage next) {
    if (best->stages.current < next) stages_note(&best->stages, &best->tour);
    stages_enter(&best->stages, next);
}

static BestPhase share_if_cloned(Best *best) {
    bool cloned = best->tour.worker_count > 1;
    pass_stage(best, cloned ? STAGE_SHARE : STAGE_HEATS);
    return cloned ? BEST_CUT : BEST_ANNEAL;
}

/* Does a little of the present phase. Returns whether that is over. */
static bool work_on_phase(Best *best) {
    switch (best->phase) {
    case BEST_QUICK_PLAY: return quick_play_more(&best->quick_play, best->solver);
    case BEST_SURVEY: return terrain_survey(&best->terrain);
    case BEST_CHOOSE_ERRANDS: return errands_try(&best->errands, &best->terrain, &best->random);
    case BEST_LAY_ERRANDS: return errands_lay(&best->errands, &best->tour);
    case BEST_DRAFT: return draft_more(&best->draft, &best->mender);
    case BEST_UNTANGLE:
    case BEST_REORDER:
        return reorder_more(&best->reorder, best->phase == BEST_UNTANGLE &&
                                                pace_stage(&best->pace) >= HURRIED_STAGE);
    case BEST_CUT: return share_cut_more(&best->share, &best->tour, &best->random);
    case BEST_BOOST_OPENING:
    case BEST_BOOST: return boost_more(&best->boost);
    case BEST_WRITE: return tour_write_more(&best->writer, &best->tour);
    case BEST_ANNEAL: break;
    }
    return true;
}

/* Returns the next phase. */
static BestPhase end_phase(Best *best) {
    MineSolver *solver = best->solver;
    uint64_t work = work_of(best);
    switch (best->phase) {
    case BEST_QUICK_PLAY: return begin_survey(best);
    case BEST_SURVEY:
        errands_create(&best->errands, &best->terrain, solver);
        return begin_heat(best);
    case BEST_CHOOSE_ERRANDS: return BEST_LAY_ERRANDS;
    case BEST_LAY_ERRANDS:
        boost_list(&best->tour, solver);
        boost_begin_lap(&best->boost, &best->mender,
                        (uint64_t)best->pace.cells * OPENING_BOOST_PER_CELL);
        return BEST_BOOST_OPENING;
    case BEST_BOOST_OPENING:
        pass_stage(best, STAGE_DRAFT);
        share_open(&best->share, &best->tour);
        draft_begin(&best->draft, &best->tour);
        return BEST_DRAFT;
    case BEST_DRAFT:
        if (!uses(best, WITH_UNTANGLING)) return share_if_cloned(best);
        pass_stage(best, STAGE_UNTANGLE);
        return BEST_UNTANGLE;
    case BEST_UNTANGLE:
        best->next_reorder = work + 2 * (work - best->phase_began);
        return share_if_cloned(best);
    case BEST_CUT: pass_stage(best, STAGE_HEATS); break;
    case BEST_ANNEAL:
        return uses(best, WITH_IMPROVER) ? anneal_or_choose_chore(best)
                                         : choose_without_improver(best);
    case BEST_REORDER:
        best->next_reorder = best->phase_began + (work - best->phase_began) * REORDERING_SHARE;
        break;
    case BEST_BOOST:
        best->next_boost = work + pace_bout_work(&best->pace) / BOOSTING_INTERVAL;
        pass_stage(best, STAGE_COOLING);
        break;
    case BEST_WRITE: offer_solution(best); break;
    }
    return BEST_ANNEAL;
}

static void advance(MineSolver *solver) {
    Best *best = solver->memory;
    while (run_has_work(solver->run)) {
        if (!work_on_phase(best) || run_failed(solver->run)) continue;
        best->phase = end_phase(best);
        best->phase_began = work_of(best);
        if (best->phase == BEST_UNTANGLE || best->phase == BEST_REORDER) {
            reorder_begin(&best->reorder, &best->tour, &best->random);
        }
        if (best->phase == BEST_WRITE) tour_write_begin(&best->writer, &best->tour);
    }
}

static void start(MineSolver *solver) {
    Best *best = solver->memory;
    spl_run *run = solver->run;
    best->solver = solver;
    best->pace =
        (Pace){.run = run, .cells = solver->task.free_count, .has_bouts = uses(best, WITH_HEATS)};
    best->random = random_seeded((uint64_t)run_integer(run, "seed"), run->memory.config.island);
    best->mender = (Mender){.tour = &best->tour, .random = &best->random};
    best->written_time = UINT32_MAX;
    best->board = board_create(&run->kept, &solver->task);
    solver->stages = &best->stages;
    if (best->board) quick_play_begin(&best->quick_play, solver, best->board);
}

static double fraction(const MineSolver *solver) {
    const Best *best = solver->memory;
    if (solver->best_steps > 0) return (double)pace_overall_stage(&best->pace) / SPL_STAGES;
    return (1 - (double)best->quick_play.player.tally.bare / best->pace.cells) / SPL_STAGES;
}

const MineAlgorithm mine_best = {
    .choice = {"best", "Best",
               "One tour is drafted, shared among clones, and annealed by ruining and mending "
               "it. It uses all five boosters."},
    .memory_size = sizeof(Best),
    .start = start,
    .advance = advance,
    .fraction = fraction,
};
