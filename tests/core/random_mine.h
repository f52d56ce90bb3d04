#ifndef SPELUNK_TESTS_RANDOM_MINE_H
#define SPELUNK_TESTS_RANDOM_MINE_H

#include <stdint.h>

/* A valid task with pillars and every kind of item, to be freed. */
char *random_mine(uint64_t seed);

#endif
