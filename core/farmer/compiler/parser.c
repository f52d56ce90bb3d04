/* What parsing expressions and statements have in common: nodes, and faults. */
#include "farmer/compiler/syntax.h"

enum {
    NODES_AT_A_TIME = 512,
    /* A level of nesting may be several of the tree, which the compiler walks by recursion. */
    TALLEST_TREE = 8 * FARMER_MAX_NESTING,
};

Node *farmer_node(Parser *parser, NodeKind kind) {
    if (parser->fresh_count == 0 && !parser_failed(parser)) {
        parser->fresh = HEAP_NEW(parser->scratch, Node, NODES_AT_A_TIME);
        if (parser->fresh) parser->fresh_count = NODES_AT_A_TIME;
    }
    Node *node = parser->fresh_count > 0 ? &parser->fresh[--parser->fresh_count] : &parser->spare;
    const Token *token = &parser->lexer.token;
    *node = (Node){.kind = kind, .at = token->at, .line = token->line, .calls = kind == NODE_CALL};
    return node;
}

Node *farmer_constant_node(Parser *parser, Value value) {
    Node *node = farmer_node(parser, NODE_CONSTANT);
    node->constant.value = value;
    return node;
}

static void refuse_nesting(Parser *parser) {
    source_refuse(parser->lexer.source, parser->lexer.token.at,
                  "this is nested deeper than the limit of %d levels", FARMER_MAX_NESTING);
}

Node *farmer_adopt(Parser *parser, Node *node, Node *child) {
    if (node->last) node->last->next = child;
    else node->first = child;
    node->last = child;
    node->count++;
    node->calls |= child->calls;
    if (child->height >= node->height) node->height = child->height + 1;
    if (node->height > TALLEST_TREE) refuse_nesting(parser);
    return node;
}

void farmer_descend(Parser *parser) {
    if (++parser->depth > FARMER_MAX_NESTING) refuse_nesting(parser);
}

bool farmer_accept(Parser *parser, TokenKind kind) {
    if (!parser_at(parser, kind)) return false;
    farmer_next_token(&parser->lexer);
    return true;
}

void farmer_lacks(Parser *parser, const char *what) {
    source_fail(parser->lexer.source, parser->lexer.token.at, "the game's language has no %s",
                what);
    parser->lexer.token.kind = TOKEN_END;
}

void farmer_refuse_keyword(Parser *parser, uint32_t name, uint32_t at) {
    static const char *const keywords[] = {"assert", "async",   "await", "class",  "del",
                                           "except", "finally", "is",    "lambda", "nonlocal",
                                           "raise",  "try",     "with",  "yield"};
    for (size_t i = 0; !parser_failed(parser) && i < sizeof keywords / sizeof *keywords; i++) {
        if (!name_is(parser->lexer.names->program->names.items[name], keywords[i])) continue;
        source_fail(parser->lexer.source, at, "the game's language has no '%s'%s", keywords[i],
                    strcmp(keywords[i], "is") == 0 ? "; write == or !=" : "");
    }
}

void farmer_expected(Parser *parser, const char *what) {
    Lexer *lexer = &parser->lexer;
    const Source *source = lexer->source;
    uint32_t at = lexer->token.at;
    if (parser_at(parser, TOKEN_NAME)) farmer_refuse_keyword(parser, lexer->token.value, at);
    if (parser_at(parser, TOKEN_NEWLINE) || parser_at(parser, TOKEN_END)) {
        source_fail(source, at, "expected %s, found the end of the %s", what,
                    parser_at(parser, TOKEN_END) ? "file" : "line");
    } else if (parser_at(parser, TOKEN_STRING)) {
        source_fail(source, at, "expected %s, found a string", what);
    } else {
        Name found = {.text = source->text + at, .size = lexer->at - at};
        source_fail(source, at, "expected %s, found '%.*s'", what, NAME_TEXT(found));
    }
    lexer->token.kind = TOKEN_END;
}

void farmer_require(Parser *parser, TokenKind kind, const char *what) {
    if (!farmer_accept(parser, kind)) farmer_expected(parser, what);
}

uint32_t farmer_parse_name(Parser *parser, const char *what) {
    uint32_t name = parser->lexer.token.value;
    farmer_require(parser, TOKEN_NAME, what);
    return name;
}
