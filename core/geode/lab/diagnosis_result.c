/* The result of `geode diagnose`. It gives no right count unless asked to. */
#include "geode/describe.h"
#include "geode/lab/diagnosis.h"

enum { MOST_SHOWN = 5 };

typedef struct {
    size_t count;
    size_t suspects[MOST_SHOWN];
} Ranking;

static bool is_checked(const Diagnosis *diagnosis, size_t index) {
    return diagnosis->counts[index] != NO_COUNT &&
           (diagnosis->suspect > 0 || index < diagnosis->current);
}

static const char *verdict_of(const Diagnosis *diagnosis, size_t index) {
    int32_t best = diagnosis->findings[index].best;
    if (!is_checked(diagnosis, index)) return "not checked";
    if (diagnosis->counts[index] == best) return "right";
    return diagnosis->counts[index] < best ? "too low" : "too high";
}

/* Two rules are worth naming only if they fit better than either alone. */
static bool is_worth_naming(const Diagnosis *diagnosis, const Suspect *suspect) {
    for (const Suspect *simpler = diagnosis->suspects + 1; simpler < suspect; simpler++) {
        bool is_part = simpler->rules != 0 && (simpler->rules & ~suspect->rules) == 0;
        if (is_part && simpler->explains > 0 && simpler->fits >= suspect->fits) return false;
    }
    return suspect->explains > 0;
}

/* Best fit first. If some give every count, the others are left out. */
static Ranking rank(const Diagnosis *diagnosis) {
    Ranking ranking = {0};
    for (uint32_t taken = 0; ranking.count < MOST_SHOWN;) {
        size_t next = 0;
        for (size_t i = 1; i < diagnosis->suspect && i < diagnosis->suspect_count; i++) {
            if (taken >> i & 1 || !is_worth_naming(diagnosis, &diagnosis->suspects[i])) continue;
            if (next == 0 || diagnosis->suspects[i].fits > diagnosis->suspects[next].fits) next = i;
        }
        bool has_match =
            ranking.count > 0 && diagnosis->suspects[ranking.suspects[0]].fits == diagnosis->given;
        if (next == 0 || (has_match && diagnosis->suspects[next].fits < diagnosis->given)) break;
        ranking.suspects[ranking.count++] = next;
        taken |= 1U << next;
    }
    return ranking;
}

static void name_suspect(const Suspect *suspect, Buffer *out) {
    if (suspect->rules) geode_list_rules(suspect->rules, " with ", out);
    else if (suspect->times_id) buffer_text(out, "number x geodes");
    else buffer_count(out, (uint64_t)suspect->minutes, "minute");
}

static void describe_suspect(const Diagnosis *diagnosis, const Suspect *suspect, Buffer *out) {
    for (RuleSet rules = suspect->rules; rules; rules &= rules - 1) {
        buffer_format(out, "%s%s", geode_rules[__builtin_ctz(rules)].choice.help,
                      rules & (rules - 1) ? " " : "");
    }
    if (suspect->times_id) buffer_text(out, "These are quality levels, not counts of geodes.");
    else if (!suspect->rules) {
        buffer_format(out, "The factory runs for %d minutes instead of %d.", suspect->minutes,
                      diagnosis->suspects[0].minutes);
    }
}

static bool gives_wrong_count(const Diagnosis *diagnosis, size_t suspect, size_t index) {
    uint32_t suspects = diagnosis->findings[index].suspects;
    return suspects >> suspect & 1 && !(suspects & 1);
}

static void write_suspect(const Diagnosis *diagnosis, size_t index, Json *json) {
    const Suspect *suspect = &diagnosis->suspects[index];
    Buffer text = {.heap = json->out->heap};
    json_begin_object(json, NULL);
    name_suspect(suspect, &text);
    json_put_bytes(json, "name", buffer_bytes(&text));
    buffer_reset(&text);
    describe_suspect(diagnosis, suspect, &text);
    json_put_bytes(json, "help", buffer_bytes(&text));
    buffer_free(&text);
    geode_write_rule_names(suspect->rules, json, "rules");
    json_put_int(json, "minutes", suspect->minutes);
    json_put_count(json, "fits", suspect->fits);
    json_begin_array(json, "explains");
    for (size_t i = 0; i < diagnosis->blueprints.count; i++) {
        if (!gives_wrong_count(diagnosis, index, i)) continue;
        json_put_count(json, NULL, diagnosis->blueprints.items[i].id);
    }
    json_end_array(json);
    json_end_object(json);
}

void geode_diagnosis_report(const spl_run *run, const void *state, Json *json) {
    const Diagnosis *diagnosis = state;
    json_put_count(json, "given", diagnosis->given);
    json_put_count(json, "wrong", diagnosis->wrong);
    json_begin_array(json, "blueprints");
    for (size_t i = 0; i < diagnosis->blueprints.count; i++) {
        if (diagnosis->counts[i] == NO_COUNT) continue;
        json_begin_object(json, NULL);
        json_put_count(json, "id", diagnosis->blueprints.items[i].id);
        json_put_int(json, "count", diagnosis->counts[i]);
        json_put_text(json, "verdict", verdict_of(diagnosis, i));
        json_put_count_if(json, "geodes", run_integer(run, "reveal") && is_checked(diagnosis, i),
                          (uint64_t)diagnosis->findings[i].best);
        json_end_object(json);
    }
    json_end_array(json);
    Ranking ranking = rank(diagnosis);
    json_begin_array(json, "suspects");
    for (size_t i = 0; i < ranking.count; i++) write_suspect(diagnosis, ranking.suspects[i], json);
    json_end_array(json);
}

static void summarise_suspects(const Diagnosis *diagnosis, Buffer *out) {
    Ranking ranking = rank(diagnosis);
    if (ranking.count == 0 && diagnosis->suspect == diagnosis->suspect_count) {
        buffer_text(out, "No common mistake gives them. Put your plan through geode check.\n");
    }
    for (size_t i = 0; i < ranking.count; i++) {
        const Suspect *suspect = &diagnosis->suspects[ranking.suspects[i]];
        buffer_char(out, '\n');
        name_suspect(suspect, out);
        if (suspect->fits == diagnosis->given) buffer_text(out, " gives exactly your counts.\n  ");
        else {
            buffer_format(out, " gives %zu of your counts, %zu of the wrong ones among them.\n  ",
                          suspect->fits, suspect->explains);
        }
        describe_suspect(diagnosis, suspect, out);
        if (suspect->rules) {
            buffer_format(
                out, "\n  To see where, and the answer: geode explain FILE --minutes %d --rules ",
                suspect->minutes);
            geode_list_rules(suspect->rules, ",", out);
        }
        buffer_char(out, '\n');
    }
}

void geode_diagnosis_summarise(const spl_run *run, const void *state, Buffer *out) {
    const Diagnosis *diagnosis = state;
    bool reveals = run_integer(run, "reveal");
    buffer_text(out, "Blueprint  Yours\n");
    for (size_t i = 0; i < diagnosis->blueprints.count; i++) {
        if (diagnosis->counts[i] == NO_COUNT) continue;
        int32_t best = diagnosis->findings[i].best;
        buffer_format(out, "%9u %6d  %s", (unsigned)diagnosis->blueprints.items[i].id,
                      diagnosis->counts[i], verdict_of(diagnosis, i));
        if (reveals && is_checked(diagnosis, i) && best != diagnosis->counts[i]) {
            buffer_format(out, ": it is %d", best);
        }
        buffer_char(out, '\n');
    }
    buffer_format(out, "\nWrong at %d minutes: %zu of %zu.%s\n", diagnosis->suspects[0].minutes,
                  diagnosis->wrong, diagnosis->given,
                  diagnosis->wrong > 0 && !reveals ? " Add --reveal for the answers." : "");
    if (diagnosis->wrong > 0) summarise_suspects(diagnosis, out);
}
