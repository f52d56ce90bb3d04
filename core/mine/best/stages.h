/* What `best` has done so far, for those who watch: each stage's result, and its route. */
#ifndef SPELUNK_MINE_STAGES_H
#define SPELUNK_MINE_STAGES_H

#include "mine/best/tour.h"
#include "mine/curve.h"

typedef enum {
    STAGE_GREEDY,
    STAGE_ERRANDS,
    STAGE_DRAFT,
    STAGE_UNTANGLE,
    STAGE_SHARE,
    STAGE_HEATS,
    STAGE_BOOSTERS,
    STAGE_COOLING,
    STAGE_COUNT,
} Stage;

/* How a point of a route is reached. */
typedef enum { ROUTE_BIRTH, ROUTE_WALK, ROUTE_WHEELS, ROUTE_DRILL, ROUTE_JUMP } RouteKind;

typedef struct {
    uint16_t x;
    uint16_t y;
    uint8_t stage;
    uint8_t kind;
} RoutePoint;

typedef struct {
    uint32_t steps; /* 0 if it has no result: it is still to come, or was skipped */
    uint64_t work;
    LIST(RoutePoint) route;
} StageResult;

typedef struct Stages {
    Stage current;
    StageResult results[STAGE_COUNT];
    Curve curve;
} Stages;

/* Stages only move forwards, so the early stages of later heats count as STAGE_HEATS. */
void stages_enter(Stages *stages, Stage stage);
/* Makes the tour the current stage's result, unless that is as short already. */
void stages_note(Stages *stages, const Tour *tour);
/* The members `stages` and `history` of the open object. */
void stages_write(const Stages *stages, Json *json);
void stages_write_routes(const Stages *stages, Buffer *out);

#endif
