#include "mine/score/roster.h"

#include "base/random.h"
#include "base/utf8.h"
#include "mine/score/csv.h"
#include "mine/solution.h"

#include <string.h>

static bool same_letters(const char *a, const char *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (to_upper(a[i]) != to_upper(b[i])) return false;
    }
    return true;
}

/* Only these extensions go, since a name in a table may have a dot of its own. */
static spl_bytes name_in(const char *label) {
    static const char *const extensions[] = {".txt", ".desc", ".sol", ".buy"};
    for (const char *at = label; *at; at++) {
        if (*at == '/' || *at == '\\') label = at + 1;
    }
    size_t size = strlen(label);
    for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++) {
        size_t length = strlen(extensions[i]);
        if (size <= length || !same_letters(label + size - length, extensions[i], length)) continue;
        size -= length;
        if (i > 0) break;
    }
    return (spl_bytes){label, size};
}

/* The slot that has this name, or the empty one where it would go. */
static uint32_t *slot_for(const Roster *roster, spl_bytes name) {
    uint64_t hash = 0;
    for (size_t i = 0; i < name.size; i++) {
        hash = random_mix(hash + (unsigned char)to_upper(name.data[i]));
    }
    for (;; hash++) {
        uint32_t *slot = &roster->slots[hash % roster->slot_count];
        if (*slot == 0) return slot;
        const char *other = roster->entries.items[*slot - 1].name;
        if (strlen(other) == name.size && same_letters(other, name.data, name.size)) return slot;
    }
}

size_t roster_find(const Roster *roster, const char *label) {
    uint32_t slot = *slot_for(roster, name_in(label));
    return slot > 0 ? slot - 1 : roster->entries.count;
}

static bool read_best_times(spl_run *run, Roster *roster) {
    static const char *const columns[] = {
        TASK_COLUMN, "best beststeps besttime targetsteps target steps time timesteps"};
    Source source;
    CsvReader reader;
    if (!run_tidy_input(run, "best", &source)) return false;
    if (!source.text) return true;
    if (!csv_open(&reader, &source, &run->kept, columns, 2)) return false;
    for (CsvField row[2]; csv_next(&reader, row);) {
        size_t found = roster_find(roster, row[0].text);
        uint32_t steps = 0;
        if (found == roster->entries.count || csv_is_blank(row[1])) continue;
        if (!csv_count(&reader, row[1], MINE_MAX_ACTIONS, &steps)) return false;
        uint32_t *best = &roster->entries.items[found].listed_best;
        if (*best == 0 || steps < *best) *best = steps;
    }
    return !run_failed(run);
}

bool roster_read(spl_run *run, Roster *roster) {
    *roster = (Roster){.slot_count = 2 * run->inputs.count + 1};
    roster->slots = HEAP_NEW(&run->kept, uint32_t, roster->slot_count);
    size_t cursor = 0;
    for (Source task; !run_failed(run) && (task = run_next_input(run, "tasks", &cursor)).text;) {
        spl_bytes name = name_in(task.label);
        uint32_t *slot = slot_for(roster, name);
        if (*slot > 0) {
            (void)LIST_PUSH(&run->kept, &roster->unmatched, task.label);
            continue;
        }
        RosterEntry entry = {heap_copy(&run->kept, name.data, name.size), task, 0};
        (void)LIST_PUSH(&run->kept, &roster->entries, entry);
        *slot = (uint32_t)roster->entries.count;
    }
    return !run_failed(run) && read_best_times(run, roster);
}

/* Pasted or piped text has no name to go by. */
static bool is_nameless(const Source *source) {
    return strcmp(source->label, source->name) == 0 || strcmp(source->label, "stdin") == 0;
}

Source *roster_pair(spl_run *run, Roster *roster, const char *input) {
    size_t count = roster->entries.count;
    Source *files = HEAP_NEW(&run->kept, Source, count);
    size_t cursor = 0;
    for (Source file; files && (file = run_next_input(run, input, &cursor)).text;) {
        size_t found = roster_find(roster, file.label);
        if (count == 1 && (is_nameless(&file) || is_nameless(&roster->entries.items[0].task))) {
            found = 0;
        }
        if (found < count && !files[found].text) files[found] = file;
        else if (!LIST_PUSH(&run->kept, &roster->unmatched, file.label)) return NULL;
    }
    return files;
}

void roster_put_unmatched(const Roster *roster, Json *json) {
    json_begin_array(json, "unmatched");
    for (size_t i = 0; i < roster->unmatched.count; i++) {
        json_put_text(json, NULL, roster->unmatched.items[i]);
    }
    json_end_array(json);
}

void roster_list_unmatched(const Roster *roster, Buffer *out) {
    enum { MOST_NAMED = 20 };
    size_t count = roster->unmatched.count;
    if (count == 0) return;
    buffer_text(out, "Left out, having no task of that name or a name already taken:\n");
    for (size_t i = 0; i < count && i < MOST_NAMED; i++) {
        buffer_format(out, "  %s\n", roster->unmatched.items[i]);
    }
    if (count > MOST_NAMED)
        buffer_format(out, "  and %zu more; --json has all\n", count - MOST_NAMED);
}

static size_t width_of(const char *name) {
    size_t width = 0;
    for (size_t at = 0, size = strlen(name); at < size; width++) utf8_next(name, size, &at);
    return width;
}

void roster_write_name(Buffer *out, const char *name, size_t width) {
    buffer_format(out, "%s%*s", name, (int)(width - width_of(name)), "");
}

size_t roster_name_width(const Roster *roster) {
    size_t widest = sizeof "Total" - 1;
    for (size_t i = 0; i < roster->entries.count; i++) {
        size_t width = width_of(roster->entries.items[i].name);
        if (width > widest) widest = width;
    }
    return widest;
}
