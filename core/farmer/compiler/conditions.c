/* Comparisons and logic, which are compiled as jumps. */
#include "farmer/compiler/compiler.h"

static Instruction comparison(TokenKind sign, Operand left, Operand right, bool wanted) {
    bool negated = sign == TOKEN_UNEQUAL || sign == TOKEN_NOT_IN;
    bool mirrored = sign == TOKEN_GREATER || sign == TOKEN_AT_LEAST;
    Op op = OP_IF_EQUAL;
    if (sign == TOKEN_LESS || sign == TOKEN_GREATER) op = OP_IF_LESS;
    if (sign == TOKEN_AT_MOST || sign == TOKEN_AT_LEAST) op = OP_IF_AT_MOST;
    if (sign == TOKEN_IN || sign == TOKEN_NOT_IN) op = OP_IF_IN;
    return (Instruction){.op = (uint8_t)op,
                         .flag = wanted != negated,
                         .b = mirrored ? right : left,
                         .c = mirrored ? left : right};
}

static void jump_on_comparison(Compiler *compiler, const Node *node, bool wanted, Jumps *jumps) {
    Jumps past = 0;
    Operand left = farmer_compile_operand(compiler, node->first, node->first->next->calls);
    for (const Node *part = node->first->next; part; part = part->next) {
        Operand right = farmer_compile_operand(compiler, part, part->next && part->next->calls);
        compiler->origin.at = part->joint_at;
        farmer_emit_jump(compiler, NULL,
                         comparison(part->joint, left, right, wanted && !part->next),
                         wanted && part->next ? &past : jumps);
        left = right;
    }
    farmer_land(compiler, past);
}

/* Each `and` and `or` costs its tick, however soon the answer is known. */
static void owe_joints(Compiler *compiler, const Node *node) {
    for (uint32_t i = 1; i < node->count; i++) farmer_owe_tick(compiler);
}

static void jump_on_run(Compiler *compiler, const Node *node, bool wanted, Jumps *jumps) {
    bool decisive = node->kind == NODE_OR;
    Jumps past = 0;
    owe_joints(compiler, node);
    for (const Node *part = node->first; part->next; part = part->next) {
        farmer_compile_jump(compiler, part, decisive, decisive == wanted ? jumps : &past);
    }
    farmer_compile_jump(compiler, node->last, wanted, jumps);
    farmer_land(compiler, past);
}

void farmer_compile_jump(Compiler *compiler, const Node *node, bool wanted, Jumps *jumps) {
    uint32_t top = compiler->scope.top;
    if (node->kind == NODE_NOT) {
        farmer_compile_jump(compiler, node->first, !wanted, jumps);
    } else if (node->kind == NODE_COMPARISON) {
        jump_on_comparison(compiler, node, wanted, jumps);
    } else if (node->kind == NODE_AND || node->kind == NODE_OR) {
        jump_on_run(compiler, node, wanted, jumps);
    } else {
        Operand value = farmer_compile_operand(compiler, node, false);
        farmer_emit_jump(compiler, node, (Instruction){.op = OP_IF, .flag = wanted, .b = value},
                         jumps);
    }
    compiler->scope.top = top;
}

void farmer_compile_logic(Compiler *compiler, const Node *node, Operand target) {
    Operand answer = farmer_temporaries(compiler, 1);
    Instruction move = {.op = OP_MOVE, .a = answer};
    Jumps known = 0;
    if (node->kind == NODE_AND || node->kind == NODE_OR) {
        Instruction test = {.op = OP_IF, .flag = node->kind == NODE_OR, .b = answer};
        owe_joints(compiler, node);
        for (const Node *part = node->first; part; part = part->next) {
            farmer_compile_into(compiler, part, answer);
            if (part->next) farmer_emit_jump(compiler, part, test, &known);
        }
    } else {
        move.b = compiler_value(compiler, value_from_bool(false));
        farmer_emit(compiler, node, move);
        farmer_compile_jump(compiler, node, false, &known);
        move.b = compiler_value(compiler, value_from_bool(true));
        farmer_emit(compiler, node, move);
    }
    farmer_land(compiler, known);
    farmer_emit(compiler, node, (Instruction){.op = OP_MOVE, .a = target, .b = answer});
}
