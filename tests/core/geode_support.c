#include "geode_support.h"

BlueprintText blueprint_text(Costs costs) {
    BlueprintText made;
    snprintf(
        made.text, sizeof made.text,
        "Blueprint 1: Each ore robot costs %d ore. Each clay robot costs %d ore. Each obsidian "
        "robot costs %d ore and %d clay. Each geode robot costs %d ore and %d obsidian.",
        costs.ore, costs.clay, costs.obsidian_ore, costs.obsidian_clay, costs.geode_ore,
        costs.geode_obsidian);
    return made;
}

Costs random_costs(Random *random, uint32_t most_ore, uint32_t most_other) {
    int c[6];
    for (int i = 0; i < 6; i++)
        c[i] = 1 + (int)random_below(random, i == 3 || i == 5 ? most_other : most_ore);
    return (Costs){c[0], c[1], c[2], c[3], c[4], c[5]};
}

char *geode_solved(Costs costs, int minutes, const char *more_options) {
    char options[800];
    BlueprintText blueprint = blueprint_text(costs);
    snprintf(options, sizeof options, "minutes=%d %s", minutes, more_options);
    return job_report((Job){"geode solve", options, {blueprint.text}});
}

long long geodes_found(Costs costs, int minutes, const char *more_options) {
    char *report = geode_solved(costs, minutes, more_options);
    long long geodes = json_number(report, "geodes");
    free(report);
    return geodes;
}
