/* How a player thinks about one move, and what has come of it. */
#ifndef SPELUNK_SALTA_THINK_THOUGHT_H
#define SPELUNK_SALTA_THINK_THOUGHT_H

#include "salta/race/steer.h"

enum {
    SALTA_MAX_DEPTH = 40,
    SALTA_MOVE_VALUE = 100, /* values are the mover's lead, in hundredths of a move */
    SALTA_WIN = 200000,     /* added to the margin of a game that is won */
    SALTA_INFINITE = 1000000,
};

typedef enum { SALTA_BY_SATISFACTION, SALTA_BY_SCHEDULE, SALTA_BY_DEPTH } SaltaStopRule;

typedef enum {
    SALTA_THINKING,
    SALTA_FORCED,
    SALTA_SATISFIED,
    SALTA_AT_DEPTH,
    SALTA_OUT_OF_WORK,
    SALTA_EXHAUSTED,
} SaltaStop;

typedef struct {
    SaltaStopRule rule;
    int depth;          /* the last to search */
    uint64_t allowance; /* UINT64_MAX for none */
    bool plain;         /* judges by the sum of distances alone, and has no planner */
    bool hasty;         /* does not play out the jumps at its horizon */
    bool values;        /* finds every move's value, not only the best one's */
    uint64_t seed;      /* breaks ties */
} SaltaStyle;

typedef struct {
    SaltaMove move;
    bool exact; /* otherwise alpha-beta has shown only that it is no better */
    int value;
    int depth;   /* at which it got that value; 0 for not yet */
    int repeats; /* if it makes no progress: how often the mover has stood as it would */
    int bias;    /* the part of the value that is for making progress now */
} SaltaChoice;

/* The best as it stood when a depth ended. */
typedef struct {
    uint64_t work;
    SaltaMove move;
    int value;
    int path;
} SaltaDepth;

/* The planner's part: the shortest path that has been opened for its target. */
typedef struct {
    int target;
    int distance; /* the path can be no shorter */
    int bound;    /* nor can the whole plan */
    int make_way; /* the moves of other pieces that open the path */
    int path;     /* the target's steps after those, or -1 while it is shut off */
    SaltaMove moves[SALTA_MAX_DEPTH + SALTA_BITS];
} SaltaSteering;

typedef struct {
    SaltaPosition position;
    SaltaStyle style;
    bool planned; /* the planner is at work, and the line is one side's way home */
    SaltaSteering steering;

    SaltaChoice choices[SALTA_MOST_MOVES]; /* the best first */
    int choice_count;
    SaltaPlan line;

    SaltaDepth depths[SALTA_MAX_DEPTH];
    int depth; /* the last that was finished */
    uint64_t work;
    uint64_t unfinished; /* the work since then */
    SaltaStop stop;
} SaltaThought;

/* Makes that choice the first, and keeps the order of the rest. */
static inline void salta_thought_prefer(SaltaThought *thought, int index) {
    SaltaChoice best = thought->choices[index];
    for (; index > 0; index--) thought->choices[index] = thought->choices[index - 1];
    thought->choices[0] = best;
}

#endif
