#include "mine/bananas/race.h"

void race_score(Entrant *entrant, Heap *heap, uint64_t work, uint32_t steps) {
    if (steps == entrant->steps) return;
    entrant->steps = steps;
    curve_add(&entrant->history, heap, (Milestone){work, steps});
}

static uint32_t length_of(const Entrant *entrant) {
    return entrant->steps > 0 ? entrant->steps : UINT32_MAX;
}

void race_narrow(Race *race, Heap *heap, uint64_t work, uint32_t field) {
    for (; race->field > field; race->field--) {
        Entrant *last = race_next(race, &race->entrants[race->count - 1]);
        for (Entrant *other = last; other < race->entrants + race->count; other++) {
            if (!other->dropped && length_of(other) >= length_of(last)) last = other;
        }
        last->dropped = true;
        last->dropped_at = work;
        plan_free(&last->plan, heap);
    }
}

Entrant *race_next(Race *race, const Entrant *entrant) {
    size_t index = (size_t)(entrant - race->entrants);
    do index = (index + 1) % race->count;
    while (race->entrants[index].dropped);
    return &race->entrants[index];
}

void race_write(const Race *race, Json *json) {
    json_put_count(json, "field", race->field);
    json_begin_array(json, "plans");
    for (uint32_t id = 0; id < race->count; id++) {
        const Entrant *entrant = &race->entrants[id];
        json_begin_object(json, NULL);
        json_put_count(json, "id", id);
        json_put_count_if(json, "steps", entrant->steps > 0, entrant->steps);
        json_put_count_if(json, "dropped_at", entrant->dropped, entrant->dropped_at);
        curve_write(&entrant->history, json);
        json_end_object(json);
    }
    json_end_array(json);
}
