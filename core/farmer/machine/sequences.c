/* Lists, tuples and strings. */
#include "base/utf8.h"
#include "farmer/machine/machine.h"
#include "farmer/number.h"

Value *farmer_new_sequence(FarmerVm *vm, Kind kind, uint64_t count, Value *sequence) {
    if (kind != KIND_LIST) return vm_allocate(vm, kind, count, sequence);
    Value array = 0;
    Value *items = vm_allocate(vm, KIND_ARRAY, count, &array);
    Value *list = items ? vm_allocate(vm, KIND_LIST, LIST_WORDS, sequence) : NULL;
    if (!list) return NULL;
    list[LIST_COUNT] = count;
    list[LIST_ITEMS] = array;
    return items;
}

bool farmer_new_tuple(FarmerVm *vm, const Value *items, uint32_t count, Value *tuple) {
    Value *words = vm_allocate(vm, KIND_TUPLE, count, tuple);
    if (words) memcpy(words, items, count * sizeof *items);
    return words != NULL;
}

bool farmer_new_string(FarmerVm *vm, const char *text, size_t size, Value *string) {
    size_t count = 0;
    for (size_t at = 0; at < size; count++) utf8_next(text, size, &at);
    Value *items = vm_allocate(vm, KIND_STRING, count, string);
    if (!items) return false;
    for (size_t at = 0; at < size;) *items++ = value_from_number(utf8_next(text, size, &at));
    return true;
}

bool farmer_list_insert(FarmerVm *vm, Value list, uint32_t place, Value item) {
    Value *words = object_words(vm, list);
    Items old = items_of(vm, list);
    Value *items = old.items;
    if (old.count == object_size(vm, words[LIST_ITEMS])) {
        uint32_t capacity = old.count + old.count / 2 + 4;
        items = vm_allocate(vm, KIND_ARRAY, capacity, &words[LIST_ITEMS]);
        if (!items) return false;
        memcpy(items, old.items, old.count * sizeof *items);
        memset(items + old.count, 0, (capacity - old.count) * sizeof *items);
    }
    if (place < old.count)
        memmove(items + place + 1, items + place, (old.count - place) * sizeof *items);
    items[place] = item;
    words[LIST_COUNT]++;
    return true;
}

void farmer_list_remove(FarmerVm *vm, Value list, uint32_t place) {
    Items all = items_of(vm, list);
    uint32_t last = all.count - 1;
    if (place < last)
        memmove(all.items + place, all.items + place + 1, (last - place) * sizeof(Value));
    all.items[last] = 0;
    object_words(vm, list)[LIST_COUNT] = last;
}

bool farmer_join(FarmerVm *vm, Value left, Value right, Value *joined) {
    Items first = items_of(vm, left);
    Items second = items_of(vm, right);
    Value *items = farmer_new_sequence(vm, value_kind(left), first.count + second.count, joined);
    if (!items) return false;
    memcpy(items, first.items, first.count * sizeof *items);
    memcpy(items + first.count, second.items, second.count * sizeof *items);
    vm_charge(vm, first.count + second.count);
    return true;
}

bool farmer_place(FarmerVm *vm, Value sequence, Value index, uint32_t *place) {
    double number = 0;
    uint64_t count = 0;
    farmer_length(vm, sequence, &count);
    if (!value_as_number(index, &number)) {
        return farmer_fail(vm, "%s cannot be an index into %s; it must be a number",
                           farmer_brief(vm, index).text, farmer_brief(vm, sequence).text);
    }
    int64_t whole = number_is_modest(number) ? (int64_t)number : INT64_MAX;
    if (whole < 0) whole += (int64_t)count;
    if (whole < 0 || (uint64_t)whole >= count || whole > UINT32_MAX) {
        return farmer_fail(vm, "the index %s is outside %s, whose length is %llu",
                           farmer_brief(vm, index).text, farmer_brief(vm, sequence).text,
                           (unsigned long long)count);
    }
    *place = (uint32_t)whole;
    return true;
}

static int64_t clamp_between(double index, uint32_t count, int64_t least, int64_t most) {
    if (!number_is_modest(index)) return index < 0 ? least : most;
    int64_t place = (int64_t)index;
    if (place < 0) place += count;
    if (place < least) return least;
    return place > most ? most : place;
}

uint32_t farmer_clamp(double index, uint32_t count) {
    return (uint32_t)clamp_between(index, count, 0, count);
}

bool farmer_slice(FarmerVm *vm, Value sequence, const Value bounds[3], Value *slice) {
    if (!is_sequence(sequence)) {
        return farmer_fail(vm, "%s cannot be sliced", farmer_brief(vm, sequence).text);
    }
    double numbers[3] = {0, 0, 1};
    for (int i = 0; i < 3; i++) {
        if (bounds[i] == VALUE_NONE || value_as_number(bounds[i], &numbers[i])) continue;
        return farmer_fail(vm, "a slice needs numbers, not %s", farmer_brief(vm, bounds[i]).text);
    }
    int64_t step = number_is_modest(numbers[2]) ? (int64_t)numbers[2] : 0;
    if (step == 0)
        return farmer_fail(vm, "the step of a slice cannot be %s",
                           farmer_brief(vm, bounds[2]).text);

    Items all = items_of(vm, sequence);
    int64_t least = step > 0 ? 0 : -1;
    int64_t most = least + all.count;
    int64_t start = step > 0 ? least : most;
    int64_t stop = step > 0 ? most : least;
    if (bounds[0] != VALUE_NONE) start = clamp_between(numbers[0], all.count, least, most);
    if (bounds[1] != VALUE_NONE) stop = clamp_between(numbers[1], all.count, least, most);
    int64_t count = (stop - start + step + (step > 0 ? -1 : 1)) / step;
    if (count < 0) count = 0;

    Value *items = farmer_new_sequence(vm, value_kind(sequence), (uint64_t)count, slice);
    if (!items) return false;
    for (int64_t i = 0; i < count; i++) items[i] = all.items[start + i * step];
    vm_charge(vm, at_least_one((uint64_t)count));
    return true;
}
