#include "farmer/machine/machine.h"

bool farmer_may_descend(FarmerVm *vm, unsigned depth) {
    if (depth > DEEPEST_VALUE) {
        return farmer_fail(
            vm, "this value is nested deeper than the limit of %d levels; does it hold itself?",
            DEEPEST_VALUE);
    }
    if (vm->effort > MOST_EFFORT) return farmer_fail(vm, "these values are too large to compare");
    return vm_running(vm);
}

static bool equal(FarmerVm *vm, Value left, Value right, unsigned depth);

/* How many items at the start of the two are equal. */
static uint32_t common_start(FarmerVm *vm, Items left, Items right, unsigned depth) {
    uint32_t count = left.count < right.count ? left.count : right.count;
    uint32_t same = 0;
    for (; same < count; same++) {
        Value these = left.items[same];
        Value those = right.items[same];
        bool numbers = value_is_number(these) && value_is_number(those);
        if (numbers) vm_charge(vm, 1);
        if (numbers ? value_number(these) != value_number(those)
                    : !equal(vm, these, those, depth + 1))
            break;
    }
    return same;
}

static bool equal_tables(FarmerVm *vm, Value left, Value right, unsigned depth) {
    if (object_words(vm, left)[TABLE_COUNT] != object_words(vm, right)[TABLE_COUNT]) return false;
    vm->effort += object_words(vm, left)[TABLE_USED];
    uint64_t position = 0;
    for (const Value *entry = NULL; (entry = farmer_table_next(vm, left, &position));) {
        Value *other = NULL;
        if (!farmer_table_find(vm, right, *entry, &other) || !other) return false;
        if (value_is(left, KIND_DICT) && !equal(vm, entry[1], other[1], depth + 1)) return false;
    }
    return true;
}

static bool equal_objects(FarmerVm *vm, Value left, Value right, unsigned depth) {
    if (!farmer_may_descend(vm, depth)) return false;
    if (is_table(left)) return equal_tables(vm, left, right, depth);
    if (value_is(left, KIND_FUNCTION)) return left == right;
    Items these = items_of(vm, left);
    Items those = items_of(vm, right);
    if (these.count != those.count) return false;
    if (is_row(left)) return common_start(vm, these, those, depth) == these.count;
    vm->effort += these.count;
    return memcmp(these.items, those.items, these.count * sizeof(Value)) == 0;
}

static bool equal(FarmerVm *vm, Value left, Value right, unsigned depth) {
    double a = 0;
    double b = 0;
    vm_charge(vm, 1);
    if (value_as_number(left, &a) && value_as_number(right, &b)) return a == b;
    if (!value_is_object(left) || value_kind(left) != value_kind(right)) return left == right;
    return equal_objects(vm, left, right, depth);
}

bool farmer_equal(FarmerVm *vm, Value left, Value right) { return equal(vm, left, right, 0); }

/* How many ticks it takes to tell two pairs of numbers apart; 0 if they are not such, or equal. */
static unsigned pairs_differ(const FarmerVm *vm, Value held, const Value pair[2]) {
    if (!value_is(held, KIND_TUPLE) || object_size(vm, held) != 2) return 0;
    const Value *other = object_words(vm, held);
    for (unsigned i = 0; i < 2 && value_is_number(other[i]); i++) {
        if (value_number(other[i]) != value_number(pair[i])) return 2 + i;
    }
    return 0;
}

/* Numbers and places are what scripts mostly look for, so those are told apart on the spot. */
uint32_t farmer_search(FarmerVm *vm, Items items, Value item) {
    const Value *pair =
        value_is(item, KIND_TUPLE) && object_size(vm, item) == 2 ? object_words(vm, item) : NULL;
    if (pair && !(value_is_number(pair[0]) && value_is_number(pair[1]))) pair = NULL;
    uint64_t ticks = 0;
    uint32_t place = 0;
    for (; place < items.count; place++) {
        Value held = items.items[place];
        unsigned cost = pair ? pairs_differ(vm, held, pair)
                             : value_number(held) < value_number(item) ||
                                   value_number(held) > value_number(item);
        ticks += cost;
        if (cost == 0 && equal(vm, held, item, 0)) break;
    }
    vm_charge(vm, ticks);
    return place;
}

static Order order_of_numbers(double left, double right) {
    if (left == right) return ORDER_SAME;
    if (left < right) return ORDER_LESS;
    return left > right ? ORDER_GREATER : ORDER_NONE;
}

static Order order(FarmerVm *vm, Value left, Value right, unsigned depth) {
    double a = 0;
    double b = 0;
    vm_charge(vm, 1);
    if (value_as_number(left, &a) && value_as_number(right, &b)) return order_of_numbers(a, b);
    bool strings = value_is(left, KIND_STRING) && value_is(right, KIND_STRING);
    if (!strings && !(is_row(left) && is_row(right))) {
        farmer_fail(vm, "%s and %s cannot be compared for which is less",
                    farmer_brief(vm, left).text, farmer_brief(vm, right).text);
    }
    if (!farmer_may_descend(vm, depth)) return ORDER_NONE;
    uint64_t ticks = vm->ticks;
    Items these = items_of(vm, left);
    Items those = items_of(vm, right);
    uint32_t same = common_start(vm, these, those, depth);
    Order found = same < these.count && same < those.count
                      ? order(vm, these.items[same], those.items[same], depth + 1)
                      : order_of_numbers(these.count, those.count);
    if (strings) vm->ticks = ticks;
    return found;
}

Order farmer_order(FarmerVm *vm, Value left, Value right) { return order(vm, left, right, 0); }
