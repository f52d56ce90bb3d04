#include "geode/lab/link.h"

#include "base/scanner.h"

#include <string.h>

extern const Command geode_solve_command;

static const char route[] = "/geode/solve";

typedef struct {
    Buffer pairs;
    uint32_t sum;
} Link;

static void add_to_sum(Link *link, const char *text) {
    for (; *text; text++) link->sum = (link->sum ^ (unsigned char)*text) * 0x01000193U;
}

static void add_pair(Link *link, const char *key, const char *value) {
    const char *const parts[] = {"&", key, "=", value};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) add_to_sum(link, parts[i]);
    buffer_format(&link->pairs, "&%s=", key);
    for (; *value; value++) {
        bool is_plain = is_letter(*value) || is_digit(*value) || strchr("-_.,", *value);
        if (is_plain) buffer_char(&link->pairs, *value);
        else buffer_format(&link->pairs, "%%%02X", (unsigned char)*value);
    }
}

/* One stored block of deflate, in base64url: a blueprint is too short to be worth squeezing. */
static void pack(const Blueprint *blueprint, Buffer *out) {
    enum { HEADER = 5 };
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    Buffer block = {.heap = out->heap};
    buffer_extend(&block, HEADER);
    blueprint_write(blueprint, &block);
    if (block.size > HEADER) {
        uint8_t *bytes = (uint8_t *)block.data;
        size_t size = block.size - HEADER;
        memcpy(bytes,
               (uint8_t[]){1, (uint8_t)size, (uint8_t)(size >> 8), (uint8_t)~size,
                           (uint8_t)(~size >> 8)},
               HEADER);
        for (size_t bit = 0; bit < 8 * block.size; bit += 6) {
            unsigned two = (unsigned)bytes[bit / 8] << 8 | bytes[bit / 8 + 1];
            buffer_char(out, alphabet[two >> (10 - bit % 8) & 63]);
        }
    }
    buffer_free(&block);
}

static const char *value_for(const spl_run *run, const spl_option *option) {
    static const char *const carried[] = {"algorithm", "width",   "rules",
                                          "without",   "own-cut", "own-bound"};
    for (size_t i = 0; i < sizeof carried / sizeof *carried; i++) {
        if (strcmp(option->name, carried[i]) == 0) return spl_get_option(run, option->name);
    }
    return option->initial;
}

static void add_made_pair(Link *link, const char *key, Buffer *value) {
    add_pair(link, key, buffer_bytes(value).data);
    buffer_reset(value);
}

void geode_write_link(const spl_run *run, const Blueprint *blueprint, int32_t minutes,
                      Buffer *out) {
    const spl_command *solve = &geode_solve_command.info;
    Link link = {{.heap = out->heap}, 0x811C9DC5U};
    Buffer value = {.heap = out->heap};
    add_to_sum(&link, route);
    add_to_sum(&link, "&v=1");
    buffer_integer(&value, solve->revision);
    add_made_pair(&link, "rev", &value);
    const spl_option *option = NULL;
    for (size_t i = 0; (option = spl_option_at(solve, i)); i++) {
        if (strcmp(option->name, "minutes") == 0) buffer_integer(&value, minutes);
        else buffer_text(&value, value_for(run, option));
        add_made_pair(&link, option->name, &value);
    }
    add_pair(&link, "file", "counterexample.txt");
    pack(blueprint, &value);
    add_made_pair(&link, "in", &value);
    buffer_format(out, "#%s?v=1&sum=%08x%s", route, (unsigned)link.sum,
                  buffer_bytes(&link.pairs).data);
    buffer_free(&value);
    buffer_free(&link.pairs);
}
