/* A user's own rule: a typed expression over the factory at the start of a minute. */
#ifndef SPELUNK_GEODE_EXPRESSION_H
#define SPELUNK_GEODE_EXPRESSION_H

#include "geode/search/node.h"

enum { EXPRESSION_MAX_TERMS = 200 };

typedef enum {
    /* These take no operand, and `value` says which. */
    OP_NUMBER,
    OP_LEFT,
    OP_MINUTE,
    OP_MINUTES,
    OP_STOCK,
    OP_ROBOTS,
    OP_COST,
    OP_MAX_ORE,
    OP_AFFORDS,
    OP_MOVE,
    /* One operand. */
    OP_NEGATE,
    OP_NOT,
    /* Two. */
    OP_OR,
    OP_AND,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_AT_MOST,
    OP_MORE,
    OP_AT_LEAST,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_MIN,
    OP_MAX,
    /* Three. */
    OP_IF,
} Operation;

typedef struct {
    Operation operation;
    int32_t value;
} Term;

/* In postfix order. */
typedef struct {
    size_t count;
    Term terms[EXPRESSION_MAX_TERMS];
} Expression;

typedef struct {
    const Blueprint *blueprint;
    int32_t minutes;
    const GeodeNode *now;
    unsigned move;
} Situation;

/* A cut is true or false and may ask about the move. A bound is a number and may not. */
bool geode_parse_expression(const Source *source, bool is_cut, Expression *expression);
/* Every result is held to 32 bits, and dividing by zero gives zero. */
int64_t geode_evaluate(const Expression *expression, Situation situation);

#endif
