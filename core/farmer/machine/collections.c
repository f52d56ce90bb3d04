/* What applies to any collection. */
#include "farmer/machine/machine.h"
#include "farmer/number.h"

bool farmer_length(const FarmerVm *vm, Value collection, uint64_t *length) {
    switch (value_kind(collection)) {
    case KIND_STRING:
    case KIND_TUPLE: *length = object_size(vm, collection); return true;
    case KIND_LIST: *length = object_words(vm, collection)[LIST_COUNT]; return true;
    case KIND_DICT:
    case KIND_SET: *length = object_words(vm, collection)[TABLE_COUNT]; return true;
    case KIND_RANGE: *length = object_words(vm, collection)[RANGE_COUNT]; return true;
    case KIND_GROUP:
        *length = vm->program->host->groups[value_payload(collection)].count;
        return true;
    default: return false;
    }
}

bool farmer_truth(const FarmerVm *vm, Value value) {
    double number = 0;
    uint64_t length = 0;
    if (value_as_number(value, &number)) return number != 0;
    return farmer_length(vm, value, &length) ? length > 0 : value != VALUE_NONE;
}

static double range_item(const Value *range, double place) {
    return value_number(range[RANGE_START]) + place * value_number(range[RANGE_STEP]);
}

/* Of anything but a table. */
static bool item_at(FarmerVm *vm, Value collection, uint64_t place, Value *item) {
    if (value_is(collection, KIND_RANGE)) {
        *item = value_from_number(range_item(object_words(vm, collection), (double)place));
    } else if (value_is(collection, KIND_GROUP)) {
        *item = value_from_symbol(value_payload(collection), (uint32_t)place);
    } else if (value_is(collection, KIND_STRING)) {
        Value *letter = vm_allocate(vm, KIND_STRING, 1, item);
        if (!letter) return false;
        *letter = object_words(vm, collection)[place];
    } else {
        *item = items_of(vm, collection).items[place];
    }
    return true;
}

bool farmer_next(FarmerVm *vm, Value collection, uint64_t *position, Value *item) {
    uint64_t from = *position;
    if (is_table(collection)) {
        const Value *entry = farmer_table_next(vm, collection, position);
        vm->effort += *position - from;
        *item = entry ? *entry : VALUE_UNBOUND;
        return true;
    }
    uint64_t length = 0;
    farmer_length(vm, collection, &length);
    *item = VALUE_UNBOUND;
    if (from >= length) return true;
    if (!item_at(vm, collection, from, item)) return false;
    ++*position;
    return true;
}

bool farmer_index(FarmerVm *vm, Value collection, Value index, Value *item) {
    if (value_is(collection, KIND_DICT)) {
        Value *entry = NULL;
        if (!farmer_table_find(vm, collection, index, &entry)) return false;
        if (!entry) return farmer_fail_key(vm, collection, index);
        *item = entry[1];
        return true;
    }
    if (!is_sequence(collection) && !value_is(collection, KIND_RANGE)) {
        return farmer_fail(vm, "%s cannot be indexed", farmer_brief(vm, collection).text);
    }
    uint32_t place = 0;
    vm->ticks++;
    return farmer_place(vm, collection, index, &place) && item_at(vm, collection, place, item);
}

bool farmer_store_item(FarmerVm *vm, Value collection, Value index, Value item) {
    if (value_is(collection, KIND_DICT)) return farmer_table_put(vm, collection, index, item);
    if (!value_is(collection, KIND_LIST)) {
        return farmer_fail(vm, "only a list or a dictionary can have an item assigned, not %s",
                           farmer_brief(vm, collection).text);
    }
    uint32_t place = 0;
    if (!farmer_place(vm, collection, index, &place)) return false;
    items_of(vm, collection).items[place] = item;
    vm->ticks++;
    return true;
}

static bool string_has(FarmerVm *vm, Items text, Items part) {
    vm_charge(vm, text.count);
    for (uint32_t at = 0; at + part.count <= text.count && farmer_may_descend(vm, 0); at++) {
        uint32_t same = 0;
        while (same < part.count && text.items[at + same] == part.items[same]) same++;
        vm->effort += same;
        if (same == part.count) return true;
    }
    return false;
}

/* It costs what looking through the range would. */
static bool range_has(FarmerVm *vm, const Value *range, Value item) {
    double number = 0;
    double place = -1;
    if (value_as_number(item, &number)) {
        double offset = number - value_number(range[RANGE_START]);
        place = number_floor(offset / value_number(range[RANGE_STEP]) + 0.5);
    }
    bool found =
        place >= 0 && place < (double)range[RANGE_COUNT] && range_item(range, place) == number;
    vm->ticks += found ? (uint64_t)place + 1 : range[RANGE_COUNT];
    return found;
}

bool farmer_contains(FarmerVm *vm, Value collection, Value item, bool *found) {
    if (is_table(collection)) {
        Value *entry = NULL;
        *found = farmer_table_find(vm, collection, item, &entry) && entry;
    } else if (is_row(collection)) {
        Items items = items_of(vm, collection);
        *found = farmer_search(vm, items, item) < items.count;
    } else if (value_is(collection, KIND_STRING) && value_is(item, KIND_STRING)) {
        *found = string_has(vm, items_of(vm, collection), items_of(vm, item));
    } else if (value_is(collection, KIND_RANGE)) {
        *found = range_has(vm, object_words(vm, collection), item);
    } else if (value_is(collection, KIND_GROUP)) {
        *found = value_is(item, KIND_SYMBOL) && symbol_group(item) == value_payload(collection);
        vm->ticks++;
    } else {
        farmer_fail(vm, "'in' cannot look for %s in %s", farmer_brief(vm, item).text,
                    farmer_brief(vm, collection).text);
    }
    return vm_running(vm);
}

static bool build_table(FarmerVm *vm, Kind kind, const Value *items, uint32_t count, Value *table) {
    uint32_t stride = kind == KIND_DICT ? 2 : 1;
    uint64_t ticks = vm->ticks + count / stride + (kind == KIND_DICT);
    if (!farmer_new_table(vm, kind, count / stride, table)) return false;
    for (uint32_t i = 0; i < count; i += stride) {
        if (!farmer_table_put(vm, *table, items[i], items[i + stride - 1])) return false;
    }
    vm->ticks = ticks;
    return true;
}

bool farmer_build(FarmerVm *vm, Kind kind, const Value *items, uint32_t count, Value *object) {
    if (kind == KIND_DICT || kind == KIND_SET) return build_table(vm, kind, items, count, object);
    Value *words = farmer_new_sequence(vm, kind, count, object);
    if (!words) return false;
    memcpy(words, items, count * sizeof *items);
    vm->effort += count;
    if (kind == KIND_LIST) vm->ticks += at_least_one(count);
    if (kind == KIND_TUPLE) vm->ticks++;
    return true;
}
