#include "heap/sparse_sift.h"

#if CGT_VECTOR
#define CGT_SIFT_BATCH 32U

/* Gives 1 if the value was still wanted. */
static inline unsigned cgt_wanted_strike(cgt_wanted *wanted, unsigned byte, unsigned bit) {
    const unsigned before = wanted->bits[byte];
    wanted->bits[byte] = (unsigned char)(before & ~(1U << bit));
    return before >> bit & 1;
}

/* Strikes out the values of the splits of `total`, from the one with `part`, while any of the
 * `left` are wanted. Gives how many are left then. */
static unsigned cgt_sift_total(cgt_sparse *sparse, const cgt_sifter *sifter, cgt_wanted *wanted,
                               unsigned left, size_t total, size_t part) {
    const cgt_values *const values = sparse->values;
    const size_t end = cgt_smaller_parts(sparse, total);
    cgt_hits hits[CGT_SIFT_BATCH];
    /* A value goes on hitting to the end of its batch, so batches are short while hits are many. */
    for (size_t batch = 2; left && part + sifter->lanes <= end; batch += batch < CGT_SIFT_BATCH) {
        const size_t vectors =
            part + batch * sifter->lanes <= end ? batch : (end - part) / sifter->lanes;
        const size_t count = sifter->sift(wanted, values, total, part, vectors, hits);
        for (const cgt_hits *hit = hits; hit < hits + count; hit++)
            for (uint64_t lanes = hit->lanes; lanes; lanes &= lanes - 1)
                left -= cgt_wanted_strike(wanted, hit->bytes[cgt_lowest_bit(lanes)],
                                          hit->bits[cgt_lowest_bit(lanes)]);
        part += vectors * sifter->lanes;
    }
    for (; left && part < end; part++) {
        const uint32_t offset =
            cgt_values_at(values, part) ^ cgt_values_at(values, total - part) ^ wanted->base;
        if (offset < sifter->width)
            left -= cgt_wanted_strike(wanted, offset / 8, offset % 8);
    }
    sparse->budget->usage.work += part / 8;
    return left;
}

uint32_t cgt_sparse_sift(cgt_sparse *sparse, cgt_sifter sifter, uint32_t bound, size_t marked) {
    const size_t heap = sparse->values->count;
    for (uint32_t base = 0; base < bound; base += sifter.width) {
        const uint32_t size = bound - base < sifter.width ? bound - base : sifter.width;
        cgt_wanted wanted = {base, {0}};
        unsigned left = 0;
        cgt_list_unseen_avx2(wanted.bits, sparse->seen + base, (size + 7) / 8 * 8,
                             (uint32_t)heap + 1);
        if (size % 8)
            wanted.bits[size / 8] &= (unsigned char)((1U << size % 8) - 1);
        for (uint32_t byte = 0; 8 * byte < size; byte++)
            left += cgt_count_ones(wanted.bits[byte]);
        for (unsigned i = 0; left && i < sparse->split_count; i++)
            left = cgt_sift_total(sparse, &sifter, &wanted, left, heap - sparse->splits[i],
                                  i ? 1 : marked);
        for (uint32_t byte = 0; left; byte++)
            if (wanted.bits[byte])
                return base + 8 * byte + cgt_lowest_bit(wanted.bits[byte]);
    }
    return bound;
}
#endif
