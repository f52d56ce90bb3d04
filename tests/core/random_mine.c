#include "random_mine.h"

#include "base/random.h"

#include <stdio.h>

/* Each 4 x 4 block may hold a pillar off its edges, and an item in its corner. */
enum { BLOCK = 4 };

char *random_mine(uint64_t seed) {
    Random random = random_seeded(seed, 0);
    unsigned across = 1 + random_below(&random, 8);
    unsigned blocks = across * (1 + random_below(&random, 8));
    unsigned width = across * BLOCK;
    unsigned height = blocks / across * BLOCK;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fprintf(out, "(0,0),(%u,0),(%u,%u),(0,%u)#(0,%u)#", width, width, height, height,
            random_below(&random, height));
    for (unsigned block = 0, made = 0; block < blocks; block++) {
        if (random_below(&random, 3) == 0) continue;
        unsigned x = block % across * BLOCK + 1;
        unsigned y = block / across * BLOCK + 1;
        unsigned right = x + 1 + random_below(&random, 2);
        unsigned top = y + 1 + random_below(&random, 2);
        fprintf(out, "%s(%u,%u),(%u,%u),(%u,%u),(%u,%u)", made++ > 0 ? ";" : "", x, y, right, y,
                right, top, x, top);
    }
    fputc('#', out);
    for (unsigned block = 0, made = 0; block < blocks; block++) {
        if (random_below(&random, 2) == 0) continue;
        fprintf(out, "%s%c(%u,%u)", made++ > 0 ? ";" : "", "BBFLRCX"[random_below(&random, 7)],
                block % across * BLOCK, block / across * BLOCK);
    }
    fclose(out);
    return text;
}
