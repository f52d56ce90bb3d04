#include "base/frame.h"

void frame_begin(Json *json, Buffer *sentence, const Counter *counters, size_t counter_count) {
    json_begin_object(json, NULL);
    json_put_bytes(json, "sentence", buffer_bytes(sentence));
    buffer_free(sentence);
    json_begin_object(json, "counters");
    for (size_t i = 0; i < counter_count; i++) {
        if (counters[i].label) json_put_count(json, counters[i].label, counters[i].value);
    }
    json_end_object(json);
}
