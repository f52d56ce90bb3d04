#include "dice/memo/cache.h"

const spl_choice *const dice_caches[] = {
    [CACHE_TABLE] = &(const spl_choice){"table", "A table, with no recursion",
                                        "The fastest. Fills in the merged states from the last "
                                        "die back, and shares the work of rolls that differ only "
                                        "in tanks."},
    [CACHE_MERGED] = &(const spl_choice){"merged", "Merged earthlings",
                                         "The key has only how many earthlings and how many kinds "
                                         "are held, since which kinds never matters."},
    [CACHE_SIX] = &(const spl_choice){"six", "Six numbers",
                                      "The write-up's key: dice left, tanks, rays, humans, cows "
                                      "and chickens."},
    [CACHE_SIX_BUG] = &(const spl_choice){"six-bug", "Six numbers, with the bug",
                                          "The write-up's lookup, in which a stored 0 looks like a "
                                          "miss. The answer is still right."},
    [CACHE_NONE] = &(const spl_choice){"none", "No cache",
                                       "Works out every state afresh each time it is met."},
    [CACHE_COUNT] = NULL,
};

/* Running totals of the faces rise, so they rank in the combinatorial number system. */
static int rank_of(Hand hand) {
    int a = hand_count(hand, FACE_CHICKEN);
    int b = a + hand_count(hand, FACE_COW);
    int c = b + hand_count(hand, FACE_HUMAN);
    int d = c + hand_count(hand, FACE_RAY);
    int e = d + hand_count(hand, FACE_TANK);
    return a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24 +
           e * (e + 1) * (e + 2) * (e + 3) * (e + 4) / 120;
}

int dice_key(Cache cache, Hand hand) {
    return cache_merges(cache) ? spot_index(spot_of(hand)) : rank_of(hand);
}

int dice_key_count(Cache cache, int dice) { return dice_key(cache, hand_of(FACE_TANK, dice + 1)); }
