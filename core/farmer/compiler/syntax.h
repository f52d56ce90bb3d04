/* The tree that a file is parsed into. */
#ifndef SPELUNK_FARMER_COMPILER_SYNTAX_H
#define SPELUNK_FARMER_COMPILER_SYNTAX_H

#include "farmer/compiler/lexer.h"

/* With each, its children. A run of operators is one node, so that a long one is not deep. */
typedef enum {
    NODE_CONSTANT,
    NODE_NAME,
    NODE_TUPLE,      /* items */
    NODE_LIST,       /* items */
    NODE_SET,        /* items */
    NODE_DICT,       /* key, value, ... */
    NODE_ARITHMETIC, /* operands, each after the first with its `joint` */
    NODE_COMPARISON, /* the same */
    NODE_AND,        /* operands */
    NODE_OR,         /* operands */
    NODE_NOT,        /* operand */
    NODE_MINUS,      /* operand */
    NODE_PLUS,       /* operand */
    NODE_CALL,       /* function, arguments */
    NODE_INDEX,      /* collection, index */
    NODE_SLICE,      /* sequence, start, stop, step */
    NODE_ATTRIBUTE,  /* owner; it has a name */

    NODE_BLOCK,      /* statements */
    NODE_EXPRESSION, /* expression */
    NODE_ASSIGN,     /* targets, value */
    NODE_UPDATE,     /* target, value with its `joint` */
    NODE_IF,         /* branches, and perhaps a block for `else` */
    NODE_BRANCH,     /* condition, block */
    NODE_WHILE,      /* condition, block */
    NODE_FOR,        /* target, sequence, block */
    NODE_DEF,        /* parameters, block; it has a name */
    NODE_PARAMETER,  /* perhaps a default; it has a name */
    NODE_RETURN,     /* value */
    NODE_BREAK,
    NODE_CONTINUE,
    NODE_PASS,
    NODE_GLOBAL, /* names */
    NODE_IMPORT, /* aliases, of files */
    NODE_FROM,   /* aliases, or none for `*`; it has the file's name */
    NODE_ALIAS,  /* the name to bind; it has the name to import */
} NodeKind;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    TokenKind joint; /* the operator before it */
    uint32_t joint_at;
    uint32_t at;
    uint32_t line;
    uint32_t name;
    Constant constant;
    uint32_t count; /* of children */
    uint32_t height;
    bool calls; /* there is a call in it, which may change a global */
    Node *first;
    Node *last;
    Node *next;
};

typedef struct {
    Lexer lexer;
    Heap *scratch;
    Node *fresh; /* nodes come from the heap many at a time */
    uint32_t fresh_count;
    Node spare; /* stands in for a node that could not be had, so that no caller checks */
    uint32_t depth;
} Parser;

/* A block, which means nothing if the source has a fault. The parser must have its heap. */
Node *farmer_parse(Parser *parser, const Source *source, NameTable *names);

/* Between the parser's files. */

/* A node at the present token. */
Node *farmer_node(Parser *parser, NodeKind kind);
Node *farmer_constant_node(Parser *parser, Value value);
/* Returns the node. */
Node *farmer_adopt(Parser *parser, Node *node, Node *child);
/* Counts a level of nesting, which the caller takes off `depth` again. */
void farmer_descend(Parser *parser);
bool farmer_accept(Parser *parser, TokenKind kind);
void farmer_require(Parser *parser, TokenKind kind, const char *what);
void farmer_expected(Parser *parser, const char *what);
/* "the game's language has no ...", at the present token. */
void farmer_lacks(Parser *parser, const char *what);
/* Does the same if the name is one of Python's other keywords. */
void farmer_refuse_keyword(Parser *parser, uint32_t name, uint32_t at);
uint32_t farmer_parse_name(Parser *parser, const char *what);
Node *farmer_parse_expression(Parser *parser);
/* One expression, or several as a tuple. */
Node *farmer_parse_expressions(Parser *parser);
/* The same, up to the `in` of a `for`. */
Node *farmer_parse_targets(Parser *parser);

static inline bool parser_at(const Parser *parser, TokenKind kind) {
    return parser->lexer.token.kind == kind;
}
static inline bool parser_failed(const Parser *parser) {
    return error_failed(parser->lexer.source->error);
}

#endif
