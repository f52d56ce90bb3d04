/* The ways of remembering states, and how many calls the recursion needs with each. */
#ifndef SPELUNK_DICE_MEMO_CACHE_H
#define SPELUNK_DICE_MEMO_CACHE_H

#include "dice/text.h"

typedef enum { CACHE_TABLE, CACHE_MERGED, CACHE_SIX, CACHE_SIX_BUG, CACHE_NONE, CACHE_COUNT } Cache;

extern const spl_choice *const dice_caches[];

static inline bool cache_merges(Cache cache) {
    return cache == CACHE_TABLE || cache == CACHE_MERGED;
}

/* Keys number the states, fewer dice held first. With no cache they serve only the picture. */
int dice_key(Cache cache, Hand hand);
int dice_key_count(Cache cache, int dice);

enum { TALLY_LIMBS = 5 };

/* A count of up to 45 digits, nine to a limb. Twenty dice with no cache need 37. */
typedef struct {
    uint64_t limbs[TALLY_LIMBS];
} Tally;

typedef struct {
    Tally calls[CACHE_COUNT]; /* for the table, its entries */
    uint32_t states;
    uint32_t merged_states;
    uint32_t worthless_states;
} Census;

/* Counts exactly, without making the calls. `odds` may be for more dice. */
bool dice_take_census(const Odds *odds, int dice, Heap *heap, Census *census);
double dice_tally_real(Tally tally);
/* With a comma between thousands, if `grouped`. */
Words dice_tally_text(Tally tally, bool grouped);

#endif
