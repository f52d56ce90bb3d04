#include "farmer/compiler/syntax.h"

/* From the loosest. */
typedef enum {
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_NOT,
    LEVEL_COMPARISON,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_SIGN,
} Level;

static Node *parse_level(Parser *parser, Level level);

static bool begins_expression(const Parser *parser) {
    TokenKind kind = parser->lexer.token.kind;
    return (kind >= TOKEN_NAME && kind <= TOKEN_STRING) ||
           (kind >= TOKEN_OPEN_ROUND && kind <= TOKEN_OPEN_CURLY) ||
           (kind >= TOKEN_PLUS && kind <= TOKEN_STAR) || kind == TOKEN_NOT || kind == TOKEN_NONE ||
           kind == TOKEN_TRUE || kind == TOKEN_FALSE;
}

static Node *parse_tuple(Parser *parser, Node *(*parse_item)(Parser *parser)) {
    Node *first = parse_item(parser);
    if (!parser_at(parser, TOKEN_COMMA)) return first;
    Node *tuple = farmer_adopt(parser, farmer_node(parser, NODE_TUPLE), first);
    tuple->at = first->at;
    while (farmer_accept(parser, TOKEN_COMMA) && begins_expression(parser)) {
        farmer_adopt(parser, tuple, parse_item(parser));
    }
    return tuple;
}

static Token open_bracket(Parser *parser) {
    Token opening = parser->lexer.token;
    farmer_descend(parser);
    farmer_next_token(&parser->lexer);
    return opening;
}

/* Lines run on inside brackets, so one left open shows only on a later line. */
static void close_bracket(Parser *parser, Token opening) {
    static const char *const expected[] = {"',' or ')'", "',' or ']'", "',' or '}'"};
    unsigned shape = opening.kind - TOKEN_OPEN_ROUND;
    const Token *token = &parser->lexer.token;
    parser->depth--;
    if (farmer_accept(parser, (TokenKind)(TOKEN_CLOSE_ROUND + shape))) return;
    if (token->kind == TOKEN_FOR && token->line == opening.line)
        farmer_lacks(parser, "comprehensions");
    if (token->kind == TOKEN_END || token->line > opening.line) {
        source_fail(parser->lexer.source, opening.at,
                    "this '%s' is not closed, or a comma is missing before line %u",
                    farmer_spellings[opening.kind], (unsigned)token->line);
    }
    farmer_expected(parser, expected[shape]);
}

/* Items up to the closing bracket, which are pairs if a set turns out to be a dictionary. */
static Node *parse_items(Parser *parser, Node *node) {
    Token opening = open_bracket(parser);
    while (begins_expression(parser)) {
        farmer_adopt(parser, node, farmer_parse_expression(parser));
        if (node->kind == NODE_SET && node->count == 1 && parser_at(parser, TOKEN_COLON)) {
            node->kind = NODE_DICT;
        }
        if (node->kind == NODE_DICT) {
            farmer_require(parser, TOKEN_COLON, "':' after the key");
            farmer_adopt(parser, node, farmer_parse_expression(parser));
        }
        if (node->kind == NODE_CALL && parser_at(parser, TOKEN_ASSIGN) &&
            parser->lexer.token.line == opening.line) {
            farmer_lacks(parser, "keyword arguments");
        }
        if (!farmer_accept(parser, TOKEN_COMMA)) break;
    }
    if (node->kind == NODE_SET && node->count == 0) node->kind = NODE_DICT;
    close_bracket(parser, opening);
    return node;
}

static Node *parse_round(Parser *parser) {
    Token opening = open_bracket(parser);
    Node *node = begins_expression(parser) ? farmer_parse_expressions(parser)
                                           : farmer_node(parser, NODE_TUPLE);
    close_bracket(parser, opening);
    return node;
}

static Node *parse_word(Parser *parser) {
    Node *node = farmer_node(parser, NODE_NAME);
    node->name = farmer_parse_name(parser, "a value");
    if (parser_at(parser, TOKEN_STRING) && parser->lexer.token.at == node->at + 1) {
        farmer_lacks(parser, "f-strings or other prefixes; join strings with + and str()");
    }
    /* The game lets a variable have such a name, so only Python's use of one is refused. */
    if (parser_at(parser, TOKEN_NAME) || parser_at(parser, TOKEN_COLON)) {
        farmer_refuse_keyword(parser, node->name, node->at);
    }
    return node;
}

static Node *parse_atom(Parser *parser) {
    Constant constant = parser->lexer.token.constant;
    switch (parser->lexer.token.kind) {
    case TOKEN_OPEN_ROUND: return parse_round(parser);
    case TOKEN_OPEN_SQUARE: return parse_items(parser, farmer_node(parser, NODE_LIST));
    case TOKEN_OPEN_CURLY: return parse_items(parser, farmer_node(parser, NODE_SET));
    case TOKEN_STAR: farmer_lacks(parser, "unpacking with '*'"); break;
    case TOKEN_NONE: constant.value = VALUE_NONE; break;
    case TOKEN_TRUE: constant.value = value_from_bool(true); break;
    case TOKEN_FALSE: constant.value = value_from_bool(false); break;
    case TOKEN_NUMBER:
    case TOKEN_STRING: break;
    default: return parse_word(parser);
    }
    Node *node = farmer_node(parser, NODE_CONSTANT);
    node->constant = constant;
    farmer_next_token(&parser->lexer);
    return node;
}

static Node *parse_bound(Parser *parser) {
    return begins_expression(parser) ? farmer_parse_expression(parser)
                                     : farmer_constant_node(parser, VALUE_NONE);
}

static Node *parse_subscript(Parser *parser, Node *collection) {
    Node *node = farmer_adopt(parser, farmer_node(parser, NODE_INDEX), collection);
    Token opening = open_bracket(parser);
    farmer_adopt(parser, node,
                 parser_at(parser, TOKEN_COLON) ? parse_bound(parser)
                                                : farmer_parse_expressions(parser));
    if (farmer_accept(parser, TOKEN_COLON)) {
        node->kind = NODE_SLICE;
        farmer_adopt(parser, node, parse_bound(parser));
        farmer_adopt(parser, node,
                     farmer_accept(parser, TOKEN_COLON) ? parse_bound(parser)
                                                        : farmer_constant_node(parser, VALUE_NONE));
    }
    close_bracket(parser, opening);
    return node;
}

static Node *parse_postfix(Parser *parser) {
    for (Node *node = parse_atom(parser);;) {
        if (parser_at(parser, TOKEN_OPEN_ROUND)) {
            Node *call = farmer_adopt(parser, farmer_node(parser, NODE_CALL), node);
            call->at = node->at;
            node = parse_items(parser, call);
        } else if (parser_at(parser, TOKEN_OPEN_SQUARE)) {
            node = parse_subscript(parser, node);
        } else if (farmer_accept(parser, TOKEN_DOT)) {
            node = farmer_adopt(parser, farmer_node(parser, NODE_ATTRIBUTE), node);
            node->name = farmer_parse_name(parser, "a name after '.'");
        } else {
            return node;
        }
    }
}

/* Takes the operator, and adds what follows it to the node. */
static Node *parse_operand(Parser *parser, Node *node, Level level) {
    Token joint = parser->lexer.token;
    farmer_next_token(&parser->lexer);
    if (joint.kind == TOKEN_NOT && node->kind == NODE_COMPARISON) {
        farmer_require(parser, TOKEN_IN, "'in' after 'not'");
        joint.kind = TOKEN_NOT_IN;
    }
    Node *operand = parse_level(parser, level);
    operand->joint = joint.kind;
    operand->joint_at = joint.at;
    return farmer_adopt(parser, node, operand);
}

static Node *parse_nested_operand(Parser *parser, Node *node, Level level) {
    farmer_descend(parser);
    parse_operand(parser, node, level);
    parser->depth--;
    return node;
}

static Node *parse_signed(Parser *parser) {
    if (parser_at(parser, TOKEN_MINUS) || parser_at(parser, TOKEN_PLUS)) {
        NodeKind kind = parser_at(parser, TOKEN_MINUS) ? NODE_MINUS : NODE_PLUS;
        return parse_nested_operand(parser, farmer_node(parser, kind), LEVEL_SIGN);
    }
    Node *base = parse_postfix(parser);
    if (!parser_at(parser, TOKEN_TWO_STARS)) return base;
    Node *power = farmer_adopt(parser, farmer_node(parser, NODE_ARITHMETIC), base);
    return parse_nested_operand(parser, power, LEVEL_SIGN);
}

static bool joins(TokenKind kind, Level level) {
    switch (level) {
    case LEVEL_OR: return kind == TOKEN_OR;
    case LEVEL_AND: return kind == TOKEN_AND;
    case LEVEL_COMPARISON:
        return (kind >= TOKEN_EQUAL && kind <= TOKEN_AT_LEAST) || kind == TOKEN_IN ||
               kind == TOKEN_NOT;
    case LEVEL_SUM: return kind == TOKEN_PLUS || kind == TOKEN_MINUS;
    case LEVEL_PRODUCT: return kind >= TOKEN_STAR && kind <= TOKEN_PERCENT;
    default: return false;
    }
}

static Node *parse_level(Parser *parser, Level level) {
    static const NodeKind kinds[] = {NODE_OR,         NODE_AND,        NODE_NOT,
                                     NODE_COMPARISON, NODE_ARITHMETIC, NODE_ARITHMETIC};
    if (level == LEVEL_SIGN) return parse_signed(parser);
    if (level == LEVEL_NOT && parser_at(parser, TOKEN_NOT)) {
        return parse_nested_operand(parser, farmer_node(parser, NODE_NOT), LEVEL_NOT);
    }
    Node *first = parse_level(parser, level + 1);
    if (!joins(parser->lexer.token.kind, level)) return first;
    Node *run = farmer_adopt(parser, farmer_node(parser, kinds[level]), first);
    while (joins(parser->lexer.token.kind, level)) parse_operand(parser, run, level + 1);
    return run;
}

Node *farmer_parse_expression(Parser *parser) {
    Node *node = parse_level(parser, LEVEL_OR);
    if (parser_at(parser, TOKEN_IF) && parser->lexer.token.line == node->line) {
        farmer_lacks(parser, "'A if B else C'; write an if statement");
    }
    return node;
}

Node *farmer_parse_expressions(Parser *parser) {
    return parse_tuple(parser, farmer_parse_expression);
}

Node *farmer_parse_targets(Parser *parser) { return parse_tuple(parser, parse_postfix); }
