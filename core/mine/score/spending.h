/* The result of `mine spend`: what each purchase would gain, and which each method takes. */
#ifndef SPELUNK_MINE_SPENDING_H
#define SPELUNK_MINE_SPENDING_H

#include "mine/score/purse.h"
#include "mine/score/trials.h"

typedef enum { METHOD_RATIO, METHOD_KNAPSACK, METHOD_COUNT } SpendingMethod;

extern const spl_choice *const spending_methods[];

typedef struct {
    Trials trials;
    uint64_t coins;
    SpendingMethod method;
    LIST(Offer) offers;
    LIST(Trial) offered; /* for each offer, the trial behind it */
    Basket baskets[METHOD_COUNT];
} Spending;

/* Chooses among the trials whose steps are known, and adds a .buy file for each task. */
void spending_decide(spl_run *run, Spending *spending);
/* These take a state that starts with a Spending. */
void spending_report(const spl_run *run, const void *state, Json *json);
void spending_summarise(const spl_run *run, const void *state, Buffer *out);

#endif
