/* The result of `geode solve`, for programs and for people. */
#include "geode/describe.h"
#include "geode/solve/batch.h"

enum { PART_TWO_BLUEPRINTS = 3 };

static uint64_t quality_sum(const GeodeBatch *batch) {
    uint64_t sum = 0;
    for (size_t i = 0; i < batch->blueprints.count; i++) {
        sum += batch->blueprints.items[i].id * (uint64_t)batch->answers[i].geodes;
    }
    return sum;
}

static uint64_t product_of_first(const GeodeBatch *batch) {
    uint64_t product = 1;
    for (size_t i = 0; i < batch->blueprints.count && i < PART_TWO_BLUEPRINTS; i++) {
        product *= (uint64_t)batch->answers[i].geodes;
    }
    return product;
}

static RuleSet unproved_rules(const GeodeBatch *batch) {
    return batch->method.rules & ~geode_rules_with_status(RULE_PROVED);
}

/* Growing a long report bit by bit would cost a fifth of the whole command. */
static void make_room(const GeodeBatch *batch, Buffer *out) {
    enum { FOR_A_BLUEPRINT = 128, FOR_A_BUILD = 34, FOR_THE_REST = 1024 };
    size_t room = FOR_THE_REST;
    for (size_t i = 0; i < batch->blueprints.count; i++) {
        room += FOR_A_BLUEPRINT + (size_t)FOR_A_BUILD * batch->answers[i].plan.count;
    }
    if (buffer_extend(out, room)) out->size -= room;
}

void geode_batch_report(const spl_run *run, const void *state, Json *json) {
    (void)run;
    const GeodeBatch *batch = state;
    make_room(batch, json->out);
    json_begin_array(json, "blueprints");
    for (size_t i = 0; i < batch->blueprints.count; i++) {
        const GeodeAnswer *answer = &batch->answers[i];
        json_begin_object(json, NULL);
        json_put_count(json, "id", batch->blueprints.items[i].id);
        json_put_int(json, "geodes", answer->geodes);
        json_put_int(json, "upper_bound", answer->bound);
        json_put_count(json, "nodes", answer->nodes);
        json_put_count(json, "cuts", answer->steps + 1 - answer->nodes);
        geode_write_plan(&answer->plan, json);
        json_end_object(json);
    }
    json_end_array(json);
    json_put_count(json, "quality_sum", quality_sum(batch));
    json_put_count(json, "first_three_product", product_of_first(batch));
    geode_write_rule_names(unproved_rules(batch), json, "unproved_rules");
}

void geode_batch_summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const GeodeBatch *batch = state;
    if (batch->blueprints.count == 1) {
        geode_tabulate_minutes(&batch->first.search.problem, &batch->answers[0].plan, out);
        buffer_char(out, '\n');
    }
    buffer_text(out, "Blueprint  Geodes        Nodes\n");
    const char *hedge = "";
    for (size_t i = 0; i < batch->blueprints.count; i++) {
        const GeodeAnswer *answer = &batch->answers[i];
        buffer_format(out, "%9u %7d %12llu", (unsigned)batch->blueprints.items[i].id,
                      answer->geodes, (unsigned long long)answer->nodes);
        if (!answer->complete && answer->bound > answer->geodes) {
            buffer_format(out, "  not proved: at most %d", answer->bound);
            hedge = "at least ";
        }
        buffer_char(out, '\n');
    }
    size_t count = batch->blueprints.count;
    bool has_all = count == batch->count_in_file;
    bool is_part_one = batch->minutes == 24 && has_all;
    bool is_part_two = batch->minutes == 32 && (has_all || count >= PART_TWO_BLUEPRINTS);
    buffer_text(out, "\nIn ");
    buffer_count(out, (uint64_t)batch->minutes, "minute");
    buffer_format(out, "%s:\n", has_all ? "" : ", of these alone");
    buffer_format(out, "  sum of number x geodes      %s%llu%s\n", hedge,
                  (unsigned long long)quality_sum(batch), is_part_one ? "  (part 1)" : "");
    buffer_format(out, "  product of the first three  %s%llu%s\n", hedge,
                  (unsigned long long)product_of_first(batch), is_part_two ? "  (part 2)" : "");
    if (batch->exact) return;
    buffer_text(out, "\nThe true figures may be higher, since these are not proved: ");
    geode_list_rules(unproved_rules(batch), ", ", out);
    buffer_text(out, ".\n");
}
