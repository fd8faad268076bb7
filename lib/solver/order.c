#include "solver/order.h"

#include "base/sort.h"
#include "solver/ruling.h"

/* A rank is a cost, above the index of a move on the stack. */
#define CGT_INDEX_BITS 30

static long long cgt_rank(uint64_t cost, size_t move) {
    return (long long)((cost < UINT32_MAX ? cost : UINT32_MAX) << CGT_INDEX_BITS | move);
}

static uint32_t cgt_ranked_move(long long rank) {
    return (uint32_t)rank % (1U << CGT_INDEX_BITS);
}

/* Gives the total difficulty of a move's parts, and puts the hardest last. */
static uint64_t cgt_move_difficulty(const cgt_solver *solver, cgt_part *parts, size_t n) {
    uint64_t total = 0, most = 0;
    size_t hardest = n - 1;
    for (size_t i = 0; i < n; i++) {
        if (parts[i].kind == CGT_PART_VALUE)
            continue;
        const uint64_t difficulty = solver->rules.difficulty(
            solver->rules.user, cgt_search_position(solver, parts[i].kind, parts[i].key));
        total += difficulty;
        hardest = difficulty > most ? i : hardest;
        most = difficulty > most ? difficulty : most;
    }
    const cgt_part last = parts[n - 1];
    parts[n - 1] = parts[hardest];
    parts[hardest] = last;
    for (size_t i = 0; i < n; i++)
        parts[i].continues = i > 0;
    return total;
}

#if CGT_TUNED
/* From this many moves on, a search is so long that it pays to look one move further ahead. */
#define CGT_LOOK_AHEAD_MOVES 38

/* Counts the options of a move's open part that may still deny its goal. If one does so already,
 * that is recorded. */
static cgt_status cgt_count_obstacles(cgt_solver *solver, const cgt_ruling *move, size_t *count) {
    const cgt_part part = move->open;
    const size_t top = solver->stack.parts.count;
    bool denied = false;
    uint32_t *slot = NULL;
    CGT_TRY(cgt_push_moves_unless_denied(solver, part.kind, part.key, move->goal, &denied));
    *count = 0;
    for (size_t i = top; !denied && i < solver->stack.parts.count;) {
        const cgt_ruling option = cgt_rule_on(solver, i, move->goal);
        denied = option.worth == CGT_WORTH;
        *count += option.worth == CGT_UNDECIDED;
        i = option.end;
    }
    solver->stack.parts.count = top;
    if (denied) {
        CGT_TRY(cgt_search_claim(solver, part.kind, part.key, &slot));
        *slot |= 1U << move->goal;
    }
    return CGT_OK;
}

/* The move with the fewest obstacles is both the likeliest to be worth the value and the cheapest
 * to prove so. Moves far harder than the easiest are not listed, since even that may be too dear.
 */
static cgt_status cgt_rank_by_obstacles(cgt_solver *solver, size_t n, unsigned value) {
    long long *const ranks = solver->ranks.items;
    size_t near = 0;
    while (near < n && ranks[near] >> CGT_INDEX_BITS <= 4 * (ranks[0] >> CGT_INDEX_BITS))
        near++;
    for (size_t i = 0; near > 1 && i < near; i++) {
        const cgt_ruling move = cgt_rule_on(solver, cgt_ranked_move(ranks[i]), value);
        size_t obstacles = 0;
        if (move.worth == CGT_UNDECIDED && move.goal != CGT_GOAL_VALUE &&
            !(move.knowledge & CGT_ON_PATH))
            CGT_TRY(cgt_count_obstacles(solver, &move, &obstacles));
        ranks[i] = cgt_rank((uint64_t)obstacles * near + i, cgt_ranked_move(ranks[i]));
    }
    cgt_sort(ranks, near);
    return CGT_OK;
}
#endif

cgt_status cgt_order_moves(cgt_solver *solver, cgt_frame *frame, unsigned value, bool *found) {
    const size_t top = solver->stack.parts.count;
    size_t moves = 0, open = 0;
    CGT_TRY(CGT_RESERVE(&solver->budget, solver->ranks, top - frame->first));
    long long *const ranks = solver->ranks.items;
    for (size_t i = frame->first; i < top; moves++) {
        const cgt_ruling move = cgt_rule_on(solver, i, value);
        *found = move.worth == CGT_WORTH;
        if (*found)
            return CGT_OK;
        if (move.worth == CGT_UNDECIDED) {
            const uint64_t cost =
                solver->rules.difficulty
                    ? cgt_move_difficulty(solver, solver->stack.parts.items + i, move.end - i)
                    : 0;
            /* A position that has been met before has had some of its work done. */
            ranks[open++] = cgt_rank(move.knowledge ? cost - cost / 4 : cost, i);
        }
        i = move.end;
    }
    cgt_sort(ranks, open);
#if CGT_TUNED
    if (solver->rules.difficulty && moves >= CGT_LOOK_AHEAD_MOVES)
        CGT_TRY(cgt_rank_by_obstacles(solver, open, value));
#endif
    for (frame->cursor = CGT_CHAIN_END; open-- > 0;) {
        solver->stack.parts.items[cgt_ranked_move(ranks[open])].size = frame->cursor;
        frame->cursor = cgt_ranked_move(ranks[open]);
    }
    return CGT_OK;
}
