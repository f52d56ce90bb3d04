#include "dice/text.h"

#include "base/scanner.h"

#include <string.h>

typedef struct {
    spl_run *run;
    const char *option;
    Scanner cursor;
    int dice;
    int total;
} HandReader;

/* One face, with the count before it if there is one. */
static bool read_group(HandReader *reader, Hand *hand) {
    Scanner *cursor = &reader->cursor;
    const char *text = cursor->source->text;
    int count = is_digit(text[cursor->at]) ? 0 : 1;
    size_t from = cursor->at;
    for (; is_digit(text[cursor->at]); cursor->at++) {
        if (count <= DICE_MAX) count = count * 10 + (text[cursor->at] - '0');
    }
    /* In "T2 R3 H" the counts were surely not meant for the faces that follow them. */
    bool clings_to_last_face =
        from > 0 && cursor->at > from && is_letter(text[from - 1]) && !is_letter(text[cursor->at]);
    if (clings_to_last_face || scan_at_end(cursor)) {
        return run_refuse(
            reader->run, reader->option,
            "%s has a count with no face at column %zu; a count goes before its face, as in 3R",
            reader->option, from + 1);
    }
    const char *letter = strchr(DICE_LETTERS, to_upper(text[cursor->at]));
    if (!letter) {
        return run_refuse(reader->run, reader->option,
                          "%s has %s at column %zu, which is not a face: use T for a tank, R a "
                          "ray, H a human, C a cow and K a chicken",
                          reader->option, source_quote(cursor->source, cursor->at).text,
                          cursor->at + 1);
    }
    reader->total += count;
    if (reader->total > reader->dice) {
        return run_refuse(reader->run, reader->option,
                          "%s has too many dice at column %zu: the game has %d", reader->option,
                          cursor->at + 1, reader->dice);
    }
    cursor->at++;
    *hand = hand_plus(*hand, (Face)(letter - DICE_LETTERS), count);
    return true;
}

/* Up to the end, or up to `stop`. */
static bool read_groups(HandReader *reader, char stop, Hand *hand) {
    *hand = (Hand){0};
    while (!scan_at_end(&reader->cursor) && scan_peek(&reader->cursor) != stop) {
        if (!scan_char(&reader->cursor, ',') && !read_group(reader, hand)) return false;
    }
    return true;
}

/* Adds what was set aside from one roll. */
static bool add_taken(const HandReader *reader, int roll, Hand taken, Hand *held) {
    Face chosen = FACE_TANK;
    for (Face face = FACE_RAY; face < FACE_COUNT; face++) {
        if (hand_count(taken, face) == 0) continue;
        if (!hand_can_take(*held, taken, face)) {
            return run_refuse(reader->run, reader->option,
                              "%s takes %s again in roll %d, but a kind of earthling can be taken "
                              "only once a turn",
                              reader->option, dice_face_plural(face), roll);
        }
        if (chosen != FACE_TANK) {
            return run_refuse(reader->run, reader->option,
                              "%s takes both %s and %s in roll %d, but a roll gives only one face "
                              "besides its tanks",
                              reader->option, dice_face_plural(chosen), dice_face_plural(face),
                              roll);
        }
        chosen = face;
    }
    *held = chosen == FACE_TANK ? hand_with_tanks(*held, taken)
                                : hand_after_taking(*held, taken, chosen);
    return true;
}

bool dice_read_hand(spl_run *run, const char *option, bool held, Hand *hand) {
    Source text = run_option_source(run, option);
    if (run_failed(run)) return false;
    HandReader reader = {run, option, scan_source(&text), (int)run_integer(run, "dice"), 0};
    *hand = (Hand){0};
    Scanner nothing = reader.cursor;
    if ((scan_word(&nothing, "none") || scan_char(&nothing, '-')) && scan_at_end(&nothing))
        return true;
    if (!held || !strchr(text.text, '/')) return read_groups(&reader, '\0', hand);
    int roll = 1;
    do {
        Hand taken;
        if (!read_groups(&reader, '/', &taken) || !add_taken(&reader, roll++, taken, hand))
            return false;
    } while (scan_char(&reader.cursor, '/'));
    return true;
}
