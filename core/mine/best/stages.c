#include "mine/best/stages.h"

enum { MOST_POINTS = 30000 }; /* a longer route is thinned */

static const spl_choice descriptions[STAGE_COUNT] = {
    {"greedy", "Greedy", "A first answer at once: workers go to the nearest bare cell."},
    {"errands", "Errands", "Fetch the clones and manipulators that pay, in the best order found."},
    {"draft", "Draft",
     "Sweep while there is something to wrap, and splice in each part left over."},
    {"untangle", "Untangle", "Cut the tour in two or three places and join it up shorter."},
    {"share", "Share", "Cut the tour into a piece for each worker, so that all end together."},
    {"heats", "Heats", "Improve each of several openings briefly, and keep the best."},
    {"boosters", "Boosters", "Find where each wheel, drill and teleport saves the most."},
    {"cooling", "Cooling", "Ruin and mend small patches, accepting ever fewer setbacks."},
};

void stages_enter(Stages *stages, Stage stage) {
    if (stage > stages->current) stages->current = stage;
}

static RouteKind kind_of(const Waypoint *waypoint, RouteKind previous) {
    if (waypoint->duty == DUTY_BIRTH) return ROUTE_BIRTH;
    if (waypoint->duty != DUTY_STRIDE || waypoint->act == 'R') return ROUTE_WALK;
    if (waypoint->act == 'F') return ROUTE_WHEELS;
    if (waypoint->act == 'L') return ROUTE_DRILL;
    return waypoint->act == 'T' ? ROUTE_JUMP : previous;
}

static void add_point(Stages *stages, Heap *heap, Place place, RouteKind kind) {
    Point point = place_point(place);
    (void)LIST_PUSH(heap, &stages->results[stages->current].route,
                    (RoutePoint){(uint16_t)point.x, (uint16_t)point.y, (uint8_t)stages->current,
                                 (uint8_t)kind});
}

/* Legs are short, so one corner is near enough to the way that a worker takes. */
static Place corner_between(const Terrain *terrain, Place from, Place to) {
    Place corner = from / PLACE_ROW * PLACE_ROW + to % PLACE_ROW;
    if (corner == from || corner == to) return NOWHERE;
    Place other = from + to - corner;
    if (terrain_is_free(terrain, corner)) return corner;
    return terrain_is_free(terrain, other) ? other : NOWHERE;
}

static void trace_worker(Stages *stages, const Tour *tour, uint32_t id) {
    size_t spacing = 1 + tour->waypoints.count / MOST_POINTS;
    RouteKind kind = ROUTE_BIRTH;
    for (size_t seen = 0; tour_at(tour, id)->duty != DUTY_END; seen++) {
        const Waypoint *waypoint = tour_at(tour, id);
        id = waypoint->next;
        kind = kind_of(waypoint, kind);
        if (waypoint->duty == DUTY_PLAIN && seen % spacing != 0) continue;
        if (kind == ROUTE_WALK && spacing == 1) {
            Place from = tour_at(tour, waypoint->previous)->place;
            Place corner = corner_between(tour->terrain, from, waypoint->place);
            if (corner != NOWHERE) add_point(stages, tour->heap, corner, kind);
        }
        add_point(stages, tour->heap, waypoint->place, kind);
    }
}

void stages_note(Stages *stages, const Tour *tour) {
    StageResult *result = &stages->results[stages->current];
    uint32_t steps = tour_time(tour);
    if (stages->current >= STAGE_HEATS && result->steps > 0 && result->steps <= steps) return;
    result->steps = steps;
    result->work = *tour->terrain->work;
    result->route.count = 0;
    for (uint32_t worker = 0; worker < tour->worker_count; worker++) {
        trace_worker(stages, tour, tour->workers[worker].birth);
    }
}

void stages_write(const Stages *stages, Json *json) {
    json_begin_array(json, "stages");
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        const StageResult *result = &stages->results[stage];
        json_begin_object(json, NULL);
        json_put_text(json, "name", descriptions[stage].name);
        json_put_text(json, "label", descriptions[stage].label);
        json_put_text(json, "help", descriptions[stage].help);
        json_put_bool(json, "current", stage == stages->current);
        json_put_count_if(json, "steps", result->steps > 0, result->steps);
        json_put_count_if(json, "work", result->steps > 0, result->work);
        json_end_object(json);
    }
    json_end_array(json);
    curve_write(&stages->curve, json);
}

void stages_write_routes(const Stages *stages, Buffer *out) {
    for (const StageResult *result = stages->results; result < stages->results + STAGE_COUNT;
         result++) {
        buffer_append(out, result->route.items, result->route.count * sizeof(RoutePoint));
    }
}
