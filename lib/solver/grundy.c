#include "solver/grundy.h"

/* The mex of the moves, whose parts are all values. It is at most the number of parts, so their
 * spare `size` members can serve as the marks. */
static uint32_t cgt_mex_of_parts(cgt_part *parts, size_t n) {
    uint64_t value = 0;
    uint32_t mex = 0, unused;
    for (size_t i = n; i-- > 0;) {
        const uint64_t unfinished = 0 - (uint64_t)parts[i].continues;
        value ^= parts[i].key;
        *((value | unfinished) < n ? &parts[value].size : &unused) = UINT32_MAX;
        value &= unfinished;
    }
    while (mex < n && parts[mex].size == UINT32_MAX)
        mex++;
    return mex;
}

/* Most options are solved integers in their home buckets, and most others in the next. These passes
 * value those with no branch to mispredict, so that all their cache misses overlap. The spare
 * `size` members hold first the homes, and then a list of the parts that were not at home. */
void cgt_grundy_resolve_easy(const cgt_solver *solver, size_t first) {
    const cgt_table table = solver->integers;
    cgt_part *const parts = solver->stack.parts.items;
    const size_t end = table.size ? solver->stack.parts.count : 0;
    size_t away = first;
    for (size_t i = first; i < end; i++) {
        parts[i].size = (uint32_t)cgt_table_home(&table, parts[i].key);
        CGT_PREFETCH(table.buckets + parts[i].size);
    }
    for (size_t i = first; i < end; i++) {
        const cgt_bucket *const bucket = table.buckets + parts[i].size;
        const size_t missed = 1 & ~cgt_grundy_resolve_in(bucket, parts + i);
        CGT_PREFETCH(bucket + missed);
        parts[away].size = (uint32_t)i;
        away += missed;
    }
#if CGT_TUNED
    for (size_t i = first; i < away; i++) {
        cgt_part *const part = parts + parts[i].size;
        cgt_grundy_resolve_in(
            table.buckets + cgt_table_next(&table, cgt_table_home(&table, part->key)), part);
    }
#endif
}

cgt_status cgt_mex_step(cgt_solver *solver, cgt_frame *frame) {
    if (!frame->listed) {
        CGT_TRY(cgt_search_push_moves(solver, frame->kind, frame->key, CGT_LEFT));
        cgt_grundy_resolve_easy(solver, frame->first);
        frame->listed = true;
        frame->cursor = frame->first;
    }
    cgt_part *const parts = solver->stack.parts.items;
    const size_t end = solver->stack.parts.count;
    for (size_t i = frame->cursor; i < end; i++)
        if (!cgt_grundy_resolve(solver, parts + i)) {
            frame->cursor = (uint32_t)i;
            return cgt_search_enter(solver, parts[i].kind, parts[i].key, frame->goal);
        }
    return cgt_search_leave(solver,
                            CGT_EXACT | cgt_mex_of_parts(parts + frame->first, end - frame->first));
}

cgt_status cgt_grundy_of_parts(cgt_solver *solver, cgt_step step, size_t n, uint64_t *grundy) {
    *grundy = 0;
    for (size_t i = 0; i < n; i++) {
        while (!cgt_grundy_resolve(solver, solver->stack.parts.items + i))
            CGT_TRY(cgt_search_run(solver, step, solver->stack.parts.items[i], CGT_GOAL_VALUE));
        *grundy ^= solver->stack.parts.items[i].key;
    }
    return CGT_OK;
}

cgt_status cgt_grundy_of_sum(cgt_solver *solver, const cgt_position *sum, size_t n,
                             uint64_t *grundy) {
    if (!solver->grundy_step)
        return CGT_ERROR_UNDEFINED;
    solver->stack.parts.count = 0;
    CGT_TRY(cgt_search_push_sum(solver, sum, n));
    return cgt_grundy_of_parts(solver, solver->grundy_step, solver->stack.parts.count, grundy);
}

cgt_status cgt_solver_grundy(cgt_solver *solver, cgt_position position,
                             unsigned long long *grundy) {
    uint64_t value = 0;
    CGT_TRY(grundy ? cgt_search_begin(solver, &position, 1) : CGT_ERROR_NULL);
    CGT_TRY(cgt_search_end(solver, cgt_grundy_of_sum(solver, &position, 1, &value)));
    *grundy = value;
    return CGT_OK;
}
