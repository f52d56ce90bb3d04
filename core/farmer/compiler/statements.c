#include "farmer/compiler/compiler.h"

enum { ITERATOR_REGISTERS = 3 };

/* Tells the step that starts at `step` where its body does, which is here. */
static uint32_t begin_body(Compiler *compiler, uint32_t step) {
    uint32_t body = farmer_label(compiler);
    if (!compiler_failed(compiler)) compiler->program->origins.items[step].detail = body;
    return body;
}

static void compile_if(Compiler *compiler, const Node *node) {
    Jumps done = 0;
    const Node *branch = node->first;
    for (; branch && branch->kind == NODE_BRANCH; branch = branch->next) {
        Jumps otherwise = 0;
        uint32_t step = farmer_begin_step(compiler, branch, STEP_TEST, 0);
        farmer_owe_tick(compiler);
        farmer_compile_jump(compiler, branch->first, false, &otherwise);
        begin_body(compiler, step);
        farmer_compile_block(compiler, branch->last);
        if (branch->next) farmer_emit_jump(compiler, NULL, (Instruction){.op = OP_JUMP}, &done);
        farmer_land(compiler, otherwise);
    }
    if (branch) farmer_compile_block(compiler, branch);
    farmer_land(compiler, done);
}

/* A loop tests once on the way in and then at its foot, which saves a jump each time round. */
static void compile_loop_body(Compiler *compiler, const Node *block, Loop *loop) {
    Loop *outer = compiler->scope.loop;
    compiler->scope.loop = loop;
    farmer_compile_block(compiler, block);
    compiler->scope.loop = outer;
    farmer_land(compiler, loop->continues);
}

static void compile_while(Compiler *compiler, const Node *node) {
    Loop loop = {0};
    uint32_t step = farmer_begin_step(compiler, node, STEP_TEST, 0);
    farmer_owe_tick(compiler);
    farmer_compile_jump(compiler, node->first, false, &loop.breaks);
    uint32_t body = begin_body(compiler, step);
    compile_loop_body(compiler, node->last, &loop);

    Jumps again = 0;
    farmer_begin_step(compiler, node, STEP_TEST, body);
    farmer_compile_jump(compiler, node->first, true, &again);
    farmer_patch(compiler, again, body);
    farmer_land(compiler, loop.breaks);
}

static void compile_for(Compiler *compiler, const Node *node) {
    const Node *target = node->first;
    Loop loop = {0};
    uint32_t step = farmer_begin_step(compiler, node, STEP_FOR, 0);
    farmer_owe_tick(compiler);
    Instruction next = {.op = OP_NEXT, .b = farmer_temporaries(compiler, ITERATOR_REGISTERS)};
    Operand sequence = farmer_compile_operand(compiler, target->next, false);
    farmer_emit(compiler, target->next,
                (Instruction){.op = OP_ITERATE, .a = next.b, .b = sequence});
    bool direct = target->kind == NODE_NAME && farmer_slot_of(compiler, target->name, &next.c);
    if (!direct) next.c = farmer_temporaries(compiler, 1);
    farmer_emit_jump(compiler, target->next, next, &loop.breaks);
    next.a = farmer_label(compiler);
    if (!direct) farmer_store(compiler, target, next.c);
    uint32_t body = begin_body(compiler, step);
    compile_loop_body(compiler, node->last, &loop);

    farmer_begin_step(compiler, node, STEP_FOR, body);
    next.flag = true;
    farmer_emit(compiler, target->next, next);
    farmer_land(compiler, loop.breaks);
}

static void compile_leaving(Compiler *compiler, const Node *node) {
    Loop *loop = compiler->scope.loop;
    bool breaks = node->kind == NODE_BREAK;
    if (!loop) {
        source_fail(compiler->source, node->at, "'%s' can only be used inside a loop",
                    breaks ? "break" : "continue");
        return;
    }
    farmer_begin_step(compiler, node, breaks ? STEP_BREAK : STEP_CONTINUE, 0);
    farmer_emit_jump(compiler, node, (Instruction){.op = OP_JUMP},
                     breaks ? &loop->breaks : &loop->continues);
}

static void compile_return(Compiler *compiler, const Node *node) {
    if (!compiler->scope.in_function) {
        source_fail(compiler->source, node->at, "'return' can only be used inside a function");
    }
    farmer_begin_step(compiler, node, STEP_RETURN, 0);
    Operand value = farmer_compile_operand(compiler, node->first, false);
    farmer_emit(compiler, node->first, (Instruction){.op = OP_RETURN, .b = value});
}

static void compile_assignment(Compiler *compiler, const Node *node) {
    farmer_begin_step(compiler, node, STEP_ASSIGN,
                      node->first->kind == NODE_NAME ? node->first->name : FARMER_NO_NAME);
    if (node->kind == NODE_ASSIGN) farmer_compile_assign(compiler, node);
    else farmer_compile_update(compiler, node);
}

static void compile_statement(Compiler *compiler, const Node *node) {
    switch (node->kind) {
    case NODE_IF: compile_if(compiler, node); break;
    case NODE_WHILE: compile_while(compiler, node); break;
    case NODE_FOR: compile_for(compiler, node); break;
    case NODE_BREAK:
    case NODE_CONTINUE: compile_leaving(compiler, node); break;
    case NODE_RETURN: compile_return(compiler, node); break;
    case NODE_ASSIGN:
    case NODE_UPDATE: compile_assignment(compiler, node); break;
    case NODE_DEF: farmer_compile_def(compiler, node); break;
    case NODE_IMPORT:
    case NODE_FROM: farmer_compile_import(compiler, node); break;
    case NODE_PASS:
        farmer_begin_step(compiler, node, STEP_OTHER, 0);
        farmer_owe_tick(compiler);
        farmer_label(compiler);
        break;
    case NODE_EXPRESSION:
        if (node->first->kind == NODE_CONSTANT) break;
        farmer_begin_step(compiler, node, STEP_OTHER, 0);
        farmer_compile_row(compiler, node->first, 1);
        break;
    default: break;
    }
}

void farmer_compile_block(Compiler *compiler, const Node *block) {
    uint32_t top = compiler->scope.top;
    for (const Node *node = block->first; node && !compiler_failed(compiler); node = node->next) {
        compile_statement(compiler, node);
        compiler->scope.top = top;
    }
}
