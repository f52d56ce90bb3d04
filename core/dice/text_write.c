#include "dice/text.h"

#include <stdio.h>
#include <string.h>

Words dice_words(const char *format, ...) {
    Words words;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(words.text, sizeof words.text, format, values);
    va_end(values);
    return words;
}

Words dice_letters(Hand hand) {
    Words words = {""};
    char *end = words.text;
    for (Face face = FACE_TANK; face < FACE_COUNT; face++) {
        for (int i = 0; i < hand_count(hand, face); i++) *end++ = DICE_LETTERS[face];
    }
    return words;
}

const char *dice_face_plural(Face face) {
    static const char *const names[] = {"tanks", "rays", "humans", "cows", "chickens"};
    return names[face];
}

Words dice_group(Face face, int count) {
    const char *plural = dice_face_plural(face);
    return dice_words("%d %.*s", count, (int)strlen(plural) - (count == 1), plural);
}

Words dice_count(int dice) { return dice_words("%d %s", dice, dice == 1 ? "die" : "dice"); }

Words dice_points(int points) { return dice_words("%d point%s", points, points == 1 ? "" : "s"); }

Words dice_decimal(double value, int places) {
    long long scale = (long long)dice_power(10, places);
    long long scaled = (long long)((value > 0 ? value : 0) * (double)scale + 0.5);
    return dice_words("%lld.%0*lld", scaled / scale, places, scaled % scale);
}

Words dice_percent(double chance) {
    if (chance < DICE_TIE) return dice_words("0%%");
    if (chance > 1 - DICE_TIE) return dice_words("100%%");
    if (chance < 0.0005) return dice_words("<0.1%%");
    if (chance >= 0.9995) return dice_words(">99.9%%");
    return dice_words("%s%%", dice_decimal(100 * chance, 1).text);
}

void dice_put_outlook(Json *json, const Outlook *outlook) {
    json_put_real(json, "expected", outlook->mean);
    json_put_real(json, "zero", outlook->zero);
    json_put_real(json, "bust", outlook->bust);
}

void dice_put_distribution(Json *json, const Distribution *scores, int dice) {
    json_begin_array(json, "distribution");
    for (int score = 0; score <= dice_top_score(dice); score++) {
        json_put_real(json, NULL, scores->of[score]);
    }
    json_end_array(json);
}
