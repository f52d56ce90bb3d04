#include "mine/best/pace.h"

enum {
    HEAT_STAGES = 7,
    HEAT_WORK_PER_CELL = 4000,

    TINY_CELLS = 800,
    BOUT_WORK_PER_CELL = 20000,

    /* With no budget: about a second, but less for a tiny mine and more for a huge one. */
    USUAL_WORK = 80000000,
    MOST_WORK_PER_CELL = 100000,
    LEAST_WORK_PER_CELL = 1200,
};

typedef struct {
    int64_t hot;
    int64_t cold;
} Cooling;

static uint64_t own_budget(uint64_t cells) {
    if (cells * MOST_WORK_PER_CELL < USUAL_WORK) return cells * MOST_WORK_PER_CELL;
    return cells * LEAST_WORK_PER_CELL > USUAL_WORK ? cells * LEAST_WORK_PER_CELL : USUAL_WORK;
}

uint32_t pace_overall_stage(const Pace *pace) {
    return run_stage(pace->run, own_budget(pace->cells));
}

uint64_t pace_bout_work(const Pace *pace) { return pace->run->course.work - pace->bout_began; }

uint32_t pace_stage(const Pace *pace) {
    uint32_t overall = pace_overall_stage(pace);
    if (!pace->has_bouts || pace->cells > TINY_CELLS || overall == SPL_STAGES) return overall;
    uint64_t stage =
        SPL_STAGES * pace_bout_work(pace) / ((uint64_t)pace->cells * BOUT_WORK_PER_CELL);
    /* The first bout must fit in a small budget. */
    if (pace->bouts == 0 && overall > stage) return overall;
    return stage < SPL_STAGES ? (uint32_t)stage : SPL_STAGES;
}

void pace_next_bout(Pace *pace) {
    *pace =
        (Pace){pace->run, pace->cells, true, pace->bouts + 1, .bout_began = pace->run->course.work};
}

uint32_t pace_progress(const Pace *pace) {
    uint32_t stage = pace_stage(pace);
    if (pace->in_final) {
        if (stage >= SPL_STAGES - 1) return PACE_WHOLE;
        return PACE_WHOLE * (stage - pace->final_stage) / (SPL_STAGES - 1 - pace->final_stage);
    }
    uint64_t spent = pace->run->course.work - pace->heat_began;
    uint64_t by_work = PACE_WHOLE * spent / ((uint64_t)pace->cells * HEAT_WORK_PER_CELL);
    uint64_t by_stage = PACE_WHOLE * stage / HEAT_STAGES;
    uint64_t most = by_work > by_stage ? by_work : by_stage;
    return most < PACE_WHOLE ? (uint32_t)most : PACE_WHOLE;
}

int64_t pace_temperature(const Pace *pace) {
    Cooling cooling = pace->in_final ? (Cooling){200, 20} : (Cooling){320, 150};
    return cooling.hot + (cooling.cold - cooling.hot) * pace_progress(pace) / PACE_WHOLE;
}

bool pace_allows_heat(const Pace *pace) {
    uint64_t half_stages = 2 * (uint64_t)pace_stage(pace) + 1;
    return half_stages * (pace->heats + 1) < 2 * (uint64_t)HEAT_STAGES * pace->heats;
}
