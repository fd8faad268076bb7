/* One heap at a time. */
#include "base/cpu.h"
#include "heap/sparse_sift.h"

/* Splits that are marked between looks at the least value left. */
#define CGT_SPLITS_AT_ONCE 256U

/* Inlined once for each width of item. */
static inline void cgt_mark_pivots(uint32_t *seen, const void *items, unsigned shift, size_t heap,
                                   const cgt_pivot *pivots, size_t count) {
    const uint32_t stamp = (uint32_t)heap + 1;
    for (; count % 4; count--, pivots++)
        seen[pivots->value ^ cgt_item_at(items, shift, heap - pivots->distance)] = stamp;
    for (; count; count -= 4, pivots += 4) {
        const uint32_t a = pivots[0].value ^ cgt_item_at(items, shift, heap - pivots[0].distance);
        const uint32_t b = pivots[1].value ^ cgt_item_at(items, shift, heap - pivots[1].distance);
        const uint32_t c = pivots[2].value ^ cgt_item_at(items, shift, heap - pivots[2].distance);
        const uint32_t d = pivots[3].value ^ cgt_item_at(items, shift, heap - pivots[3].distance);
        seen[a] = seen[b] = seen[c] = seen[d] = stamp;
    }
}

static inline void cgt_mark_splits(uint32_t *seen, uint32_t stamp, const void *items,
                                   unsigned shift, size_t total, size_t part, size_t end) {
    for (; part < end; part++)
        seen[cgt_item_at(items, shift, part) ^ cgt_item_at(items, shift, total - part)] = stamp;
}

void cgt_sparse_mark(cgt_sparse *sparse, const cgt_pivots *pivots) {
    const cgt_values *const values = sparse->values;
    const size_t heap = values->count;
    size_t sure = pivots->count;
    /* Distances rise, but for the amounts taken; so those before a safe one are safe too. */
    for (; sure && pivots->items[sure - 1].distance + CGT_CODE_DIGITS >= heap; sure--)
        if (pivots->items[sure - 1].distance < heap)
            cgt_mark_pivots(sparse->seen, values->items, values->shift, heap,
                            pivots->items + sure - 1, 1);
    if (values->shift == 0)
        cgt_mark_pivots(sparse->seen, values->items, 0, heap, pivots->items, sure);
    else if (values->shift == 1)
        cgt_mark_pivots(sparse->seen, values->items, 1, heap, pivots->items, sure);
    else
        cgt_mark_pivots(sparse->seen, values->items, 2, heap, pivots->items, sure);
    /* A rare heap of half the size may have been paired with itself. */
    if (sparse->code->unequal && heap % 2 == 0)
        sparse->seen[0] = 0;
}

#if CGT_VECTOR
/* Sifting a split costs this many times less than marking it. */
#define CGT_SIFT_GAIN 8U

static uint32_t cgt_sparse_sifted_value(cgt_sparse *sparse) {
    const cgt_values values = *sparse->values;
    const uint32_t stamp = (uint32_t)values.count + 1;
    uint32_t *const seen = sparse->seen;
    /* Where rare heaps are many, sifting every split is quicker than marking theirs. */
    const bool few = sparse->pivots.count / sparse->split_count < values.count / 2 / CGT_SIFT_GAIN;
    const cgt_pivots pivots = {sparse->pivots.items, few ? sparse->pivots.count : sparse->singles,
                               0};
    cgt_sparse_mark(sparse, &pivots);
    /* Among the first splits, nearly every one would be a hit. */
    const size_t total = values.count - sparse->splits[0], parts = cgt_smaller_parts(sparse, total);
    const size_t enough = 2 * (size_t)values.largest + 1, marked = parts < enough ? parts : enough;
    if (values.shift)
        cgt_mark_splits(seen, stamp, values.items, 1, total, 1, marked);
    else
        cgt_mark_splits(seen, stamp, values.items, 0, total, 1, marked);
    sparse->budget->usage.work += pivots.count + marked;
    uint32_t bound = few ? 0 : sparse->range;
    while (bound < sparse->range &&
           (seen[bound] == stamp || !cgt_sparse_is_common(sparse, values.count, bound)))
        bound++;
    return cgt_sparse_sift(sparse, cgt_cpu_has_avx512() ? cgt_sifter_avx512() : cgt_sifter_avx2(),
                           bound, marked);
}
#endif

uint32_t cgt_sparse_value(cgt_sparse *sparse) {
    const cgt_values values = *sparse->values;
    const uint32_t stamp = (uint32_t)values.count + 1;
    uint32_t *const seen = sparse->seen;
#if CGT_VECTOR
    if (values.count > CGT_CODE_DIGITS && values.shift < 2 && cgt_cpu_has_avx2())
        return cgt_sparse_sifted_value(sparse);
#endif
    cgt_sparse_mark(sparse, &sparse->pivots);
    if (values.count < sparse->code->length && sparse->code->digits[values.count] & CGT_LEAVES_NONE)
        seen[0] = stamp;
    /* Marks splits for as long as the least value left is rare. */
    sparse->budget->usage.work += sparse->pivots.count;
    for (uint32_t value = 0, part = 1;; part += CGT_SPLITS_AT_ONCE) {
        while (seen[value] == stamp)
            value++;
        if (part > values.count / 2 || cgt_sparse_is_common(sparse, values.count, value))
            return value;
        for (unsigned i = 0; i < sparse->split_count && sparse->splits[i] < values.count; i++) {
            const size_t total = values.count - sparse->splits[i];
            const size_t parts = cgt_smaller_parts(sparse, total);
            const size_t end =
                parts < part + CGT_SPLITS_AT_ONCE ? parts : part + CGT_SPLITS_AT_ONCE;
            if (values.shift == 0)
                cgt_mark_splits(seen, stamp, values.items, 0, total, part, end);
            else if (values.shift == 1)
                cgt_mark_splits(seen, stamp, values.items, 1, total, part, end);
            else
                cgt_mark_splits(seen, stamp, values.items, 2, total, part, end);
            sparse->budget->usage.work += CGT_SPLITS_AT_ONCE;
        }
    }
}
