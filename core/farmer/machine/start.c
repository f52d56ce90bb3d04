#include "farmer/machine/machine.h"

static const char MAIN_NAME[] = "__main__";

static Value constant_value(FarmerVm *vm, Constant constant) {
    if (!value_is(constant.value, KIND_STRING)) return constant.value;
    Value string = VALUE_NONE;
    Value *letters = vm_allocate(vm, KIND_STRING, constant.size, &string);
    for (uint32_t i = 0; letters && i < constant.size; i++) {
        letters[i] =
            value_from_number(vm->program->characters.items[value_payload(constant.value) + i]);
    }
    return string;
}

bool farmer_start(FarmerVm *vm, const FarmerProgram *program, Heap *heap, uint64_t tick_limit) {
    uint32_t globals = program_global_count(program);
    const Function *top = &program->functions.items[0];
    *vm = (FarmerVm){.program = program,
                     .heap = heap,
                     .pc = top->entry,
                     .base = globals + (uint32_t)program->constants.count,
                     .tick_limit = tick_limit,
                     .output = {.heap = heap}};
    if (!farmer_reserve_slots(vm, (size_t)vm->base + top->registers) ||
        !farmer_collect(vm,
                        program->characters.count + program->constants.count + sizeof MAIN_NAME)) {
        return false;
    }
    Value *slots = vm->slots.items;
    for (uint32_t i = 0; i < globals; i++)
        slots[i] = program->names.items[i % program->names.count].builtin;
    for (size_t i = 0; i < program->constants.count; i++) {
        slots[globals + i] = constant_value(vm, program->constants.items[i]);
    }
    return farmer_new_string(vm, MAIN_NAME, strlen(MAIN_NAME), &slots[program->dunder_name]);
}
