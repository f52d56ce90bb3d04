#include "mine/best/tour.h"

enum { WAYPOINTS_AT_ONCE = 256 };

void tour_write_begin(TourWriter *writer, const Tour *tour) {
    Buffer text = writer->text;
    text.heap = tour->heap;
    buffer_reset(&text);
    *writer = (TourWriter){.text = text, .known = 1};
}

static void write_act(TourWriter *writer, char letter) {
    buffer_char(&writer->text, letter);
    writer->time++;
    writer->actions++;
}

/* Parents are written in the order of their numbers, which is how the rules break ties. */
static void note_birth(TourWriter *writer, uint32_t child) {
    uint32_t at = writer->known++;
    for (; writer->born[at - 1] > writer->time; at--) {
        writer->born[at] = writer->born[at - 1];
        writer->order[at] = writer->order[at - 1];
    }
    writer->born[at] = writer->time;
    writer->order[at] = child;
}

static void write_duty(TourWriter *writer, const Tour *tour) {
    const Waypoint *waypoint = tour_at(tour, writer->at);
    if (waypoint->duty == DUTY_ATTACH) {
        Point offset = terrain_arm_offset(writer->arms++, waypoint->facing);
        write_act(writer, 'B');
        buffer_format(&writer->text, "(%d,%d)", offset.x, offset.y);
    } else if (waypoint->duty == DUTY_CLONE) {
        write_act(writer, 'C');
        note_birth(writer, tour_section(tour, writer->at)->child);
    }
}

static void write_leg(TourWriter *writer, Terrain *terrain, Waypoint from, const Waypoint *to) {
    if (to->duty == DUTY_STRIDE) {
        if (to->act != '\0') write_act(writer, to->act);
        Point beacon = place_point(to->place);
        if (to->act == 'T') buffer_format(&writer->text, "(%d,%d)", beacon.x, beacon.y);
        return;
    }
    if (from.place != to->place) terrain_find_way(terrain, from.place, to->place);
    while (from.place != to->place) {
        uint32_t direction = terrain_next_move(terrain, from.place);
        write_act(writer, "DWAS"[direction]);
        from.place += place_step(direction);
    }
    char turn = (from.facing + 1) % FACING_COUNT == to->facing ? 'Q' : 'E';
    for (uint32_t i = turns_between(from.facing, to->facing); i > 0; i--) write_act(writer, turn);
}

static void begin_list(TourWriter *writer, const Tour *tour) {
    if (writer->written > 0) buffer_char(&writer->text, '#');
    writer->at = tour->workers[writer->order[writer->written]].birth;
    writer->time = writer->born[writer->written];
    writer->arms = FIRST_ARMS;
}

static void end_list(TourWriter *writer) {
    /* A worker wraps nothing until it has had a turn. */
    if (writer->time == writer->born[writer->written]) write_act(writer, 'Z');
    if (writer->time > writer->steps) writer->steps = writer->time;
    writer->written++;
    writer->at = NO_WAYPOINT;
}

bool tour_write_more(TourWriter *writer, Tour *tour) {
    for (int i = 0; i < WAYPOINTS_AT_ONCE && writer->written < writer->known; i++) {
        if (writer->at == NO_WAYPOINT) begin_list(writer, tour);
        write_duty(writer, tour);
        const Waypoint *from = tour_at(tour, writer->at);
        const Waypoint *to = tour_at(tour, from->next);
        writer->at = from->next;
        if (to->duty == DUTY_END) end_list(writer);
        else write_leg(writer, tour->terrain, *from, to);
        *tour->terrain->work += 3;
    }
    return writer->written == writer->known;
}
