/* What a debugger shows. */
#include "farmer/compiler/lexer.h"
#include "farmer/machine/machine.h"

enum { MOST_CALLS_SHOWN = 12, MOST_VARIABLES_SHOWN = 200 };

static const Function *running_function(const FarmerVm *vm) {
    return program_function_at(vm->program, vm->pc);
}

static uint32_t local_name(const FarmerVm *vm, uint32_t index) {
    return vm->program->local_names.items[running_function(vm)->first_local + index];
}

static Value local_value(const FarmerVm *vm, uint32_t index) {
    Value value = vm->slots.items[vm->base + index];
    return value_is(value, KIND_CELL) ? *object_words(vm, value) : value;
}

static Value global_value(const FarmerVm *vm, uint32_t name) {
    return vm->slots.items[program_global(vm->program, running_function(vm)->module, name)];
}

static Value value_named(const FarmerVm *vm, uint32_t name) {
    for (uint32_t i = 0; i < running_function(vm)->locals; i++) {
        if (local_name(vm, i) == name) return local_value(vm, i);
    }
    return global_value(vm, name);
}

static void narrate_entry(const FarmerVm *vm, Buffer *out) {
    const Function *function = running_function(vm);
    if (function->name == FARMER_NO_NAME) {
        buffer_format(out, "starts to run %.60s",
                      farmer_file_name(farmer_file_at(vm->program, vm->pc)));
        return;
    }
    buffer_format(out, "calls %.*s(", NAME_TEXT(vm->program->names.items[function->name]));
    for (uint32_t i = 0; i < function->parameters && i < 4; i++) {
        buffer_format(out, "%s%s", i > 0 ? ", " : "", farmer_brief(vm, local_value(vm, i)).text);
    }
    buffer_text(out, function->parameters > 4 ? ", ...)" : ")");
}

static void narrate_assignment(const FarmerVm *vm, uint32_t name, bool in_scope, Buffer *out) {
    if (name == FARMER_NO_NAME) {
        buffer_text(out, "assigns");
        return;
    }
    buffer_format(out, "sets %.*s", NAME_TEXT(vm->program->names.items[name]));
    if (in_scope) buffer_format(out, " to %s", farmer_brief(vm, value_named(vm, name)).text);
}

void farmer_narrate(const FarmerVm *vm, FarmerMark before, Buffer *out) {
    const FarmerProgram *program = vm->program;
    Origin origin = program->origins.items[before.pc];
    bool in_scope = vm->frames.count == before.depth &&
                    running_function(vm) == program_function_at(program, before.pc);
    if (vm->lines_printed > before.lines_printed) {
        buffer_text(out, "prints a line");
        return;
    }
    if (vm->frames.count > before.depth) {
        narrate_entry(vm, out);
        return;
    }
    bool enters = vm->pc == origin.detail;
    switch (origin.step) {
    case STEP_ASSIGN: narrate_assignment(vm, origin.detail, in_scope, out); break;
    case STEP_TEST:
        buffer_text(out, enters ? "finds its condition true" : "finds its condition false");
        break;
    case STEP_FOR: buffer_text(out, enters ? "takes the next item" : "has no more items"); break;
    case STEP_DEFINE:
    case STEP_IMPORT:
        buffer_format(out, "%s %.*s", origin.step == STEP_DEFINE ? "defines" : "imports",
                      NAME_TEXT(program->names.items[origin.detail]));
        break;
    case STEP_RETURN:
        buffer_format(
            out, "returns from %.*s",
            NAME_TEXT(program->names.items[program_function_at(program, before.pc)->name]));
        break;
    case STEP_BREAK: buffer_text(out, "leaves the loop"); break;
    case STEP_CONTINUE: buffer_text(out, "goes back to the top of the loop"); break;
    default: buffer_text(out, "runs");
    }
}

static void put_name(const FarmerVm *vm, Json *json, uint32_t index) {
    if (index == FARMER_NO_NAME) {
        json_put_null(json, "name");
        return;
    }
    Name name = vm->program->names.items[index];
    json_put_bytes(json, "name", (spl_bytes){name.text, name.size});
}

static void put_place(const FarmerVm *vm, Json *json, uint32_t pc) {
    json_put_text(json, "file", farmer_file_name(farmer_file_at(vm->program, pc)));
    json_put_count(json, "line", farmer_line_at(vm->program, pc));
}

static void put_calls(const FarmerVm *vm, Json *json) {
    json_put_count(json, "depth", vm->frames.count);
    json_begin_array(json, "calls");
    for (size_t up = 0; up <= vm->frames.count && up < MOST_CALLS_SHOWN; up++) {
        uint32_t pc = up == 0 ? vm->pc : vm->frames.items[vm->frames.count - up].call;
        json_begin_object(json, NULL);
        put_name(vm, json, program_function_at(vm->program, pc)->name);
        put_place(vm, json, pc);
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_variable(const FarmerVm *vm, Json *json, uint32_t name, Value value) {
    uint64_t length = 0;
    bool has_length = farmer_length(vm, value, &length);
    json_begin_object(json, NULL);
    put_name(vm, json, name);
    json_put_text(json, "value", farmer_brief(vm, value).text);
    json_put_count_if(json, "length", has_length, length);
    json_end_object(json);
}

void farmer_describe(const FarmerVm *vm, Json *json) {
    const FarmerProgram *program = vm->program;
    put_place(vm, json, vm->pc);
    put_calls(vm, json);
    json_begin_array(json, "locals");
    for (uint32_t i = 0; i < running_function(vm)->locals && i < MOST_VARIABLES_SHOWN; i++) {
        if (local_value(vm, i) != VALUE_UNBOUND)
            put_variable(vm, json, local_name(vm, i), local_value(vm, i));
    }
    json_end_array(json);
    json_begin_array(json, "globals");
    for (uint32_t name = 0, shown = 0; name < program->names.count && shown < MOST_VARIABLES_SHOWN;
         name++) {
        Value value = global_value(vm, name);
        if (value == program->names.items[name].builtin || name == program->dunder_name ||
            value_is(value, KIND_FUNCTION) || value_is(value, KIND_MODULE)) {
            continue;
        }
        put_variable(vm, json, name, value);
        shown++;
    }
    json_end_array(json);
}

static void begin_word(Json *json, const char *name, const char *kind) {
    json_begin_object(json, NULL);
    json_put_text(json, "name", name);
    json_put_text(json, "kind", kind);
}

static void put_words(Json *json, const char *const *names, size_t count, const char *kind,
                      const char *owner) {
    for (size_t i = 0; i < count; i++) {
        begin_word(json, names[i], kind);
        if (owner) json_put_text(json, "owner", owner);
        json_end_object(json);
    }
}

void farmer_list_words(const FarmerHost *host, Json *json) {
    json_begin_array(json, NULL);
    put_words(json, farmer_spellings, TOKEN_PLUS, "keyword", NULL);
    const FarmerBuiltin *builtin = NULL;
    for (uint32_t i = 0; (builtin = farmer_builtin_at(host, i)); i++) {
        if (!builtin->help) continue;
        begin_word(json, builtin->name, i < BUILTIN_LEN ? "method" : "function");
        json_put_text(json, "parameters", builtin->parameters);
        json_put_text(json, "help", builtin->help);
        json_end_object(json);
    }
    for (const FarmerGroup *group = host->groups; group < host->groups + host->group_count;
         group++) {
        if (group->name) put_words(json, &group->name, 1, "enum", NULL);
        put_words(json, group->members, group->count, "constant", group->name);
    }
    json_end_array(json);
}
