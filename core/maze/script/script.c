#include "maze/script/script.h"

const FarmerProgram *script_load(spl_run *run) {
    Source *files = HEAP_NEW(&run->kept, Source, run->inputs.count + 1);
    FarmerProgram *program = HEAP_NEW(&run->kept, FarmerProgram, 1);
    if (!files || !program) return NULL;
    files[0] = run_input(run, "script");
    size_t count = 1;
    for (size_t cursor = 0; (files[count] = run_next_input(run, "modules", &cursor)).text;) count++;
    return farmer_compile(program, &run->kept, &game_host, files, count) ? program : NULL;
}

GameRules script_rules(const spl_run *run) {
    return (GameRules){.field = {.seed = (uint64_t)run_integer(run, "seed"),
                                 .rate = run_setting(run, "rate")->real,
                                 .loops = (uint32_t)run_integer(run, "loops"),
                                 .generator = (const MazeGenerator *)run_choice(run, "generator")},
                       .size = (uint32_t)run_integer(run, "size"),
                       .level = (uint32_t)run_integer(run, "level"),
                       .old_measure = run_integer(run, "old-measure"),
                       .treasures = (uint32_t)run_integer(run, "treasures"),
                       .tick_limit = (uint64_t)run_integer(run, "ticks")};
}

void script_put_fault(Json *json, const spl_error *fault) {
    if (!error_failed(fault)) {
        json_put_null(json, "fault");
        return;
    }
    json_begin_object(json, "fault");
    json_put_error(json, fault);
    json_put_text(json, "label", farmer_file_name(&(Source){.label = fault->label}));
    json_end_object(json);
}
