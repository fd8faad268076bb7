/* Pruned search, after Lemoine and Viennot, and Beling and Rogalski.
 *
 * A position is worth k exactly when no option is worth k and it is worth nothing less. One option
 * that is worth k settles the matter, so k is tried first, and only then the values below. An
 * option that is a sum is worth k when its last part is worth k plus the others, so only those need
 * values. */
#include "base/bits.h"
#include "solver/order.h"
#include "solver/ruling.h"

/* Past the values that the knowledge word can rule out, the plain mex takes over. */
#define CGT_GOAL_MEX (CGT_GOAL_VALUE + 1)

/* Bits of a frame's stage. */
#define CGT_STAGE_ORDERED 1U      /* the moves that may have the value in question are in a chain */
#define CGT_STAGE_GOAL_MISSING 2U /* no option is worth the goal */

/* Records that an option is worth `value`, so that the frame's position is not. */
static cgt_status cgt_pruned_rule_out(cgt_solver *solver, cgt_frame *frame, unsigned value) {
    uint32_t *const slot = cgt_search_slot(solver, frame->kind, frame->key);
    *slot |= 1U << value;
    frame->stage &= CGT_STAGE_GOAL_MISSING;
    return value == frame->goal ? cgt_search_leave(solver, *slot) : CGT_OK;
}

cgt_status cgt_pruned_step(cgt_solver *solver, cgt_frame *frame) {
    bool denied = false;
    if (frame->goal == CGT_GOAL_MEX)
        return cgt_mex_step(solver, frame);
    if (!frame->listed) {
        CGT_TRY(
            cgt_push_moves_unless_denied(solver, frame->kind, frame->key, frame->goal, &denied));
        if (denied)
            return cgt_pruned_rule_out(solver, frame, frame->goal);
        frame->listed = true;
        frame->stage &= CGT_STAGE_GOAL_MISSING;
    }
    const unsigned least = cgt_lowest_bit(~cgt_search_knowledge(solver, frame->kind, frame->key));
    const bool goal_missing = frame->stage & CGT_STAGE_GOAL_MISSING;
    const unsigned value = goal_missing || frame->goal == CGT_GOAL_VALUE ? least : frame->goal;
    if (goal_missing && least == frame->goal)
        return cgt_search_leave(solver, CGT_EXACT | least);
    if (value == CGT_GOAL_VALUE) {
        frame->goal = CGT_GOAL_MEX;
        frame->cursor = frame->first;
        return CGT_OK;
    }
    if (!(frame->stage & CGT_STAGE_ORDERED)) {
        CGT_TRY(cgt_order_moves(solver, frame, value, &denied));
        frame->stage |= CGT_STAGE_ORDERED;
    }
    while (!denied && frame->cursor != CGT_CHAIN_END) {
        const cgt_ruling ruling = cgt_rule_on(solver, frame->cursor, value);
        if (ruling.worth == CGT_UNDECIDED)
            return cgt_search_enter(solver, ruling.open.kind, ruling.open.key, ruling.goal);
        denied = ruling.worth == CGT_WORTH;
        frame->cursor = solver->stack.parts.items[frame->cursor].size;
    }
    if (denied)
        return cgt_pruned_rule_out(solver, frame, value);
    if (value == least)
        return cgt_search_leave(solver, CGT_EXACT | value);
    frame->stage = CGT_STAGE_GOAL_MISSING;
    return CGT_OK;
}

cgt_status cgt_pruned_is_worth(cgt_solver *solver, const cgt_position *sum, size_t n,
                               uint64_t grundy, bool *worth) {
    if (!solver->grundy_step)
        return CGT_ERROR_UNDEFINED;
    solver->stack.parts.count = 0;
    CGT_TRY(cgt_search_push_sum(solver, sum, n));
    for (;;) {
        const cgt_ruling ruling = cgt_rule_on(solver, 0, grundy);
        if (ruling.worth != CGT_UNDECIDED) {
            *worth = ruling.worth == CGT_WORTH;
            return CGT_OK;
        }
        CGT_TRY(cgt_search_run(solver, cgt_pruned_step, ruling.open, ruling.goal));
    }
}

cgt_status cgt_solver_is_worth(cgt_solver *solver, cgt_position position, unsigned long long grundy,
                               bool *worth) {
    CGT_TRY(worth ? cgt_search_begin(solver, &position, 1) : CGT_ERROR_NULL);
    return cgt_search_end(solver, cgt_pruned_is_worth(solver, &position, 1, grundy, worth));
}
