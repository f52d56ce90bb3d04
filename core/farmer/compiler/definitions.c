/* Functions, files and imports. */
#include "farmer/compiler/compiler.h"

static bool open_scope(Compiler *compiler, Function function) {
    FarmerProgram *program = compiler->program;
    function.module = compiler->module;
    function.entry = farmer_label(compiler);
    function.first_local = (uint32_t)program->local_names.count;
    compiler->scope = (Scope){.function = (uint32_t)program->functions.count,
                              .first_variable = (uint32_t)compiler->variables.count,
                              .in_function = function.name != FARMER_NO_NAME};
    return LIST_PUSH(compiler->heap, &program->functions, function);
}

static Function *own_function(const Compiler *compiler) {
    return &compiler->program->functions.items[compiler->scope.function];
}

/* Names the registers, and puts in place the cells that are made or captured. */
static void compile_prologue(Compiler *compiler, const Node *def, size_t first_captured) {
    Function *function = own_function(compiler);
    function->locals = compiler->scope.top;
    for (size_t i = compiler->scope.first_variable; i < compiler->variables.count; i++) {
        Variable variable = compiler->variables.items[i];
        if (variable.is_global) continue;
        if (!LIST_PUSH(compiler->heap, &compiler->program->local_names, variable.name)) return;
        Instruction make = {.op = OP_BOX, .a = operand_register(variable.index)};
        if (i >= first_captured) {
            make.op = OP_CAPTURED;
            make.b = 1 + function->defaults + (uint32_t)(i - first_captured);
        }
        if (variable.in_cell) farmer_emit(compiler, def, make);
    }
}

/* Returns how many variables it captures, which are the last of its locals. */
static uint32_t compile_body(Compiler *compiler, const Node *def, uint32_t defaults) {
    Function function = {.name = def->name, .parameters = def->count - 1, .defaults = defaults};
    if (!open_scope(compiler, function)) return 0;
    uint32_t captured = farmer_declare_variables(compiler, def);
    compile_prologue(compiler, def, compiler->variables.count - captured);
    farmer_compile_block(compiler, def->last);
    farmer_emit(compiler, NULL,
                (Instruction){.op = OP_RETURN, .b = compiler_value(compiler, VALUE_NONE)});
    own_function(compiler)->registers = compiler->scope.registers;
    farmer_forget_variables(compiler);
    return captured;
}

static void append_move(Compiler *compiler, const Node *node, Operand value) {
    farmer_emit(compiler, node,
                (Instruction){.op = OP_MOVE, .a = farmer_temporaries(compiler, 1), .b = value});
}

void farmer_compile_def(Compiler *compiler, const Node *def) {
    const FarmerProgram *program = compiler->program;
    uint32_t index = (uint32_t)program->functions.count;
    farmer_begin_step(compiler, def, STEP_DEFINE, def->name);
    farmer_owe_tick(compiler);
    Operand row = farmer_temporaries(compiler, 0);
    append_move(compiler, def, compiler_value(compiler, index));
    uint32_t defaults = 0;
    for (const Node *parameter = def->first; parameter != def->last; parameter = parameter->next) {
        farmer_compile_row(compiler, parameter->first, parameter->count);
        defaults += parameter->count;
    }

    Jumps past = 0;
    farmer_emit_jump(compiler, def, (Instruction){.op = OP_JUMP}, &past);
    Scope outer = compiler->scope;
    Origin origin = compiler->origin;
    uint32_t captured = compile_body(compiler, def, defaults);
    compiler->scope = outer;
    compiler->origin = origin;
    farmer_land(compiler, past);
    if (compiler_failed(compiler)) return;

    const Function *function = &program->functions.items[index];
    for (uint32_t i = function->locals - captured; i < function->locals; i++) {
        Operand cell = 0;
        farmer_slot_of(compiler, program->local_names.items[function->first_local + i], &cell);
        append_move(compiler, def, cell);
    }
    farmer_emit(compiler, def,
                (Instruction){.op = OP_BUILD,
                              .flag = KIND_FUNCTION,
                              .a = row,
                              .b = row,
                              .c = 1 + defaults + captured});
    farmer_store_name(compiler, def, row);
}

/* A missing file is a fault only once its import is reached, as in the game. */
static Operand load_module(Compiler *compiler, const Node *node) {
    const FarmerProgram *program = compiler->program;
    Operand module = farmer_temporaries(compiler, 1);
    Instruction load = {.op = OP_NO_MODULE, .c = node->name};
    for (uint32_t i = 0; i < program->modules.count; i++) {
        if (program->modules.items[i].name != node->name) continue;
        load = (Instruction){.op = OP_IMPORT, .a = module, .b = module, .c = i};
    }
    farmer_emit(compiler, node, load);
    return module;
}

void farmer_compile_import(Compiler *compiler, const Node *node) {
    uint32_t file = node->kind == NODE_FROM ? node->name : node->first->name;
    /* The game's stubs for outside editors, which it does not run either. */
    if (name_is(compiler->program->names.items[file], "__builtins__")) return;
    farmer_begin_step(compiler, node, STEP_IMPORT, file);
    if (node->kind == NODE_IMPORT) {
        for (const Node *alias = node->first; alias; alias = alias->next) {
            farmer_store_name(compiler, alias->first, load_module(compiler, alias));
        }
        return;
    }
    Operand module = load_module(compiler, node);
    if (node->count == 0) {
        if (compiler->scope.in_function) {
            source_fail(compiler->source, node->at, "'import *' cannot be used inside a function");
        }
        farmer_emit(compiler, node,
                    (Instruction){.op = OP_IMPORT_ALL, .b = module, .c = compiler->module});
    }
    Operand value = farmer_temporaries(compiler, 1);
    for (const Node *alias = node->first; alias; alias = alias->next) {
        farmer_emit(compiler, alias,
                    (Instruction){.op = OP_ATTRIBUTE, .a = value, .b = module, .c = alias->name});
        farmer_store_name(compiler, alias->first, value);
    }
}

void farmer_compile_module(Compiler *compiler, const Node *block) {
    if (!open_scope(compiler, (Function){.name = FARMER_NO_NAME})) return;
    compiler->program->modules.items[compiler->module].function = compiler->scope.function;
    compiler->origin = (Origin){.line = 1};
    farmer_compile_block(compiler, block);
    Operand itself = compiler_value(compiler, value_of(KIND_MODULE, compiler->module));
    farmer_emit(compiler, NULL,
                (Instruction){.op = compiler->module == 0 ? OP_END : OP_RETURN, .b = itself});
    own_function(compiler)->registers = compiler->scope.registers;
}
