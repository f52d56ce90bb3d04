#include "cli/progress.h"

#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 24 };
#define FIRST_DRAW_SECONDS 0.3
#define REDRAW_SECONDS 0.1
#define CLEAR_LINE "\r\033[K"

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

ProgressBar progress_begin(bool wanted) {
    double now = clock_seconds();
    return (ProgressBar){wanted && isatty(STDERR_FILENO), false, now, now + FIRST_DRAW_SECONDS};
}

void progress_show(ProgressBar *bar, double fraction, uint64_t count, const char *counted) {
    double now = clock_seconds();
    if (!bar->enabled || now < bar->next_draw) return;
    bar->next_draw = now + REDRAW_SECONDS;
    bar->drawn = true;
    fputs(CLEAR_LINE, stderr);
    if (fraction >= 0) {
        char cells[BAR_WIDTH + 1] = {0};
        for (int i = 0; i < BAR_WIDTH; i++) cells[i] = i < fraction * BAR_WIDTH ? '#' : '.';
        fprintf(stderr, "[%s] %3.0f%%  ", cells, fraction * 100);
    }
    fprintf(stderr, "%.1f s, %llu %s  (Ctrl-C stops)", now - bar->started,
            (unsigned long long)count, counted);
}

void progress_end(ProgressBar *bar) {
    if (bar->drawn) fputs(CLEAR_LINE, stderr);
    bar->drawn = false;
}
