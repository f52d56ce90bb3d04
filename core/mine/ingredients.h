/* The parts of the solvers that can be switched off, in the order of the option `without`. */
#ifndef SPELUNK_MINE_INGREDIENTS_H
#define SPELUNK_MINE_INGREDIENTS_H

typedef enum {
    WITH_CLONES = 1 << 0,
    WITH_WHEELS = 1 << 1,
    WITH_MANIPULATORS = 1 << 2,
    WITH_DRILLS = 1 << 3,
    WITH_TELEPORTS = 1 << 4,
    WITH_NOISE = 1 << 5,
    WITH_BIAS = 1 << 6,
    WITH_MISSIONS = 1 << 7,
    WITH_UNTANGLING = 1 << 8,
    WITH_HEATS = 1 << 9,
    WITH_IMPROVER = 1 << 10,
    WITH_EVERYTHING = (1 << 11) - 1,
} Ingredient;

#endif
