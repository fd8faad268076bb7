/* Sums: each player moves in one game or the other. */
#include "partizan/context.h"

/* Gives the sum if it is compact or cached, and otherwise 0. */
static cgt_status cgt_sum_quickly(cgt_context *context, uint32_t a, uint32_t b, uint32_t *sum) {
    const cgt_cached *const cached = cgt_cache_slot(context, a, b, false);
    const uint32_t *const known = cached->a == a && cached->b == b
                                      ? &cached->result
                                      : cgt_journal_find(&context->added, a, b);
    *sum = known                                   ? *known
           : a == CGT_ZERO                         ? b
           : context->nodes.items[a].negative == b ? CGT_ZERO
                                                   : 0;
    if (*sum || context->nodes.items[a].form == CGT_FORM_OPTIONS ||
        context->nodes.items[b].form == CGT_FORM_OPTIONS)
        return CGT_OK;
    cgt_compact total = *cgt_compact_of(context, a);
    const cgt_compact other = *cgt_compact_of(context, b);
    if (other.ups > 0 ? total.ups > INT64_MAX - other.ups : total.ups < -INT64_MAX - other.ups)
        return CGT_ERROR_OVERFLOW;
    CGT_TRY(cgt_dyadic_add(total.number, other.number, &total.number));
    total.ups += other.ups;
    total.nimber ^= other.nimber;
    CGT_TRY(cgt_make_compact(context, total, sum));
    const cgt_cached found = {a, b, *sum};
    *cgt_cache_slot(context, a, b, false) = found;
    return CGT_OK;
}

/* Pushes the result of a + b, or else a frame to find it. */
static cgt_status cgt_sum_open(cgt_context *context, uint32_t a, uint32_t b) {
    const cgt_pending frame = {a < b ? a : b, a < b ? b : a, 0};
    uint32_t sum = 0;
    CGT_TRY(cgt_sum_quickly(context, frame.a, frame.b, &sum));
    if (sum)
        CGT_TRY_APPEND(&context->budget, context->results, sum);
    else
        CGT_TRY_APPEND(&context->budget, context->sums, frame);
    return cgt_spend(&context->budget, 1);
}

/* Opens the top frame's next option, or closes the frame. A number only shifts the other game. */
static cgt_status cgt_sum_step(cgt_context *context) {
    cgt_pending *const top = context->sums.items + context->sums.count - 1;
    const uint32_t games[2] = {top->a, top->b}, total = top->next++;
    uint32_t index = total, counts[2] = {0, 0}, id = 0;
    for (unsigned turn = 0; turn < 4; turn++) {
        const cgt_node *const node = context->nodes.items + games[turn % 2];
        const uint32_t count = node->form == CGT_FORM_NUMBER ? 0 : node->counts[turn / 2];
        if (index < count) {
            CGT_TRY(cgt_option_of(context, games[turn % 2], turn / 2, index, &id));
            return cgt_sum_open(context, id, games[1 - turn % 2]);
        }
        index -= count;
        counts[turn / 2] += count;
    }
    context->sums.count--;
    context->results.count -= total;
    CGT_TRY(cgt_make_game(context, context->results.items + context->results.count, counts[0],
                          counts[1], &id));
    const cgt_cached found = {games[0], games[1], id};
    context->results.items[context->results.count++] = id;
    return cgt_remember(context, &context->added, found, total / 8);
}

cgt_status cgt_sum_of(cgt_context *context, uint32_t a, uint32_t b, uint32_t *sum) {
    context->sums.count = context->results.count = 0;
    cgt_journal_trim(context, context->added.results, 0);
    context->added.work = 0;
    CGT_TRY(cgt_sum_open(context, a, b));
    while (context->sums.count)
        CGT_TRY(cgt_sum_step(context));
    *sum = context->results.items[0];
    return CGT_OK;
}
