#include "solver/ruling.h"

/* Looks among the moves, as the rules list them, for one that is already known to be worth the
 * goal. Most questions end that way, after a few moves. */
typedef struct cgt_lookout {
    const cgt_table *table;
    size_t next, fetched; /* the parts that have been looked up, and those that are on their way */
    uint64_t goal;
    uint64_t gap; /* between the goal and the move so far; CGT_EXACT marks an unsolved part */
    bool found;
} cgt_lookout;

static bool cgt_lookout_watch(void *context, cgt_moves *moves) {
    cgt_lookout *const lookout = (cgt_lookout *)context;
    const cgt_table table = *lookout->table;
    cgt_part *const parts = moves->parts.items;
    const size_t arrived = lookout->fetched, end = moves->parts.count;
    uint64_t gap = lookout->gap;
    bool found = false;
    for (size_t i = arrived; i < end; i++)
        CGT_PREFETCH(table.buckets + cgt_table_home(&table, parts[i].key));
    for (size_t i = lookout->next; i < arrived; i++) {
        const uint64_t solved =
            cgt_grundy_resolve_in(table.buckets + cgt_table_home(&table, parts[i].key), parts + i);
        const uint64_t going_on = 0 - (uint64_t)parts[i + 1].continues;
        gap = (gap ^ (parts[i].key & solved)) | (CGT_EXACT & ~solved);
        found |= !(gap | going_on);
        gap = (gap & going_on) | (lookout->goal & ~going_on);
    }
    lookout->next = arrived;
    lookout->fetched = end;
    lookout->gap = gap;
    return lookout->found = found;
}

cgt_status cgt_push_moves_unless_denied(cgt_solver *solver, unsigned kind, uint64_t key,
                                        unsigned goal, bool *denied) {
    cgt_moves *const list = solver->rules.canonical ? &solver->listed : &solver->stack;
    const size_t top = solver->stack.parts.count, first = solver->rules.canonical ? 0 : top;
    cgt_lookout lookout = {&solver->integers, first, first, goal, goal, false};
    list->watcher = goal == CGT_GOAL_VALUE || !solver->integers.size ? NULL : cgt_lookout_watch;
    list->context = &lookout;
    list->pause = 0;
    const cgt_status status = cgt_search_push_moves(solver, kind, key, CGT_LEFT);
    list->watcher = NULL;
    list->context = NULL;
    *denied = lookout.found;
    if (!lookout.found)
        return status;
    list->status = CGT_OK;
    solver->stack.parts.count = top;
    solver->stack.words.count = 0;
    return cgt_spend(&solver->budget, lookout.fetched - first);
}
