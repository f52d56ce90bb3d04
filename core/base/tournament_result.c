/* The standings of a race, over the heats that every entrant has run. */
#include "base/tournament.h"

typedef struct {
    uint32_t entrant;
    uint32_t solved;
    uint32_t wins;
    double means[TOURNAMENT_MEASURES];
} Standing;

static const TournamentResult *result_at(const Tournament *tournament, uint32_t heat,
                                         uint32_t entrant) {
    return &tournament->results[heat * tournament->entrant_count + entrant];
}

static bool is_better(const TournamentRules *rules, const double *these, const double *those) {
    for (int i = 0; i < TOURNAMENT_MEASURES; i++) {
        if (these[i] != those[i]) return (these[i] > those[i]) == rules->measures[i].more_is_better;
    }
    return false;
}

static bool wins(const Tournament *tournament, uint32_t heat, const TournamentResult *result) {
    for (uint32_t i = 0; i < tournament->entrant_count; i++) {
        const TournamentResult *rival = result_at(tournament, heat, i);
        if (rival->solved && is_better(tournament->rules, rival->values, result->values))
            return false;
    }
    return true;
}

static Standing standing_of(const Tournament *tournament, uint32_t entrant) {
    Standing standing = {.entrant = entrant};
    for (uint32_t heat = 0; heat < tournament->heats_run; heat++) {
        const TournamentResult *result = result_at(tournament, heat, entrant);
        if (!result->solved) continue;
        standing.solved++;
        standing.wins += wins(tournament, heat, result);
        for (int i = 0; i < TOURNAMENT_MEASURES; i++) standing.means[i] += result->values[i];
    }
    for (int i = 0; i < TOURNAMENT_MEASURES && standing.solved > 0; i++)
        standing.means[i] /= standing.solved;
    return standing;
}

/* By heats solved, then by the means. Ties stay in the order of the choices. */
static void rank(const Tournament *tournament, Standing *table) {
    for (uint32_t i = 0; i < tournament->entrant_count; i++) {
        Standing next = standing_of(tournament, i);
        uint32_t place = i;
        for (; place > 0; place--) {
            const Standing *above = &table[place - 1];
            if (next.solved < above->solved ||
                (next.solved == above->solved &&
                 !is_better(tournament->rules, next.means, above->means))) {
                break;
            }
            table[place] = *above;
        }
        table[place] = next;
    }
}

static void put_option(void *json, const char *name, const char *value) {
    json_put_text(json, name, value);
}

static void put_command(const spl_run *run, const TournamentRules *rules, const char *key,
                        const char *command, Json *json) {
    if (!command) {
        json_put_null(json, key);
        return;
    }
    json_begin_object(json, key);
    json_put_text(json, "command", command);
    json_begin_object(json, "options");
    tournament_pass_options(run, rules, command, put_option, json);
    json_end_object(json);
    json_end_object(json);
}

static void put_value(Json *json, const char *key, bool known, double value) {
    if (known) json_put_decimal(json, key, value, value == (double)(int64_t)value ? 0 : 3);
    else json_put_null(json, key);
}

static void put_standing(const Tournament *tournament, const Standing *standing, Json *json) {
    json_begin_object(json, NULL);
    json_put_text(json, "name", tournament->entrants[standing->entrant]->name);
    json_put_text(json, "label", tournament->entrants[standing->entrant]->label);
    json_put_count(json, "solved", standing->solved);
    json_put_count(json, "wins", standing->wins);
    json_begin_object(json, "means");
    for (int i = 0; i < TOURNAMENT_MEASURES; i++) {
        put_value(json, tournament->rules->measures[i].key, standing->solved > 0,
                  standing->means[i]);
    }
    json_end_object(json);
    json_begin_object(json, "values");
    for (int i = 0; i < TOURNAMENT_MEASURES; i++) {
        json_begin_array(json, tournament->rules->measures[i].key);
        for (uint32_t heat = 0; heat < tournament->heats_run; heat++) {
            const TournamentResult *result = result_at(tournament, heat, standing->entrant);
            put_value(json, NULL, result->solved, result->values[i]);
        }
        json_end_array(json);
    }
    json_end_object(json);
    json_end_object(json);
}

void tournament_report(const spl_run *run, const void *state, Json *json) {
    const Tournament *tournament = state;
    const TournamentRules *rules = tournament->rules;
    Standing table[TOURNAMENT_MOST_ENTRANTS];
    rank(tournament, table);
    json_put_count(json, "heats", tournament->heats_run);
    json_begin_array(json, "standings");
    for (uint32_t i = 0; i < tournament->entrant_count; i++)
        put_standing(tournament, &table[i], json);
    json_end_array(json);
    json_begin_array(json, "measures");
    for (int i = 0; i < TOURNAMENT_MEASURES; i++) {
        json_begin_object(json, NULL);
        json_put_text(json, "key", rules->measures[i].key);
        json_put_text(json, "label", rules->measures[i].label);
        json_put_bool(json, "more_is_better", rules->measures[i].more_is_better);
        json_end_object(json);
    }
    json_end_array(json);
    /* All that it takes to run one heat again. */
    put_command(run, rules, "generator", rules->generator, json);
    put_command(run, rules, "contest", rules->contest, json);
    json_put_text(json, "entry", rules->entry);
    json_put_text(json, "varies", rules->varies ? rules->varies : "seed");
    json_put_count(json, "first_heat", tournament->first_heat);
}

static void write_mean(const Standing *standing, int measure, Buffer *out) {
    Buffer text = {.heap = out->heap};
    if (standing->solved > 0) buffer_decimal(&text, standing->means[measure], 2);
    buffer_format(out, "%16s", standing->solved > 0 ? buffer_bytes(&text).data : "-");
    buffer_free(&text);
}

void tournament_summarise(const spl_run *run, const void *state, Buffer *out) {
    (void)run;
    const Tournament *tournament = state;
    Standing table[TOURNAMENT_MOST_ENTRANTS];
    rank(tournament, table);
    buffer_format(out, "%-16s%8s%8s", "", "Solved", "Wins");
    for (int i = 0; i < TOURNAMENT_MEASURES; i++)
        buffer_format(out, "%16s", tournament->rules->measures[i].label);
    for (const Standing *row = table; row < table + tournament->entrant_count; row++) {
        buffer_format(out, "\n%-16s%8u%8u", tournament->entrants[row->entrant]->name,
                      (unsigned)row->solved, (unsigned)row->wins);
        for (int i = 0; i < TOURNAMENT_MEASURES; i++) write_mean(row, i, out);
    }
    buffer_text(out, "\n\nOver ");
    buffer_count(out, tournament->heats_run, "heat");
    buffer_text(out, ". Each mean is over the heats solved, and a tie is a win for each.\n");
}

static void answer_standings(spl_run *run, void *state, const char *argument, Json *json) {
    (void)argument;
    json_begin_object(json, NULL);
    tournament_report(run, state, json);
    json_end_object(json);
}

const Query tournament_queries[] = {
    {{"standings", "The standings so far.", false}, answer_standings},
    {.answer = NULL},
};
