#include "farmer/compiler/compiler.h"

static bool is_pattern(const Node *target) {
    return target->kind == NODE_TUPLE || target->kind == NODE_LIST;
}

void farmer_store_name(Compiler *compiler, const Node *node, Operand value) {
    Operand slot = 0;
    uint8_t op = farmer_slot_of(compiler, node->name, &slot) ? OP_MOVE : OP_SET_CELL;
    farmer_emit(compiler, node, (Instruction){.op = op, .a = slot, .b = value});
}

static void store_row(Compiler *compiler, const Node *pattern, Operand row) {
    for (const Node *item = pattern->first; item; item = item->next, row = operand_after(row, 1)) {
        farmer_store(compiler, item, row);
    }
}

static void store_attribute(Compiler *compiler, const Node *target, Operand owner, Operand value) {
    if (farmer_is_indirect(compiler, target->first)) farmer_owe_tick(compiler);
    farmer_emit(compiler, target,
                (Instruction){.op = OP_SET_ATTRIBUTE, .a = owner, .b = value, .c = target->name});
}

static bool has_slot(const Compiler *compiler, const Node *target, Operand *slot) {
    return target->kind == NODE_NAME && farmer_slot_of(compiler, target->name, slot);
}

void farmer_store(Compiler *compiler, const Node *target, Operand value) {
    uint32_t top = compiler->scope.top;
    Instruction pair = {.op = OP_UNPACK_PAIR, .b = value};
    if (target->kind == NODE_NAME) {
        farmer_store_name(compiler, target, value);
    } else if (is_pattern(target) && target->count == 2 &&
               has_slot(compiler, target->first, &pair.a) &&
               has_slot(compiler, target->last, &pair.c)) {
        farmer_emit(compiler, target, pair);
    } else if (is_pattern(target)) {
        Operand row = farmer_temporaries(compiler, target->count);
        farmer_emit(compiler, target,
                    (Instruction){.op = OP_UNPACK, .a = row, .b = value, .c = target->count});
        store_row(compiler, target, row);
    } else if (target->kind == NODE_ATTRIBUTE) {
        store_attribute(compiler, target, farmer_compile_operand(compiler, target->first, false),
                        value);
    } else {
        Operand owner = farmer_compile_operand(compiler, target->first, target->last->calls);
        Operand index = farmer_compile_operand(compiler, target->last, false);
        farmer_emit(compiler, target,
                    (Instruction){.op = OP_STORE, .a = owner, .b = index, .c = value});
    }
    compiler->scope.top = top;
}

void farmer_compile_assign(Compiler *compiler, const Node *node) {
    const Node *target = node->first;
    const Node *value = node->last;
    Operand slot = 0;
    if (node->count > 2) {
        slot = farmer_compile_row(compiler, value, 1);
        for (; target != value; target = target->next) farmer_store(compiler, target, slot);
    } else if (has_slot(compiler, target, &slot)) {
        farmer_compile_into(compiler, value, slot);
    } else if (is_pattern(target) && value->kind == NODE_TUPLE && value->count == target->count) {
        /* The tuple costs its tick, but is never made. */
        slot = farmer_compile_row(compiler, value->first, value->count);
        farmer_owe_tick(compiler);
        store_row(compiler, target, slot);
    } else {
        farmer_store(compiler, target, farmer_compile_operand(compiler, value, target->calls));
    }
}

void farmer_compile_update(Compiler *compiler, const Node *node) {
    const Node *target = node->first;
    Operand result = 0;
    if (target->kind == NODE_NAME) {
        bool in_place = farmer_slot_of(compiler, target->name, &result);
        if (!in_place) result = farmer_temporaries(compiler, 1);
        Operand old = farmer_compile_operand(compiler, target, node->calls);
        farmer_compile_operation(compiler, result, old, node->last);
        if (!in_place) farmer_store_name(compiler, target, result);
        return;
    }
    bool indexes = target->kind == NODE_INDEX;
    Operand owner = farmer_compile_operand(compiler, target->first, node->calls);
    uint32_t key =
        indexes ? farmer_compile_operand(compiler, target->last, node->calls) : target->name;
    result = farmer_temporaries(compiler, 1);
    farmer_emit(
        compiler, target,
        (Instruction){.op = indexes ? OP_INDEX : OP_ATTRIBUTE, .a = result, .b = owner, .c = key});
    farmer_compile_operation(compiler, result, result, node->last);
    if (!indexes) store_attribute(compiler, target, owner, result);
    else
        farmer_emit(compiler, target,
                    (Instruction){.op = OP_STORE, .a = owner, .b = key, .c = result});
}
