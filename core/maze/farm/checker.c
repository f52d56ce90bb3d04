/* Judges a farm by its moves and receipts. It shares nothing with the strategies but the rules. */
#include "maze/checker.h"
#include "maze/farm/farm.h"

static bool sow(Field *field, const Farm *farm, Heap *scratch) {
    field_open(field, scratch, farm->field.rules);
    return field_grow(field, farm->field.maze.width, farm->field.maze.height, 0);
}

static bool replay_until(Field *field, const uint8_t *moves, uint64_t count) {
    while (field->moves < count) {
        if (!field_move(field, (Side)moves[field->moves])) return false;
    }
    return true;
}

static bool replay(const Farm *farm, Heap *scratch) {
    const uint8_t *moves = farm->chart.moves.items;
    Field field;
    if (!sow(&field, farm, scratch)) return false;
    for (uint32_t i = 0; i < farm->field.collected; i++) {
        if (!replay_until(&field, moves, farm->receipts[i].moves)) return false;
        bool is_last = i == farm->relocations;
        bool harvests = is_last || farm->strategy->starts_afresh;
        if (!(harvests ? field_harvest(&field) : field_relocate(&field))) return false;
        if (field.ticks > farm->receipts[i].ticks) return false;
        if (!harvests || is_last) continue;
        if (!field_grow(&field, field.maze.width, field.maze.height, field.at)) return false;
    }
    return replay_until(&field, moves, farm->chart.moves.count) &&
           field.moves == farm->field.moves && field.gold == farm->field.gold;
}

static bool count_ideal_moves(Farm *farm, Heap *scratch) {
    Field field;
    if (!sow(&field, farm, scratch)) return false;
    for (uint32_t i = 0; i < farm->field.collected; i++) {
        MazeSurvey survey;
        if (!maze_survey(&field.maze, scratch, &survey)) return false;
        farm->ideal_moves += survey.shortest;
        field.maze.start = field.at = field.treasure;
        field_relocate(&field);
    }
    return true;
}

bool farm_check(Farm *farm, Heap *scratch) {
    return replay(farm, scratch) && count_ideal_moves(farm, scratch);
}
