#include "mine/best/dash.h"

enum { SCORE_BINS = 256, SEEN_SLOTS = 2048, UNREACHABLE = INT32_MIN };

static bool may_drill(const Beam *beam, Place place) {
    const Board *board = beam->tour->terrain->board;
    return place % PLACE_ROW - 1 < board->width - 2 && place / PLACE_ROW - 1 < board->height - 2 &&
           beam->tour->wall_uses[board_index(board, place)] != WALL_BRAKES;
}

Stride dash_stride(const Beam *beam, Place place, uint8_t *facing, uint32_t act) {
    const Terrain *terrain = beam->tour->terrain;
    if (act == DASH_LEFT) *facing = (uint8_t)((*facing + 1) % FACING_COUNT);
    if (act == DASH_RIGHT) *facing = (uint8_t)((*facing + 3) % FACING_COUNT);
    if (act >= FACING_COUNT) return (Stride){{place}, 1, NOWHERE};
    Place first = place + place_step(act);
    Place second = first + place_step(act);
    bool open = terrain_is_free(terrain, first);
    if (beam->booster == ITEM_DRILL) {
        return (Stride){{first}, open || may_drill(beam, first), NOWHERE};
    }
    if (!open) return (Stride){.count = 0};
    if (terrain_is_free(terrain, second)) return (Stride){{first, second}, 2, NOWHERE};
    bool stands = beam->tour->wall_uses[board_index(terrain->board, second)] != WALL_DRILLED;
    return (Stride){{first}, stands, second};
}

/* The search's scratch holds each cell's number on the trail. */
static inline void wrap_cell(const Terrain *terrain, Dash *dash, Place cell) {
    uint32_t number = terrain_visit(terrain, cell)->distance;
    uint64_t bit = (uint64_t)1 << number % 64;
    if (dash->wrapped[number / 64] & bit) return;
    dash->wrapped[number / 64] |= bit;
    dash->hash += random_mix(number + 1);
    dash->count++;
}

static void wrap_from(const Beam *beam, Dash *dash, Place place) {
    const Tour *tour = beam->tour;
    const Terrain *terrain = tour->terrain;
    uint32_t facing = dash->facing;
    dash->place = place;
    if (tour->opening) return;
    if (tour_is_bare(tour, place)) wrap_cell(terrain, dash, place);
    uint32_t bare = terrain_reach(terrain, place, facing, beam->arms) &
                    (uint32_t)line_read(terrain->ahead[facing], tour->bare, place);
    Place first = place + terrain->first_offset[facing];
    for (; bare != 0; bare &= bare - 1) {
        wrap_cell(terrain, dash, first + (uint32_t)__builtin_ctz(bare) * line_step(facing));
    }
}

/* How far along the trail its first bare cell is, less the steps to get there. */
static int32_t score_of(const Beam *beam, const Dash *dash, uint32_t steps_left) {
    const Terrain *terrain = beam->tour->terrain;
    const Trail *trail = &beam->trail;
    uint32_t word = 0;
    while (dash->wrapped[word] == UINT64_MAX) word++;
    uint32_t first_bare = 64 * word + (uint32_t)__builtin_ctzll(~dash->wrapped[word]);
    bool done = first_bare == trail->cell_count;
    TrailPose goal = trail->poses[done ? trail->pose_count - 1 : trail->deadlines[first_bare]];
    uint32_t away = goal.place == NOWHERE ? FAR : place_manhattan(dash->place, goal.place);
    if (beam->booster != ITEM_DRILL || away > steps_left) {
        if (!terrain_is_free(terrain, dash->place)) return UNREACHABLE;
        away = goal.place == NOWHERE ? 0 : terrain_estimate(terrain, dash->place, goal.place);
    }
    away += turns_between(dash->facing, goal.facing);
    return 16 * ((int32_t)goal.time - (int32_t)away) + beam->reward * dash->count;
}

static uint32_t expand(Beam *beam, uint32_t kept, uint32_t steps_left) {
    uint32_t seen[SEEN_SLOTS] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0; i < kept * BEAM_ACTS; i++) {
        Dash *child = &beam->children[count];
        *child = beam->kept[i / BEAM_ACTS];
        child->parent = (uint8_t)(i / BEAM_ACTS);
        child->act = (uint8_t)(i % BEAM_ACTS);
        Stride stride = dash_stride(beam, child->place, &child->facing, child->act);
        if (stride.count == 0) continue;
        for (uint32_t k = 0; k < stride.count; k++) wrap_from(beam, child, stride.cells[k]);
        uint64_t hash = random_mix(child->hash + (uint64_t)child->place * 4 + child->facing);
        if (seen[hash % SEEN_SLOTS] == hash >> 32) continue;
        seen[hash % SEEN_SLOTS] = (uint32_t)(hash >> 32);
        child->score = score_of(beam, child, steps_left);
        if (child->score != UNREACHABLE) count++;
    }
    *beam->tour->terrain->work += 10 + (uint64_t)kept * BEAM_ACTS * 4;
    return count;
}

static uint32_t bin_of(int32_t best, int32_t score) {
    uint32_t bin = (uint32_t)(best - score) / 2;
    return bin < SCORE_BINS ? bin : SCORE_BINS - 1;
}

/* A counting sort, of which only the front is written. */
static uint32_t keep_best(Beam *beam, uint32_t count, uint32_t step) {
    int32_t best = INT32_MIN;
    for (uint32_t i = 0; i < count; i++) {
        if (beam->children[i].score > best) best = beam->children[i].score;
    }
    uint32_t starts[SCORE_BINS + 1] = {0};
    for (uint32_t i = 0; i < count; i++) starts[bin_of(best, beam->children[i].score) + 1]++;
    for (uint32_t bin = 0; bin < SCORE_BINS; bin++) starts[bin + 1] += starts[bin];
    for (const Dash *child = beam->children; child < beam->children + count; child++) {
        uint32_t at = starts[bin_of(best, child->score)]++;
        if (at >= beam->width) continue;
        beam->kept[at] = *child;
        beam->parents[step][at] = child->parent;
        beam->acts[step][at] = child->act;
    }
    return count < beam->width ? count : beam->width;
}

/* Whether one of those kept has wrapped all that is left of its worker's list. */
static bool find_finisher(const Beam *beam, uint32_t kept, uint32_t *finisher) {
    const Trail *trail = &beam->trail;
    if (beam->tour->opening || trail->poses[trail->pose_count - 1].place != NOWHERE) return false;
    for (uint32_t i = 0; i < kept; i++) {
        if (beam->kept[i].count < trail->cell_count) continue;
        *finisher = i;
        return true;
    }
    return false;
}

bool dash_search(Beam *beam, uint8_t *acts) {
    const Tour *tour = beam->tour;
    const Trail *trail = &beam->trail;
    size_t first_cell = tour->exposed.count - trail->cell_count;
    for (uint32_t i = 0; i < trail->cell_count; i++) {
        *terrain_visit(tour->terrain, tour->exposed.items[first_cell + i]) = (Visit){0, i};
    }
    beam->kept[0] =
        (Dash){.place = trail->poses[0].place, .facing = (uint8_t)trail->poses[0].facing};
    uint32_t steps = dash_steps(beam);
    uint32_t kept = 1;
    uint32_t at = 0;
    for (beam->length = 0; beam->length < steps && kept > 0;) {
        kept = keep_best(beam, expand(beam, kept, steps - beam->length - 1), beam->length);
        beam->length++;
        if (find_finisher(beam, kept, &at)) break;
    }
    for (uint32_t step = beam->length; kept > 0 && step-- > 0; at = beam->parents[step][at]) {
        acts[step] = beam->acts[step][at];
    }
    return kept > 0;
}
