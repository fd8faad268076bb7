#include "solver/search.h"

#include <string.h>

/* Past this many parts on the stack, a frame drops its moves while it waits, and lists them again
 * afterwards. A deep game with many moves then takes memory for its depth alone. Each frame does so
 * only a few times, which bounds the extra listing. */
#define CGT_STACK_COMFORT (1U << 20)
#define CGT_MOST_DROPS 3

cgt_position cgt_search_position(const cgt_solver *solver, unsigned kind, uint64_t key) {
    if (kind == CGT_PART_INTEGER)
        return cgt_integer((long long)key);
    return cgt_bytes(cgt_pool_bytes(solver->pools, key), cgt_pool_record(solver->pools, key)->size);
}

/* Moves what is listed to the stack, each part replaced by its twins. */
static cgt_status cgt_search_push_twins(cgt_solver *solver) {
    const cgt_moves *const listed = &solver->listed;
    cgt_moves *const stack = &solver->stack;
    CGT_TRY(listed->status);
    if (listed->canonical && !listed->words.count && listed->parts.count) {
        CGT_TRY(stack->parts.count >> 29
                    ? CGT_ERROR_TOO_LARGE
                    : CGT_RESERVE(stack->budget, stack->parts, listed->parts.count));
        memcpy(stack->parts.items + stack->parts.count, listed->parts.items,
               listed->parts.count * sizeof(cgt_part));
        stack->parts.count += listed->parts.count;
        return CGT_OK;
    }
    for (size_t i = 0; i < listed->parts.count; i++) {
        const size_t first = stack->parts.count;
        const cgt_position position = cgt_moves_position(listed, i);
        const bool continues = listed->parts.items[i].continues;
        if (listed->parts.items[i].kind == CGT_PART_VALUE)
            cgt_moves_push(stack, listed->parts.items[i].key, 0, CGT_PART_VALUE, continues);
        else if (!listed->canonical)
            solver->rules.canonical(solver->rules.user, position, stack);
        if (stack->parts.count == first)
            cgt_moves_add_position(stack, position, continues);
        for (size_t j = first; j < stack->parts.count; j++)
            stack->parts.items[j].continues = j > first || continues;
    }
    return CGT_OK;
}

/* The list that new positions are written to. */
static cgt_moves *cgt_search_open(cgt_solver *solver) {
    cgt_moves_reset(&solver->listed);
    return solver->rules.canonical ? &solver->listed : &solver->stack;
}

/* Readies the parts from `first` up for look-up: twins, then known values, then the pool. */
static cgt_status cgt_search_settle(cgt_solver *solver, size_t first) {
    cgt_moves *const stack = &solver->stack;
    if (solver->rules.canonical)
        CGT_TRY(cgt_search_push_twins(solver));
    CGT_TRY(stack->status);
    for (size_t i = first; (solver->rules.known || stack->words.count) && i < stack->parts.count;
         i++) {
        cgt_part *const part = stack->parts.items + i;
        unsigned long long grundy;
        uint32_t id = 0;
        if (solver->rules.known && part->kind != CGT_PART_VALUE &&
            solver->rules.known(solver->rules.user, cgt_moves_position(stack, i), &grundy)) {
            part->kind = CGT_PART_VALUE;
            part->key = grundy;
        } else if (part->kind == CGT_PART_BYTES) {
            CGT_TRY(cgt_pool_intern(&solver->budget, solver->pools, stack->words.items + part->key,
                                    part->size, &id));
            part->kind = CGT_PART_POOLED;
            part->key = id;
        }
    }
    if (first < stack->parts.count)
        stack->parts.items[first].continues = false;
    const size_t work = stack->parts.count - first + stack->words.count + 1;
    stack->words.count = 0;
    return cgt_spend(&solver->budget, work);
}

cgt_status cgt_search_push_sum(cgt_solver *solver, const cgt_position *sum, size_t n) {
    const size_t first = solver->stack.parts.count;
    cgt_moves *const to = cgt_search_open(solver);
    for (size_t i = 0; i < n; i++)
        CGT_TRY(cgt_moves_add_position(to, sum[i], true));
    return cgt_search_settle(solver, first);
}

void cgt_search_list(const cgt_solver *solver, cgt_position from, cgt_player mover, cgt_moves *to) {
    const cgt_rules *const rules = &solver->rules;
    (mover == CGT_RIGHT && rules->right_moves ? rules->right_moves : rules->moves)(rules->user,
                                                                                   from, to);
}

cgt_status cgt_search_push_moves(cgt_solver *solver, unsigned kind, uint64_t key,
                                 cgt_player mover) {
    const size_t first = solver->stack.parts.count;
    cgt_search_list(solver, cgt_search_position(solver, kind, key), mover, cgt_search_open(solver));
    return cgt_search_settle(solver, first);
}

cgt_status cgt_search_cycle(cgt_solver *solver, unsigned kind, uint64_t key) {
    cgt_moves_reset(&solver->cycle);
    CGT_TRY(cgt_moves_add_position(&solver->cycle, cgt_search_position(solver, kind, key), false));
    return CGT_ERROR_CYCLE;
}

cgt_status cgt_search_claim(cgt_solver *solver, unsigned kind, uint64_t key, uint32_t **slot) {
    *slot = cgt_search_slot(solver, kind, key);
    if (!*slot)
        *slot = cgt_table_insert(&solver->budget, &solver->integers, key);
    return *slot ? cgt_add_states(&solver->budget, **slot == 0) : solver->budget.refusal;
}

cgt_status cgt_search_enter(cgt_solver *solver, unsigned kind, uint64_t key, unsigned goal) {
    uint32_t *slot = NULL;
    CGT_TRY(CGT_RESERVE(&solver->budget, solver->frames, 1));
    CGT_TRY(cgt_search_claim(solver, kind, key, &slot));
    if (*slot & CGT_ON_PATH)
        return cgt_search_cycle(solver, kind, key);
    *slot |= CGT_ON_PATH;

    cgt_frame *const frame = solver->frames.items + solver->frames.count;
    if (solver->frames.count++ && solver->stack.parts.count > CGT_STACK_COMFORT &&
        frame[-1].drops < CGT_MOST_DROPS) {
        frame[-1].drops++;
        frame[-1].listed = false;
        solver->stack.parts.count = frame[-1].first;
    }
    frame->key = key;
    frame->first = frame->cursor = (uint32_t)solver->stack.parts.count;
    frame->kind = (uint8_t)kind;
    frame->goal = (uint8_t)goal;
    frame->stage = frame->drops = 0;
    frame->listed = false;
    return CGT_OK;
}

cgt_status cgt_search_leave(cgt_solver *solver, uint32_t knowledge) {
    const cgt_frame *const frame = solver->frames.items + --solver->frames.count;
    uint32_t *const slot = cgt_search_slot(solver, frame->kind, frame->key);
    if (slot)
        *slot = knowledge & ~CGT_ON_PATH;
    solver->stack.parts.count = frame->first;
    return CGT_OK;
}

cgt_status cgt_search_run(cgt_solver *solver, cgt_step step, cgt_part part, unsigned goal) {
    CGT_TRY(cgt_search_enter(solver, part.kind, part.key, goal));
    while (solver->frames.count)
        CGT_TRY(step(solver, solver->frames.items + solver->frames.count - 1));
    return CGT_OK;
}

cgt_status cgt_search_align(cgt_solver *solver, cgt_position *position) {
    cgt_moves_reset(&solver->given);
    CGT_TRY(cgt_moves_add_position(&solver->given, *position, false));
    *position = cgt_moves_position(&solver->given, 0);
    return CGT_OK;
}

cgt_status cgt_search_begin(cgt_solver *solver, const cgt_position *sum, size_t n) {
    cgt_status status = CGT_OK;
    if (!solver || (n && !sum))
        return CGT_ERROR_NULL;
    if (solver->busy)
        return CGT_ERROR_ARGUMENT;
    solver->busy = true;
    cgt_budget_begin(&solver->budget);
    for (size_t i = 0; solver->rules.check && i < n && status == CGT_OK; i++) {
        cgt_position position = sum[i];
        cgt_error error;
        status = cgt_search_align(solver, &position);
        if (status == CGT_OK)
            status = solver->rules.check(solver->rules.user, position, &error);
    }
    return status == CGT_OK ? CGT_OK : cgt_search_end(solver, status);
}

void cgt_search_forget(cgt_solver *solver) {
    cgt_table_clear(&solver->budget, &solver->integers);
    CGT_CLEAR(&solver->budget, solver->dense);
    cgt_pool_clear(&solver->budget, solver->pools);
    cgt_pool_clear(&solver->budget, solver->pools + 1);
    CGT_CLEAR(&solver->budget, solver->frames);
    CGT_CLEAR(&solver->budget, solver->ranks);
    cgt_moves_clear(&solver->stack);
    cgt_moves_clear(&solver->listed);
    cgt_moves_clear(&solver->given);
    solver->budget.usage.states = 0;
}

cgt_status cgt_search_end(cgt_solver *solver, cgt_status status) {
    if (status == CGT_ERROR_NO_MEMORY || status == CGT_ERROR_MAX_MEMORY ||
        status == CGT_ERROR_MAX_STATES)
        cgt_search_forget(solver);
    while (solver->frames.count) {
        const cgt_frame *const frame = solver->frames.items + solver->frames.count - 1;
        const uint32_t knowledge = cgt_search_knowledge(solver, frame->kind, frame->key);
        solver->budget.usage.states -= knowledge == CGT_ON_PATH;
        cgt_search_leave(solver, knowledge);
    }
    cgt_moves_reset(&solver->stack);
    solver->busy = false;
    return status;
}
