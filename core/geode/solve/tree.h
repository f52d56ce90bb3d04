/* Queries on the part of the tree searched so far. */
#ifndef SPELUNK_GEODE_TREE_H
#define SPELUNK_GEODE_TREE_H

#include "geode/solve/walk.h"

/* The nodes at the places `from` to `to`, with their ancestors. A subtree of at most `grain` nodes
 * is given by its root alone, unless the best plan or the path `kept` runs through it. Only at a
 * grain of 1 do nodes have their stock, robots, bound and mask. */
typedef struct {
    uint64_t from;
    uint64_t to;
    uint64_t grain;
    const char *kept;
} TreeWindow;

GeodePath geode_best_path(const GeodeSearch *search);
void geode_tree_write_window(const Walk *walk, TreeWindow window, Json *json);
/* The node, its children and its plan minute by minute. Fails if the search has not visited it. */
bool geode_tree_write_node(const Walk *walk, const char *path, Json *json);

#endif
