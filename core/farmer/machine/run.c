/* The loop, which counts steps and ticks. */
#include "farmer/machine/short_cuts.h"

enum {
    EFFORT_A_STEP = 1 << 12,
    /* A loop can be free, so ticks alone would not bound a run. */
    STEPS_A_TICK = 3,
    EFFORT_A_TICK = 16,
    FREE_ALLOWANCE = 1 << 16,
};

/* Returns whether to go on. A heavy instruction uses up steps, so that no run of them is long. */
INLINE bool take_long_way(Cpu *cpu, const Instruction *in) {
    FarmerVm *vm = cpu->vm;
    save(cpu, in);
    farmer_execute(vm);
    load(cpu);
    vm->total_effort += vm->effort;
    if (vm->total_effort / EFFORT_A_TICK > vm->tick_limit + FREE_ALLOWANCE && vm_running(vm)) {
        vm->status = FARMER_IDLING;
    }
    if (vm->effort < EFFORT_A_STEP) return vm_running(vm);
    cpu->steps_left -= (int64_t)(vm->effort / EFFORT_A_STEP);
    vm->heavy_pc = (uint32_t)(in - cpu->code);
    vm->heavy_until = vm->steps - (uint64_t)cpu->steps_left;
    return cpu->steps_left > 0 && vm_running(vm);
}

/* Returns how many of the steps are left. Meanwhile `vm->steps` counts them all as taken. */
static int64_t take_steps(FarmerVm *vm, int64_t steps) {
    char *banks[2];
    Cpu cpu = {.vm = vm, .banks = banks, .code = vm->program->code.items, .steps_left = steps};
    load(&cpu);
    for (;;) {
        const Instruction *in = cpu.next++;
        cpu.steps_left -= in->steps;
        if ((cpu.steps_left | cpu.ticks_left) < 0) {
            save(&cpu, in);
            if (cpu.steps_left < 0) return 0;
            vm->status = FARMER_OUT_OF_TICKS;
            return cpu.steps_left;
        }
        cpu.ticks_left -= in->ticks;
        if (!take_short_cut(&cpu, in) && !take_long_way(&cpu, in)) return cpu.steps_left;
    }
}

void farmer_run(FarmerVm *vm, uint64_t until) {
    uint64_t last = STEPS_A_TICK * vm->tick_limit + FREE_ALLOWANCE;
    if (until > last) until = last;
    if (!vm_running(vm) || until <= vm->steps) return;
    int64_t steps = (int64_t)(until - vm->steps);
    vm->steps = until;
    vm->steps -= (uint64_t)take_steps(vm, steps);
    if (vm->steps >= last && vm_running(vm)) vm->status = FARMER_IDLING;
}
