#include "geode/rules/expression.h"

static int64_t max_ore(const Blueprint *blueprint) {
    uint8_t most = 0;
    for (Kind robot = ORE; robot < KIND_COUNT; robot++) {
        if (blueprint->cost[robot][ORE] > most) most = blueprint->cost[robot][ORE];
    }
    return most;
}

static int64_t look_up(Term term, Situation at) {
    const GeodeNode *now = at.now;
    switch (term.operation) {
    case OP_LEFT: return at.minutes - now->minute;
    case OP_MINUTE: return now->minute + 1;
    case OP_MINUTES: return at.minutes;
    case OP_STOCK:
        return term.value == GEODE ? geode_stock_now(now, at.minutes) : now->stock[term.value];
    case OP_ROBOTS: return now->robots[term.value];
    case OP_COST: return at.blueprint->cost[term.value / KIND_COUNT][term.value % KIND_COUNT];
    case OP_MAX_ORE: return max_ore(at.blueprint);
    case OP_AFFORDS: return geode_affords(at.blueprint, now, (unsigned)term.value);
    case OP_MOVE: return at.move == (unsigned)term.value;
    default: return term.value;
    }
}

static int64_t combine(Operation operation, int64_t a, int64_t b) {
    switch (operation) {
    case OP_OR: return a || b;
    case OP_AND: return a && b;
    case OP_EQUAL: return a == b;
    case OP_UNEQUAL: return a != b;
    case OP_LESS: return a < b;
    case OP_AT_MOST: return a <= b;
    case OP_MORE: return a > b;
    case OP_AT_LEAST: return a >= b;
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_MULTIPLY: return a * b;
    case OP_DIVIDE: return b == 0 ? 0 : a / b;
    case OP_REMAINDER: return b == 0 ? 0 : a % b;
    case OP_MIN: return a < b ? a : b;
    default: return a > b ? a : b;
    }
}

/* Evaluates the operand that ends just before `*end`, and moves that to its start. */
static int64_t take(const Term **end, const Situation *situation) {
    Term term = *--*end;
    if (term.operation < OP_NEGATE) return look_up(term, *situation);
    int64_t last = take(end, situation);
    if (term.operation == OP_NEGATE) return -last;
    if (term.operation == OP_NOT) return !last;
    int64_t before = take(end, situation);
    if (term.operation == OP_IF) return take(end, situation) ? before : last;
    int64_t result = combine(term.operation, before, last);
    return combine(OP_MAX, combine(OP_MIN, result, INT32_MAX), -INT32_MAX);
}

int64_t geode_evaluate(const Expression *expression, Situation situation) {
    const Term *end = expression->terms + expression->count;
    return take(&end, &situation);
}
