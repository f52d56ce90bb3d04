/* Blueprints, and the text they come in. */
#ifndef SPELUNK_GEODE_BLUEPRINT_H
#define SPELUNK_GEODE_BLUEPRINT_H

#include "base/buffer.h"
#include "base/source.h"

enum {
    GEODE_MAX_BLUEPRINTS = 100000,
    GEODE_MAX_MINUTES = 64,
    GEODE_MAX_COST = 255,
    GEODE_MAX_ID = 10000000,
    GEODE_COST_COUNT = 6,
};

/* A resource, and the robot that gathers it. */
typedef enum { ORE, CLAY, OBSIDIAN, GEODE, KIND_COUNT } Kind;

extern const char *const geode_kind_names[KIND_COUNT];

typedef struct {
    uint32_t id;
    uint8_t cost[KIND_COUNT][KIND_COUNT]; /* by robot, then by resource */
} Blueprint;

typedef LIST(Blueprint) Blueprints;

/* One robot of a plan: it is paid for at the start of `minute`, from 1, and works from the next. */
typedef struct {
    uint8_t minute;
    uint8_t robot;
} Build;

typedef struct {
    uint8_t count;
    Build builds[GEODE_MAX_MINUTES];
} Plan;

/* The source must be tidy. */
bool blueprints_read(const Source *source, Heap *heap, Blueprints *blueprints);
/* Blueprint 1, from its costs in the order of the puzzle's text. */
Blueprint blueprint_from_costs(const uint8_t costs[GEODE_COST_COUNT]);
/* One line, as the puzzle gives it, with no line end. */
void blueprint_write(const Blueprint *blueprint, Buffer *out);

#endif
