/* What an army's place is worth: the lower bound on the moves that it needs, and the risk that it
 * will need more. */
#ifndef SPELUNK_SALTA_THINK_JUDGE_H
#define SPELUNK_SALTA_THINK_JUDGE_H

#include "salta/think/thought.h"

enum { SALTA_JUDGE_SLOTS = 1 << 14 };

/* It belongs in the kept heap: the cache changes no answer. */
typedef struct {
    SaltaAtlas atlas;
    int16_t risk[SALTA_PIECES][SALTA_BITS];
    uint64_t cache[SALTA_JUDGE_SLOTS]; /* a key's high bits, and a verdict in the low 20 */
} SaltaJudge;

typedef struct {
    int bound; /* in moves */
    int risk;  /* in hundredths of a move */
} SaltaVerdict;

void salta_judge_fill(SaltaJudge *judge);
/* The detours in the low 4 bits, and the risk above them. */
uint32_t salta_judge_afresh(const SaltaJudge *judge, const SaltaArmy *army);

/* A search meets far fewer armies than positions, so most are in the cache. */
static inline SaltaVerdict salta_judge(SaltaJudge *judge, const SaltaArmy *army) {
    uint64_t *slot = &judge->cache[army->key & (SALTA_JUDGE_SLOTS - 1)];
    if ((*slot ^ army->key) >> 20) *slot = army->key >> 20 << 20 | salta_judge_afresh(judge, army);
    return (SaltaVerdict){army->distance + 2 * (int)(*slot & 0xF), (int)(*slot >> 4 & 0xFFFF)};
}

#endif
