/* A JSON writer. Inside an object give each value a key; inside an array or at the top, NULL. */
#ifndef SPELUNK_BASE_JSON_H
#define SPELUNK_BASE_JSON_H

#include "base/buffer.h"

typedef struct {
    Buffer *out;
    bool after_value;
} Json;

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

void json_put_null(Json *json, const char *key);
void json_put_bool(Json *json, const char *key, bool value);
void json_put_int(Json *json, const char *key, int64_t value);
void json_put_count(Json *json, const char *key, uint64_t value);
/* The count, or null if it is not `known`. */
void json_put_count_if(Json *json, const char *key, bool known, uint64_t value);
/* With every digit that tells it from its neighbours. It must be finite. */
void json_put_real(Json *json, const char *key, double value);
void json_put_decimal(Json *json, const char *key, double value, int places);
/* A NULL text is written as null. */
void json_put_text(Json *json, const char *key, const char *text);
void json_put_bytes(Json *json, const char *key, spl_bytes text);
/* [x, y] */
void json_put_pair(Json *json, const char *key, int64_t x, int64_t y);
/* Text that is JSON already. */
void json_put_raw(Json *json, const char *key, const char *text);
/* The kind, place and cause of an error, as members of the open object. */
void json_put_error(Json *json, const spl_error *error);
/* The same as an object; null if there is no error. */
void json_put_fault(Json *json, const char *key, const spl_error *error);

#endif
