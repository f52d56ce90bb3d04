#include "mine/best/draft.h"

#include "mine/best/sweep.h"

static void push_if_unseen(Draft *draft, Tour *tour, DraftCell cell) {
    const Board *board = tour->terrain->board;
    if (!board_has(board, draft->unseen, cell.place)) return;
    board_flip(board, draft->unseen, cell.place);
    (void)LIST_PUSH(tour->heap, &draft->stack, cell);
}

void draft_begin(Draft *draft, Tour *tour) {
    uint32_t last = tour_at(tour, tour->workers[0].end)->previous;
    tour->opening = false;
    heap_free(tour->heap, draft->unseen);
    draft->unseen = board_free_cells(tour->terrain->board, tour->heap);
    if (draft->unseen) push_if_unseen(draft, tour, (DraftCell){tour_at(tour, last)->place, last});
}

bool draft_more(Draft *draft, Mender *mender) {
    Tour *tour = mender->tour;
    DraftCell cell = draft->stack.items[--draft->stack.count];
    if (tour_is_bare(tour, cell.place)) {
        mender->reward = STEP_COST / 2;
        mender->noise = 7;
        mender->loose_count = 0;
        mend_loosen(mender, cell.waypoint);
        uint32_t id = mend_cell(mender, cell.place, INT64_MAX / 4);
        if (id != NO_WAYPOINT &&
            tour_at(tour, id)->section == tour_at(tour, cell.waypoint)->section) {
            cell.waypoint = id;
            sweep_from(mender, id);
        }
        mend_keep(mender);
    }
    for (uint32_t direction = 0; direction < FACING_COUNT; direction++) {
        push_if_unseen(draft, tour, (DraftCell){cell.place + place_step(direction), cell.waypoint});
    }
    draft->seen++;
    *tour->terrain->work += 2;
    return draft->stack.count == 0;
}
