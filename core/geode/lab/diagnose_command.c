/* `geode diagnose`: which of a user's counts are wrong, and which mistakes would give them. */
#include "geode/lab/diagnosis.h"
#include "geode/settings.h"

static void add_suspect(Diagnosis *diagnosis, Suspect suspect) {
    if (suspect.minutes < 1 || suspect.minutes > GEODE_MAX_MINUTES) return;
    if (diagnosis->suspect_count < MOST_SUSPECTS) {
        diagnosis->suspects[diagnosis->suspect_count++] = suspect;
    }
}

/* The simpler come first. */
static void list_suspects(Diagnosis *diagnosis, int32_t minutes) {
    RuleSet unsafe = geode_rules_with_status(RULE_UNSAFE) & (RULE_BIT(SWITCH_COUNT) - 1);
    add_suspect(diagnosis, (Suspect){.minutes = minutes});
    for (RuleSet rest = unsafe; rest; rest &= rest - 1) {
        add_suspect(diagnosis, (Suspect){rest & -rest, .minutes = minutes});
    }
    add_suspect(diagnosis, (Suspect){.minutes = minutes - 1});
    add_suspect(diagnosis, (Suspect){.minutes = minutes + 1});
    if (minutes == 24 || minutes == 32)
        add_suspect(diagnosis, (Suspect){.minutes = 24 + 32 - minutes});
    add_suspect(diagnosis, (Suspect){.minutes = minutes, .times_id = true});
    for (RuleSet rest = unsafe; rest; rest &= rest - 1) {
        for (RuleSet other = rest & (rest - 1); other; other &= other - 1) {
            add_suspect(diagnosis,
                        (Suspect){(rest & -rest) | (other & -other), .minutes = minutes});
        }
    }
}

/* Begins the next search, from `current` on. */
static void seek(spl_run *run, Diagnosis *diagnosis) {
    while (diagnosis->current == diagnosis->blueprints.count ||
           diagnosis->counts[diagnosis->current] == NO_COUNT) {
        if (diagnosis->current++ < diagnosis->blueprints.count) continue;
        diagnosis->current = 0;
        if (++diagnosis->suspect == diagnosis->suspect_count || diagnosis->wrong == 0) {
            run_end(run, "finished");
            return;
        }
    }
    const Suspect *suspect = &diagnosis->suspects[diagnosis->suspect];
    geode_search_begin(&diagnosis->search, &diagnosis->blueprints.items[diagnosis->current],
                       suspect->minutes, geode_best_with(suspect->rules));
}

static void start(spl_run *run, void *state) {
    Diagnosis *diagnosis = state;
    Source source;
    if (!geode_read_blueprints(run, &diagnosis->blueprints)) return;
    if (!run_tidy_input(run, "counts", &source)) return;
    size_t count = diagnosis->blueprints.count;
    diagnosis->counts = HEAP_NEW(&run->kept, int32_t, count);
    diagnosis->findings = HEAP_NEW(&run->heap, Finding, count);
    if (run_failed(run)) return;
    if (!geode_read_counts(&source, &diagnosis->blueprints, &run->kept, diagnosis->counts)) return;
    for (size_t i = 0; i < count; i++) diagnosis->given += diagnosis->counts[i] != NO_COUNT;
    list_suspects(diagnosis, (int32_t)run_integer(run, "minutes"));
    geode_search_attach(&diagnosis->search, &run->heap);
    seek(run, diagnosis);
}

static void take_finding(spl_run *run, Diagnosis *diagnosis) {
    Suspect *suspect = &diagnosis->suspects[diagnosis->suspect];
    Finding *finding = &diagnosis->findings[diagnosis->current];
    int32_t count = diagnosis->counts[diagnosis->current];
    int32_t geodes = diagnosis->search.answer.geodes;
    if (diagnosis->suspect == 0) {
        finding->best = geodes;
        diagnosis->wrong += count != geodes;
        run->course.invalid = diagnosis->wrong > 0;
    }
    int64_t factor = suspect->times_id ? diagnosis->search.problem.blueprint.id : 1;
    if (geodes * factor != count) return;
    finding->suspects |= 1U << diagnosis->suspect;
    suspect->fits++;
    suspect->explains += count != finding->best;
}

static void advance(spl_run *run, void *state) {
    Diagnosis *diagnosis = state;
    while (run_has_work(run)) {
        if (!geode_search_work(&diagnosis->search, run, UINT64_MAX)) continue;
        if (!geode_search_confirm(&diagnosis->search, run)) return;
        take_finding(run, diagnosis);
        diagnosis->current++;
        seek(run, diagnosis);
    }
}

static double fraction(const void *state) {
    const Diagnosis *diagnosis = state;
    double within = (double)diagnosis->current / (double)diagnosis->blueprints.count;
    return ((double)diagnosis->suspect + within) / (double)diagnosis->suspect_count;
}

const Command geode_diagnose_command = {
    .info = {.name = "geode diagnose",
             .help =
                 "Says which of your own counts are wrong, and which common mistakes would give "
                 "them. It keeps the answers hidden.",
             .work_unit = "step",
             .revision = 1},
    .inputs = (const spl_file_info[]){GEODE_BLUEPRINTS_INPUT,
                                      {.name = "counts",
                                       .label = "Your counts",
                                       .help = "The geodes that your program finds, in order or as "
                                               "'Blueprint 3: 9'. A ? skips one.",
                                       .extension = ".txt"},
                                      {.name = NULL}},
    .options = (const spl_option[]){GEODE_MINUTES_OPTION,
                                    {.name = "reveal",
                                     .label = "Show the answers",
                                     .help = "Give the right counts too.",
                                     .type = SPL_OPTION_FLAG,
                                     .initial = "false"},
                                    {.name = NULL}},
    .searches = true,
    .round = GEODE_ROUND,
    .state_size = sizeof(Diagnosis),
    .start = start,
    .advance = advance,
    .fraction = fraction,
    .report = geode_diagnosis_report,
    .summarise = geode_diagnosis_summarise,
};
