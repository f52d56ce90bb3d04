#include "base/json.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static bool is_plain(char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
}

static void append_string(Buffer *out, spl_bytes text) {
    buffer_char(out, '"');
    for (size_t at = 0; at < text.size;) {
        size_t from = at;
        while (at < text.size && is_plain(text.data[at])) at++;
        buffer_append(out, text.data + from, at - from);
        if (at == text.size) break;
        uint32_t character = utf8_next(text.data, text.size, &at);
        if (character == '\n') buffer_text(out, "\\n");
        else if (character == '"' || character == '\\') buffer_format(out, "\\%c", (int)character);
        else if (character < ' ') buffer_format(out, "\\u%04x", (unsigned)character);
        else utf8_append(out, character);
    }
    buffer_char(out, '"');
}

static void begin_value(Json *json, const char *key) {
    if (json->after_value) buffer_char(json->out, ',');
    json->after_value = true;
    if (!key) return;
    append_string(json->out, (spl_bytes){key, strlen(key)});
    buffer_char(json->out, ':');
}

static void begin_group(Json *json, const char *key, char bracket) {
    begin_value(json, key);
    buffer_char(json->out, bracket);
    json->after_value = false;
}

static void end_group(Json *json, char bracket) {
    buffer_char(json->out, bracket);
    json->after_value = true;
}

void json_begin_object(Json *json, const char *key) { begin_group(json, key, '{'); }
void json_end_object(Json *json) { end_group(json, '}'); }
void json_begin_array(Json *json, const char *key) { begin_group(json, key, '['); }
void json_end_array(Json *json) { end_group(json, ']'); }

void json_put_raw(Json *json, const char *key, const char *text) {
    begin_value(json, key);
    buffer_text(json->out, text);
}

void json_put_null(Json *json, const char *key) { json_put_raw(json, key, "null"); }

void json_put_bool(Json *json, const char *key, bool value) {
    json_put_raw(json, key, value ? "true" : "false");
}

void json_put_int(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    buffer_integer(json->out, value);
}

void json_put_count(Json *json, const char *key, uint64_t value) {
    json_put_int(json, key, (int64_t)value);
}

void json_put_count_if(Json *json, const char *key, bool known, uint64_t value) {
    if (known) json_put_count(json, key, value);
    else json_put_null(json, key);
}

void json_put_real(Json *json, const char *key, double value) {
    char text[32];
    (void)snprintf(text, sizeof text, "%.17g", value);
    char *comma = strchr(text, ',');
    if (comma) *comma = '.';
    json_put_raw(json, key, text);
}

void json_put_decimal(Json *json, const char *key, double value, int places) {
    begin_value(json, key);
    buffer_decimal(json->out, value, places);
}

void json_put_bytes(Json *json, const char *key, spl_bytes text) {
    begin_value(json, key);
    append_string(json->out, text);
}

void json_put_text(Json *json, const char *key, const char *text) {
    if (text) json_put_bytes(json, key, (spl_bytes){text, strlen(text)});
    else json_put_null(json, key);
}

void json_put_pair(Json *json, const char *key, int64_t x, int64_t y) {
    json_begin_array(json, key);
    json_put_int(json, NULL, x);
    json_put_int(json, NULL, y);
    json_end_array(json);
}

void json_put_error(Json *json, const spl_error *error) {
    static const char *const kinds[] = {"none", "usage", "input", "limit", "memory", "internal"};
    json_put_text(json, "kind", kinds[error->kind]);
    json_put_text(json, "message", error->message);
    json_put_text(json, "option", error->option);
    json_put_text(json, "input", error->input);
    json_put_count_if(json, "line", error->line > 0, error->line);
    json_put_count_if(json, "column", error->line > 0, error->column);
}

void json_put_fault(Json *json, const char *key, const spl_error *error) {
    if (!error_failed(error)) {
        json_put_null(json, key);
        return;
    }
    json_begin_object(json, key);
    json_put_error(json, error);
    json_end_object(json);
}
