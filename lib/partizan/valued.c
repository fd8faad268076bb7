/* Values from rules, on the solver's traversal. A position's knowledge is CGT_EXACT and its value's
 * id. */
#include "base/answer.h"
#include "partizan/context.h"
#include "solver/grundy.h"

/* Adds up the resolved parts from `first` to `end`. */
static cgt_status cgt_sum_of_parts(const cgt_solver *solver, size_t first, size_t end,
                                   uint32_t *sum) {
    const cgt_part *const parts = solver->stack.parts.items;
    *sum = first < end ? (uint32_t)parts[first].key : CGT_ZERO;
    while (++first < end)
        CGT_TRY(cgt_sum_of((cgt_context *)solver->owner, *sum, (uint32_t)parts[first].key, sum));
    return CGT_OK;
}

/* Lists both players' moves, and notes the player in each part's size. */
static cgt_status cgt_value_list(cgt_solver *solver, cgt_frame *frame) {
    cgt_moves *const stack = &solver->stack;
    CGT_TRY(cgt_search_push_moves(solver, frame->kind, frame->key, CGT_LEFT));
    const size_t rights = stack->parts.count;
    CGT_TRY(cgt_search_push_moves(solver, frame->kind, frame->key, CGT_RIGHT));
    cgt_grundy_resolve_easy(solver, frame->first);
    for (size_t i = frame->first; i < stack->parts.count; i++)
        stack->parts.items[i].size = i < rights ? CGT_LEFT : CGT_RIGHT;
    frame->listed = true;
    frame->cursor = frame->first;
    return CGT_OK;
}

/* The game whose moves are `n` resolved parts. There is room in `options` for 3n ids. */
static cgt_status cgt_game_of_parts(cgt_context *context, const cgt_part *parts, size_t n,
                                    uint32_t *options, uint32_t *id) {
    /* An option starts as the first part of its move. The other parts are set aside, without a
     * branch, so that the cache misses of their sums can overlap. */
    uint32_t *const addends = options + n, *const targets = addends + n;
    size_t count = 0, rights = 0, sums = 0;
    for (size_t i = 0; i < n; i++) {
        const size_t continues = parts[i].continues;
        CGT_PREFETCH(context->nodes.items + parts[i].key);
        options[count] = addends[sums] = (uint32_t)parts[i].key;
        targets[sums] = (uint32_t)count - 1;
        sums += continues;
        count += 1 - continues;
        rights += parts[i].size & ~continues;
    }
    for (size_t i = 0; i < sums; i++)
        CGT_PREFETCH(cgt_cache_slot(context, options[targets[i]], addends[i], false));
    for (size_t i = 0; i < sums; i++)
        CGT_TRY(cgt_sum_of(context, options[targets[i]], addends[i], options + targets[i]));
    return cgt_make_game(context, options, count - rights, rights, id);
}

static cgt_status cgt_value_step(cgt_solver *solver, cgt_frame *frame) {
    cgt_moves *const stack = &solver->stack;
    uint32_t id = 0;
    if (!frame->listed)
        CGT_TRY(cgt_value_list(solver, frame));
    for (; frame->cursor < stack->parts.count; frame->cursor++) {
        cgt_part *const part = stack->parts.items + frame->cursor;
        if (!cgt_grundy_resolve(solver, part))
            return cgt_search_enter(solver, part->kind, part->key, 0);
    }
    const size_t n = stack->parts.count - frame->first;
    CGT_TRY(CGT_RESERVE(&solver->budget, stack->scratch, 2 * n + 1));
    CGT_TRY(cgt_game_of_parts((cgt_context *)solver->owner, stack->parts.items + frame->first, n,
                              (uint32_t *)(void *)stack->scratch.items, &id));
    return cgt_search_leave(solver, CGT_EXACT | id);
}

static cgt_status cgt_value_of_sum(cgt_solver *solver, const cgt_position *sum, size_t n,
                                   uint32_t *id) {
    uint64_t unused;
    if (!solver->owner)
        return CGT_ERROR_UNDEFINED;
    cgt_budget_begin(&((cgt_context *)solver->owner)->budget);
    solver->stack.parts.count = 0;
    CGT_TRY(cgt_search_push_sum(solver, sum, n));
    CGT_TRY(cgt_grundy_of_parts(solver, cgt_value_step, solver->stack.parts.count, &unused));
    return cgt_sum_of_parts(solver, 0, solver->stack.parts.count, id);
}

static cgt_status cgt_outcome_by_value(cgt_solver *solver, const cgt_position *sum, size_t n,
                                       cgt_player mover, bool *wins) {
    uint32_t id = 0;
    CGT_TRY(cgt_value_of_sum(solver, sum, n, &id));
    CGT_TRY(cgt_no_better((cgt_context *)solver->owner, mover, id, CGT_ZERO, wins));
    *wins = !*wins;
    return CGT_OK;
}

cgt_status cgt_solver_new_valued(cgt_context *context, const cgt_rules *rules,
                                 const cgt_options *options, cgt_solver **solver) {
    CGT_TRY(context ? cgt_solver_make(rules, options, solver) : CGT_ERROR_NULL);
    (*solver)->owner = context;
    (*solver)->search_outcome = cgt_outcome_by_value;
    (*solver)->rules.known = NULL;
    return CGT_OK;
}

cgt_status cgt_solver_value(cgt_solver *solver, const cgt_position *sum, size_t n,
                            cgt_value *value) {
    uint32_t id = 0;
    CGT_TRY(value ? cgt_search_begin(solver, sum, n) : CGT_ERROR_NULL);
    CGT_TRY(cgt_search_end(solver, cgt_value_of_sum(solver, sum, n, &id)));
    *value = cgt_handle_of((const cgt_context *)solver->owner, id);
    return CGT_OK;
}

typedef struct cgt_contest {
    cgt_solver *solver;
    const cgt_position *sum;
    cgt_player mover;
    uint32_t total, best; /* the value of the sum, and of the best that a move has left so far */
    bool wins;
} cgt_contest;

/* Keeps each move that beats all before it. Winning comes first, then the stops, then the order of
 * values. */
static cgt_status cgt_move_is_best_yet(void *state, const cgt_move *move, bool *keep) {
    cgt_contest *const contest = (cgt_contest *)state;
    cgt_context *const context = (cgt_context *)contest->solver->owner;
    const unsigned mover = contest->mover;
    uint32_t before = 0, after = 0;
    bool wins = false;
    CGT_TRY(cgt_value_of_sum(contest->solver, contest->sum + move->index, 1, &before));
    CGT_TRY(cgt_value_of_sum(contest->solver, move->parts, move->count, &after));
    if (before != contest->total) {
        CGT_TRY(cgt_negative_of(context, before, &before));
        CGT_TRY(cgt_sum_of(context, contest->total, before, &before));
        CGT_TRY(cgt_sum_of(context, before, after, &after));
    }
    CGT_TRY(cgt_no_better(context, mover, CGT_ZERO, after, &wins));
    signed lead = contest->best ? wins - contest->wins : 1;
    if (!lead)
        lead = (mover ? -1 : 1) *
               cgt_number_order(context, context->nodes.items[after].stops[1 - mover],
                                context->nodes.items[contest->best].stops[1 - mover]);
    *keep = lead > 0;
    if (!lead && after != contest->best)
        CGT_TRY(cgt_no_better(context, mover, contest->best, after, keep));
    if (*keep) {
        contest->best = after;
        contest->wins = wins;
    }
    return CGT_OK;
}

static cgt_status cgt_contest_run(cgt_contest *contest, size_t n) {
    if ((unsigned)contest->mover > CGT_RIGHT)
        return CGT_ERROR_ARGUMENT;
    CGT_TRY(cgt_value_of_sum(contest->solver, contest->sum, n, &contest->total));
    return cgt_report_moves(contest->solver, contest->sum, n, contest->mover, cgt_move_is_best_yet,
                            contest, SIZE_MAX);
}

cgt_status cgt_solver_best_move(cgt_solver *solver, const cgt_position *sum, size_t n,
                                cgt_player mover, cgt_answer *answer, cgt_move *move) {
    cgt_contest contest = {solver, sum, mover, 0, 0, false};
    CGT_TRY(answer && move ? cgt_search_begin(solver, sum, n) : CGT_ERROR_NULL);
    CGT_TRY(cgt_search_end(solver, cgt_contest_run(&contest, n)));
    cgt_answer_outcome(answer, contest.wins, 0);
    if (contest.best) {
        *move = solver->report.moves.items[solver->report.moves.count - 1];
        answer->move_size = move->count;
    }
    return CGT_OK;
}
