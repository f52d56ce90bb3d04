#include "salta/race/army.h"

#include "base/random.h"

static void chart_piece(SaltaAtlas *atlas, int piece) {
    Squares seen = 0;
    Squares ring = salta_bit(atlas->goal[piece]);
    for (int distance = 0; distance <= SALTA_FARTHEST; distance++) {
        atlas->ring[piece][distance] = ring;
        for (Squares left = ring; left; left &= left - 1) {
            int square = salta_first(left);
            Squares lanes = salta_bit(square);
            for (Squares next = salta_around(lanes) & seen; next; next &= next - 1) {
                lanes |= atlas->lanes[piece][salta_first(next)];
            }
            atlas->distance[piece][square] = (uint8_t)distance;
            atlas->lanes[piece][square] = lanes;
            if (salta_size(lanes) == distance + 1) atlas->one_lane[piece] |= salta_bit(square);
        }
        seen |= ring;
        ring = salta_around(ring) & ~seen;
    }
}

void salta_atlas_fill(SaltaAtlas *atlas) {
    *atlas = (SaltaAtlas){.goal = {0}};
    Random random = random_seeded(0, 0);
    for (int piece = 0; piece < SALTA_PIECES; piece++) {
        atlas->goal[piece] = (uint8_t)salta_goal(SALTA_GREEN, piece);
        chart_piece(atlas, piece);
        for (int i = 0; i < SALTA_BITS; i++) atlas->key[piece][i] = random_next(&random);
    }
}

SaltaArmy salta_army_of(const SaltaAtlas *atlas, const SaltaPosition *position, int side) {
    SaltaArmy army = {.squares = 0};
    for (int piece = 0; piece < SALTA_PIECES; piece++) {
        int square = salta_seen_by(side, position->at[side][piece]);
        army.at[piece] = (uint8_t)square;
        army.piece_on[square] = (uint8_t)piece;
        army.squares |= salta_bit(square);
        army.key ^= atlas->key[piece][square];
        army.distance += atlas->distance[piece][square];
    }
    return army;
}
