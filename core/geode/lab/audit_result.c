/* The result of `geode audit`. */
#include "geode/describe.h"
#include "geode/lab/audit.h"
#include "geode/lab/link.h"

#include <string.h>

/* All islands together, with the totals in place of horizon 0. */
static Sweep whole_sweep(const spl_run *run, const Audit *audit) {
    Sweep whole = {0};
    for (const Sweep *part = audit->sweeps; part < audit->sweeps + run->pacing.islands; part++) {
        for (int32_t minutes = audit->minutes.least; minutes <= audit->minutes.most; minutes++) {
            whole.checked[minutes] += part->checked[minutes];
            whole.wrong[minutes] += part->wrong[minutes];
            whole.checked[0] += part->checked[minutes];
            whole.wrong[0] += part->wrong[minutes];
        }
        geode_audit_keep_smaller(&whole.smallest, &part->smallest);
    }
    return whole;
}

static void write_address(const spl_run *run, const Counterexample *example, Buffer *out) {
    const char *site = run_setting(run, "site")->text;
    buffer_append(out, site, strcspn(site, "#"));
    geode_write_link(run, &example->blueprint, example->minutes, out);
}

static void write_counterexample(const spl_run *run, const Counterexample *example, Json *json) {
    Buffer text = {.heap = json->out->heap};
    json_begin_object(json, "counterexample");
    blueprint_write(&example->blueprint, &text);
    json_put_bytes(json, "blueprint", buffer_bytes(&text));
    json_put_int(json, "minutes", example->minutes);
    json_put_int(json, "best", example->best);
    json_put_int(json, "found", example->found);
    buffer_reset(&text);
    write_address(run, example, &text);
    json_put_bytes(json, "link", buffer_bytes(&text));
    json_end_object(json);
    buffer_free(&text);
}

void geode_audit_report(const spl_run *run, const void *state, Json *json) {
    const Audit *audit = state;
    Sweep sweep = whole_sweep(run, audit);
    json_put_count(json, "cases", audit->case_count);
    json_put_count(json, "checked", sweep.checked[0]);
    json_put_count(json, "wrong", sweep.wrong[0]);
    geode_write_rule_names(audit->method.rules & ~geode_rules_with_status(RULE_PROVED), json,
                           "unproved_rules");
    json_begin_array(json, "horizons");
    for (int32_t minutes = audit->minutes.least; minutes <= audit->minutes.most; minutes++) {
        json_begin_object(json, NULL);
        json_put_int(json, "minutes", minutes);
        json_put_count(json, "checked", sweep.checked[minutes]);
        json_put_count(json, "wrong", sweep.wrong[minutes]);
        json_end_object(json);
    }
    json_end_array(json);
    if (sweep.smallest.minutes > 0) write_counterexample(run, &sweep.smallest, json);
    else json_put_null(json, "counterexample");
}

void geode_audit_summarise(const spl_run *run, const void *state, Buffer *out) {
    const Audit *audit = state;
    Sweep sweep = whole_sweep(run, audit);
    const Counterexample *example = &sweep.smallest;
    bool is_whole = sweep.checked[0] == audit->case_count;
    buffer_text(out, "Checked ");
    buffer_count(out, sweep.checked[0], "case");
    buffer_text(out, is_whole ? ": " : " out of ");
    buffer_count(out, audit->blueprint_count, "blueprint");
    buffer_text(out, " at ");
    buffer_count(out, (uint64_t)audit->minutes.most + 1 - (uint64_t)audit->minutes.least,
                 "horizon");
    if (example->minutes == 0) {
        buffer_text(
            out,
            geode_is_exact(audit->method)
                ? ".\nNo counterexample: every rule in force is proved. Name others with --rules.\n"
                : ".\nNo counterexample found. That is evidence, not proof.\n");
        return;
    }
    buffer_text(out, ".\n\nMinutes       Wrong\n");
    for (int32_t minutes = example->minutes; minutes <= audit->minutes.most; minutes++) {
        if (sweep.checked[minutes] == 0) continue;
        buffer_format(out, "%7d %11llu\n", minutes, (unsigned long long)sweep.wrong[minutes]);
    }
    buffer_format(out, "\nThe smallest counterexample%s opens ", is_whole ? "" : " so far");
    buffer_count(out, (uint64_t)example->best, "geode");
    buffer_format(out, " in %d minutes, but the rules find %d:\n", example->minutes,
                  example->found);
    blueprint_write(&example->blueprint, out);
    buffer_char(out, '\n');
    write_address(run, example, out);
    buffer_char(out, '\n');
}
