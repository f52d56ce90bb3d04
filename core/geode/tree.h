/* Queries on the part of the tree searched so far. The tree is never stored: a query walks it
 * again. A node is named by its path, a letter for each robot: o ore, c clay, b obsidian, g geode.
 */
#ifndef SPELUNK_GEODE_TREE_H
#define SPELUNK_GEODE_TREE_H

#include "base/json.h"
#include "geode/search.h"

typedef struct {
    char letters[GEODE_MAX_MINUTES + 1];
} GeodePath;

/* The nodes numbered `from` to `to`, with their ancestors. A subtree of at most `grain` nodes is
 * given by its root alone, unless the best plan runs through it. */
typedef struct {
    uint64_t from;
    uint64_t to;
    uint64_t grain;
} TreeWindow;

GeodePath geode_path_of(const Plan *plan);
void geode_tree_write_window(const GeodeSearch *search, TreeWindow window, Json *json);
/* The node, its children and its plan minute by minute. Fails if the search has not made it. */
bool geode_tree_write_node(const GeodeSearch *search, const char *path, Json *json);

#endif
