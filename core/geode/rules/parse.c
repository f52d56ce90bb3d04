/* Precedence climbing, with the types checked on the way. */
#include "base/scanner.h"
#include "geode/rules/expression.h"

enum { MAX_NESTING = 40, LONGEST_NAME = 24 };

typedef enum { FAULTY, NUMBER, TRUTH } Type;
typedef enum { LEVEL_OR, LEVEL_AND, LEVEL_COMPARE, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_SIGN } Level;

typedef struct {
    Scanner scanner;
    Expression *expression;
    bool is_cut;
    int nesting;
} Parser;

#define COST(robot, resource)                                                                      \
    { OP_COST, (robot)*KIND_COUNT + (resource) }

static const struct {
    const char *name;
    Term term;
} variables[] = {
    {"left", {OP_LEFT, 0}},
    {"minute", {OP_MINUTE, 0}},
    {"minutes", {OP_MINUTES, 0}},
    {"ore", {OP_STOCK, ORE}},
    {"clay", {OP_STOCK, CLAY}},
    {"obsidian", {OP_STOCK, OBSIDIAN}},
    {"geodes", {OP_STOCK, GEODE}},
    {"ore_robots", {OP_ROBOTS, ORE}},
    {"clay_robots", {OP_ROBOTS, CLAY}},
    {"obsidian_robots", {OP_ROBOTS, OBSIDIAN}},
    {"geode_robots", {OP_ROBOTS, GEODE}},
    {"ore_robot_ore", COST(ORE, ORE)},
    {"clay_robot_ore", COST(CLAY, ORE)},
    {"obsidian_robot_ore", COST(OBSIDIAN, ORE)},
    {"obsidian_robot_clay", COST(OBSIDIAN, CLAY)},
    {"geode_robot_ore", COST(GEODE, ORE)},
    {"geode_robot_obsidian", COST(GEODE, OBSIDIAN)},
    {"max_ore", {OP_MAX_ORE, 0}},
    {"can_ore", {OP_AFFORDS, ORE}},
    {"can_clay", {OP_AFFORDS, CLAY}},
    {"can_obsidian", {OP_AFFORDS, OBSIDIAN}},
    {"can_geode", {OP_AFFORDS, GEODE}},
    {"builds_ore", {OP_MOVE, ORE}},
    {"builds_clay", {OP_MOVE, CLAY}},
    {"builds_obsidian", {OP_MOVE, OBSIDIAN}},
    {"builds_geode", {OP_MOVE, GEODE}},
    {"waits", {OP_MOVE, WAIT}},
};

typedef struct {
    const char *sign;
    Operation operation;
    Level level;
} Infix;

/* A sign comes before any shorter one that it starts with. */
static const Infix infixes[] = {
    {"or", OP_OR, LEVEL_OR},
    {"||", OP_OR, LEVEL_OR},
    {"and", OP_AND, LEVEL_AND},
    {"&&", OP_AND, LEVEL_AND},
    {"==", OP_EQUAL, LEVEL_COMPARE},
    {"=", OP_EQUAL, LEVEL_COMPARE},
    {"!=", OP_UNEQUAL, LEVEL_COMPARE},
    {"<=", OP_AT_MOST, LEVEL_COMPARE},
    {"<", OP_LESS, LEVEL_COMPARE},
    {">=", OP_AT_LEAST, LEVEL_COMPARE},
    {">", OP_MORE, LEVEL_COMPARE},
    {"+", OP_ADD, LEVEL_SUM},
    {"-", OP_SUBTRACT, LEVEL_SUM},
    {"*", OP_MULTIPLY, LEVEL_PRODUCT},
    {"//", OP_DIVIDE, LEVEL_PRODUCT},
    {"/", OP_DIVIDE, LEVEL_PRODUCT},
    {"%", OP_REMAINDER, LEVEL_PRODUCT},
};

static bool is_name_letter(char letter) {
    return is_letter(letter) || is_digit(letter) || letter == '_';
}

/* Takes a sign, or a whole name in any case. */
static bool take(Scanner *scanner, const char *wanted) {
    scan_peek(scanner);
    const char *text = scanner->source->text + scanner->at;
    size_t length = 0;
    for (; wanted[length]; length++) {
        if (to_upper(text[length]) != to_upper(wanted[length])) return false;
    }
    if (is_letter(*wanted) && is_name_letter(text[length])) return false;
    scanner->at += length;
    return true;
}

static Type emit(Parser *parser, Term term, Type type) {
    Expression *expression = parser->expression;
    if (expression->count == EXPRESSION_MAX_TERMS) {
        source_refuse(parser->scanner.source, parser->scanner.at,
                      "there are more terms than the limit of %d", EXPRESSION_MAX_TERMS);
        return FAULTY;
    }
    expression->terms[expression->count++] = term;
    return type;
}

static bool check_type(const Parser *parser, size_t at, Type found, Type wanted) {
    static const char *const names[] = {[NUMBER] = "a number", [TRUTH] = "true or false"};
    if (found == FAULTY) return false;
    return found == wanted || source_fail(parser->scanner.source, at, "this is %s, but must be %s",
                                          names[found], names[wanted]);
}

static Type read_level(Parser *parser, Level level);

static bool read_typed(Parser *parser, Level level, Type wanted) {
    scan_peek(&parser->scanner);
    size_t at = parser->scanner.at;
    return check_type(parser, at, read_level(parser, level), wanted);
}

static Type read_call(Parser *parser, Operation operation) {
    Scanner *scanner = &parser->scanner;
    if (!scan_require(scanner, '(', "'('")) return FAULTY;
    if (operation == OP_IF &&
        !(read_typed(parser, LEVEL_OR, TRUTH) && scan_require(scanner, ',', "','"))) {
        return FAULTY;
    }
    bool whole = read_typed(parser, LEVEL_OR, NUMBER) && scan_require(scanner, ',', "','") &&
                 read_typed(parser, LEVEL_OR, NUMBER) && scan_require(scanner, ')', "')'");
    return whole ? emit(parser, (Term){operation, 0}, NUMBER) : FAULTY;
}

static Type read_variable(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    size_t at = scanner->at;
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        if (!take(scanner, variables[i].name)) continue;
        Term term = variables[i].term;
        if (term.operation == OP_MOVE && !parser->is_cut) {
            source_fail(scanner->source, at, "a bound is about a state, so it cannot ask '%s'",
                        variables[i].name);
            return FAULTY;
        }
        return emit(parser, term, term.operation >= OP_AFFORDS ? TRUTH : NUMBER);
    }
    const char *name = scanner->source->text + at;
    int length = 0;
    while (length < LONGEST_NAME && is_name_letter(name[length])) length++;
    source_fail(scanner->source, at,
                "there is no '%.*s'; the names are like left, clay, geodes, clay_robots, "
                "obsidian_robot_clay, max_ore, can_geode, builds_ore and waits",
                length, name);
    return FAULTY;
}

static Type read_prefixed(Parser *parser, Operation operation, Level level, Type type) {
    return read_typed(parser, level, type) ? emit(parser, (Term){operation, 0}, type) : FAULTY;
}

static Type read_operand(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    if (take(scanner, "not") || take(scanner, "!")) {
        return read_prefixed(parser, OP_NOT, LEVEL_COMPARE, TRUTH);
    }
    if (take(scanner, "-")) return read_prefixed(parser, OP_NEGATE, LEVEL_SIGN, NUMBER);
    if (take(scanner, "(")) {
        Type type = read_level(parser, LEVEL_OR);
        return type != FAULTY && scan_require(scanner, ')', "')'") ? type : FAULTY;
    }
    if (take(scanner, "min")) return read_call(parser, OP_MIN);
    if (take(scanner, "max")) return read_call(parser, OP_MAX);
    if (take(scanner, "if")) return read_call(parser, OP_IF);
    if (is_letter(scan_peek(scanner))) return read_variable(parser);
    Term number = {OP_NUMBER, 0};
    if (!scan_int32(scanner, "a number, a name or '('", &number.value)) return FAULTY;
    return emit(parser, number, NUMBER);
}

static const Infix *take_infix(Scanner *scanner, Level level) {
    for (size_t i = 0; i < sizeof infixes / sizeof *infixes; i++) {
        if (infixes[i].level >= level && take(scanner, infixes[i].sign)) return &infixes[i];
    }
    return NULL;
}

static Type read_level(Parser *parser, Level level) {
    Scanner *scanner = &parser->scanner;
    scan_peek(scanner);
    size_t at = scanner->at;
    if (++parser->nesting > MAX_NESTING) {
        source_refuse(scanner->source, at, "this nests deeper than the limit of %d", MAX_NESTING);
        return FAULTY;
    }
    Type type = read_operand(parser);
    for (const Infix *infix = NULL; type != FAULTY && (infix = take_infix(scanner, level));) {
        Type operands = infix->level < LEVEL_COMPARE ? TRUTH : NUMBER;
        if (!check_type(parser, at, type, operands)) return FAULTY;
        if (!read_typed(parser, infix->level + 1, operands)) return FAULTY;
        type = emit(parser, (Term){infix->operation, 0}, infix->level < LEVEL_SUM ? TRUTH : NUMBER);
    }
    parser->nesting--;
    return type;
}

bool geode_parse_expression(const Source *source, bool is_cut, Expression *expression) {
    Parser parser = {scan_source(source), expression, is_cut, 0};
    Type type = read_level(&parser, LEVEL_OR);
    if (type == FAULTY) return false;
    if (!scan_at_end(&parser.scanner)) return scan_expected(&parser.scanner, "an operator");
    return check_type(&parser, 0, type, is_cut ? TRUTH : NUMBER);
}
