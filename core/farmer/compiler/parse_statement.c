#include "farmer/compiler/syntax.h"

static Node *parse_statement(Parser *parser);

/* The node of a statement whose keyword is the present token. */
static Node *begin(Parser *parser, NodeKind kind) {
    Node *node = farmer_node(parser, kind);
    farmer_next_token(&parser->lexer);
    return node;
}

static Node *parse_name_node(Parser *parser, NodeKind kind, const char *what) {
    Node *node = farmer_node(parser, kind);
    node->name = farmer_parse_name(parser, what);
    return node;
}

static Node *checked_target(Parser *parser, Node *target) {
    if (parser_failed(parser)) return target;
    if (target->kind == NODE_TUPLE || target->kind == NODE_LIST) {
        for (Node *item = target->first; item; item = item->next) checked_target(parser, item);
    } else if (target->kind == NODE_SLICE) {
        source_fail(parser->lexer.source, target->at, "a slice cannot be assigned to");
    } else if (target->kind != NODE_NAME && target->kind != NODE_INDEX &&
               target->kind != NODE_ATTRIBUTE) {
        source_fail(parser->lexer.source, target->at, "this cannot be assigned to");
    }
    return target;
}

static Node *parse_assignment(Parser *parser) {
    Node *node = farmer_node(parser, NODE_EXPRESSION);
    Node *part = farmer_parse_expressions(parser);
    Token sign = parser->lexer.token;
    if (farmer_accept(parser, TOKEN_UPDATE)) {
        if (part->kind == NODE_TUPLE || part->kind == NODE_LIST) {
            source_fail(parser->lexer.source, sign.at, "this updates only one variable at a time");
        }
        node->kind = NODE_UPDATE;
        farmer_adopt(parser, node, checked_target(parser, part));
        part = farmer_parse_expressions(parser);
        part->joint = (TokenKind)sign.value;
        part->joint_at = sign.at;
    }
    while (node->kind != NODE_UPDATE && farmer_accept(parser, TOKEN_ASSIGN)) {
        node->kind = NODE_ASSIGN;
        farmer_adopt(parser, node, checked_target(parser, part));
        part = farmer_parse_expressions(parser);
    }
    if (node->kind == NODE_EXPRESSION && part->kind == NODE_NAME &&
        parser_at(parser, TOKEN_COLON) && parser->lexer.source->text[parser->lexer.at] != '\n') {
        farmer_lacks(parser, "type annotations");
    }
    return farmer_adopt(parser, node, part);
}

static Node *parse_aliases(Parser *parser, Node *node, const char *what) {
    do {
        Node *alias = parse_name_node(parser, NODE_ALIAS, what);
        Node *bound = farmer_node(parser, NODE_NAME);
        bound->at = alias->at;
        bound->name =
            farmer_accept(parser, TOKEN_AS) ? farmer_parse_name(parser, "a name") : alias->name;
        farmer_adopt(parser, node, farmer_adopt(parser, alias, bound));
    } while (farmer_accept(parser, TOKEN_COMMA) && !parser_at(parser, TOKEN_CLOSE_ROUND));
    return node;
}

static Node *parse_from(Parser *parser) {
    Node *node = begin(parser, NODE_FROM);
    node->at = parser->lexer.token.at;
    node->name = farmer_parse_name(parser, "a file's name");
    farmer_require(parser, TOKEN_IMPORT, "'import'");
    if (farmer_accept(parser, TOKEN_STAR)) return node;
    bool bracketed = farmer_accept(parser, TOKEN_OPEN_ROUND);
    parse_aliases(parser, node, "a name to import");
    if (bracketed) farmer_require(parser, TOKEN_CLOSE_ROUND, "',' or ')'");
    return node;
}

static Node *parse_global(Parser *parser) {
    Node *node = begin(parser, NODE_GLOBAL);
    do farmer_adopt(parser, node, parse_name_node(parser, NODE_NAME, "a variable's name"));
    while (farmer_accept(parser, TOKEN_COMMA));
    return node;
}

static Node *parse_return(Parser *parser) {
    Node *node = begin(parser, NODE_RETURN);
    return farmer_adopt(parser, node,
                        parser_at(parser, TOKEN_NEWLINE) ? farmer_constant_node(parser, VALUE_NONE)
                                                         : farmer_parse_expressions(parser));
}

static Node *parse_simple_statement(Parser *parser) {
    Node *node = NULL;
    switch (parser->lexer.token.kind) {
    case TOKEN_PASS: node = begin(parser, NODE_PASS); break;
    case TOKEN_BREAK: node = begin(parser, NODE_BREAK); break;
    case TOKEN_CONTINUE: node = begin(parser, NODE_CONTINUE); break;
    case TOKEN_RETURN: node = parse_return(parser); break;
    case TOKEN_GLOBAL: node = parse_global(parser); break;
    case TOKEN_FROM: node = parse_from(parser); break;
    case TOKEN_IMPORT:
        node = parse_aliases(parser, begin(parser, NODE_IMPORT), "a file's name");
        break;
    default: node = parse_assignment(parser);
    }
    farmer_require(parser, TOKEN_NEWLINE, "the end of the line");
    return node;
}

/* The statements that are indented as the present one is. */
static Node *parse_statements(Parser *parser) {
    const Token *token = &parser->lexer.token;
    Node *block = farmer_node(parser, NODE_BLOCK);
    uint32_t indent = token->indent;
    while (token->kind != TOKEN_END && token->indent >= indent) {
        if (token->indent > indent) {
            source_fail(parser->lexer.source, token->at,
                        "the indentation of this line matches no block above it");
        }
        farmer_adopt(parser, block, parse_statement(parser));
    }
    return block;
}

/* Adds the block after a colon to a statement with this indentation. */
static Node *parse_block(Parser *parser, Node *node, uint32_t indent) {
    const Token *token = &parser->lexer.token;
    if (token->kind == TOKEN_ASSIGN) farmer_expected(parser, "':', or '==' to compare");
    farmer_require(parser, TOKEN_COLON, "':'");
    if (!farmer_accept(parser, TOKEN_NEWLINE)) {
        Node *block = farmer_node(parser, NODE_BLOCK);
        return farmer_adopt(parser, node,
                            farmer_adopt(parser, block, parse_simple_statement(parser)));
    }
    if (token->kind == TOKEN_END || token->indent <= indent) {
        farmer_expected(parser, "an indented block");
    }
    farmer_descend(parser);
    farmer_adopt(parser, node, parse_statements(parser));
    parser->depth--;
    return node;
}

static Node *parse_conditional(Parser *parser, NodeKind kind, uint32_t indent) {
    Node *node = begin(parser, kind);
    return parse_block(parser, farmer_adopt(parser, node, farmer_parse_expression(parser)), indent);
}

static Node *parse_if(Parser *parser, uint32_t indent) {
    const Token *token = &parser->lexer.token;
    Node *node = farmer_node(parser, NODE_IF);
    do farmer_adopt(parser, node, parse_conditional(parser, NODE_BRANCH, indent));
    while (token->kind == TOKEN_ELIF && token->indent == indent);
    bool otherwise = token->indent == indent && farmer_accept(parser, TOKEN_ELSE);
    return otherwise ? parse_block(parser, node, indent) : node;
}

static Node *parse_for(Parser *parser, uint32_t indent) {
    Node *node = begin(parser, NODE_FOR);
    farmer_adopt(parser, node, checked_target(parser, farmer_parse_targets(parser)));
    farmer_require(parser, TOKEN_IN, "'in'");
    return parse_block(parser, farmer_adopt(parser, node, farmer_parse_expressions(parser)),
                       indent);
}

static Node *parse_def(Parser *parser, uint32_t indent) {
    Node *node = begin(parser, NODE_DEF);
    node->name = farmer_parse_name(parser, "the function's name");
    farmer_require(parser, TOKEN_OPEN_ROUND, "'('");
    while (!parser_at(parser, TOKEN_CLOSE_ROUND)) {
        if (parser_at(parser, TOKEN_STAR) || parser_at(parser, TOKEN_TWO_STARS)) {
            farmer_lacks(parser, "*args or **kwargs");
        }
        Node *parameter = parse_name_node(parser, NODE_PARAMETER, "a parameter's name, or ')'");
        if (parser_at(parser, TOKEN_COLON)) farmer_lacks(parser, "type annotations");
        if (farmer_accept(parser, TOKEN_ASSIGN)) {
            farmer_adopt(parser, parameter, farmer_parse_expression(parser));
        } else if (node->last && node->last->first) {
            source_fail(parser->lexer.source, parameter->at,
                        "this parameter needs a default, since the one before it has one");
        }
        farmer_adopt(parser, node, parameter);
        if (!farmer_accept(parser, TOKEN_COMMA)) break;
    }
    farmer_require(parser, TOKEN_CLOSE_ROUND, "',' or ')'");
    return parse_block(parser, node, indent);
}

static Node *parse_statement(Parser *parser) {
    const Token *token = &parser->lexer.token;
    switch (token->kind) {
    case TOKEN_IF: return parse_if(parser, token->indent);
    case TOKEN_WHILE: return parse_conditional(parser, NODE_WHILE, token->indent);
    case TOKEN_FOR: return parse_for(parser, token->indent);
    case TOKEN_DEF: return parse_def(parser, token->indent);
    case TOKEN_ELIF:
    case TOKEN_ELSE:
        source_fail(parser->lexer.source, token->at, "this '%s' lines up with no 'if'",
                    farmer_spellings[token->kind]);
        break;
    default: break;
    }
    return parse_simple_statement(parser);
}

Node *farmer_parse(Parser *parser, const Source *source, NameTable *names) {
    farmer_lexer_open(&parser->lexer, source, names);
    Node *block = parse_statements(parser);
    if (!parser_at(parser, TOKEN_END)) {
        source_fail(source, parser->lexer.token.at, "this line is indented less than the first");
    }
    return block;
}
