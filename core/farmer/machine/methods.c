/* The built-ins that change a collection. */
#include "farmer/machine/machine.h"

bool farmer_call_append(FarmerVm *vm, FarmerCall *call) {
    Value list = call->arguments[0];
    if (!value_is(list, KIND_LIST)) return farmer_refuse_argument(vm, call, 0, "a list");
    vm->ticks++;
    return farmer_list_insert(vm, list, items_of(vm, list).count, call->arguments[1]);
}

bool farmer_call_insert(FarmerVm *vm, FarmerCall *call) {
    Value list = call->arguments[0];
    double index = 0;
    if (!value_is(list, KIND_LIST)) return farmer_refuse_argument(vm, call, 0, "a list");
    if (!value_as_number(call->arguments[1], &index))
        return farmer_refuse_argument(vm, call, 1, "an index");
    uint32_t count = items_of(vm, list).count;
    uint32_t place = farmer_clamp(index, count);
    vm_charge(vm, count - place + 2);
    return farmer_list_insert(vm, list, place, call->arguments[2]);
}

static bool take_entry(FarmerVm *vm, Value table, Value key, Value *value) {
    Value *entry = NULL;
    if (!farmer_table_find(vm, table, key, &entry)) return false;
    if (!entry) return farmer_fail_key(vm, table, key);
    if (value) *value = entry[1];
    farmer_table_remove(vm, table, entry);
    return true;
}

bool farmer_call_pop(FarmerVm *vm, FarmerCall *call) {
    Value from = call->arguments[0];
    if (value_is(from, KIND_DICT) && call->count == 2)
        return take_entry(vm, from, call->arguments[1], &call->result);
    if (!value_is(from, KIND_LIST))
        return farmer_refuse_argument(vm, call, 0, "a list, or a dictionary and a key");
    Items all = items_of(vm, from);
    if (all.count == 0) return farmer_fail(vm, "pop() has nothing to take from an empty list");
    uint32_t place = all.count - 1;
    if (call->count == 2 && !farmer_place(vm, from, call->arguments[1], &place)) return false;
    call->result = all.items[place];
    vm_charge(vm, all.count - place);
    farmer_list_remove(vm, from, place);
    return true;
}

bool farmer_call_remove(FarmerVm *vm, FarmerCall *call) {
    Value from = call->arguments[0];
    if (value_is(from, KIND_SET)) return take_entry(vm, from, call->arguments[1], NULL);
    if (!value_is(from, KIND_LIST)) return farmer_refuse_argument(vm, call, 0, "a list or a set");
    Items all = items_of(vm, from);
    uint32_t place = farmer_search(vm, all, call->arguments[1]);
    if (place == all.count) return farmer_fail_key(vm, from, call->arguments[1]);
    vm_charge(vm, all.count - place - 1);
    farmer_list_remove(vm, from, place);
    return true;
}

bool farmer_call_add(FarmerVm *vm, FarmerCall *call) {
    if (!value_is(call->arguments[0], KIND_SET))
        return farmer_refuse_argument(vm, call, 0, "a set");
    return farmer_table_put(vm, call->arguments[0], call->arguments[1], VALUE_NONE);
}
