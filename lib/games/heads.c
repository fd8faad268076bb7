/* A coin-turning position plays as Nim with one heap for each head. */
#include "games/heads.h"

#include "base/answer.h"
#include "base/sort.h"

#include <stdlib.h>

/* Sorts the heads and adds up their values; false if two are the same. */
static bool cgt_heads_sum(cgt_coin_value value, long long *heads, size_t n, uint64_t *sum) {
    cgt_sort(heads, n);
    for (size_t i = 0; i < n; i++) {
        if (i && heads[i] == heads[i - 1])
            return false;
        *sum ^= value(heads[i]);
    }
    return true;
}

bool cgt_heads_win(cgt_coin_value value, long long *heads, size_t n) {
    uint64_t sum = 0;
    return heads && cgt_heads_sum(value, heads, n, &sum) && sum && heads[0] > 0;
}

cgt_status cgt_heads_solve(cgt_coin_value value, cgt_coin_mover mover, const long long *heads,
                           size_t n, cgt_answer *answer, cgt_coin_span *turned) {
    cgt_coin_span move[CGT_MOST_SPANS];
    uint64_t sum = 0;
    size_t count = 0;
    CGT_TRY(cgt_check_numbers(heads, n, 1));
    if (!n)
        return cgt_answer_grundy(answer, 0, 0);
    long long *const sorted = cgt_copy_numbers(heads, n);
    if (!sorted)
        return CGT_ERROR_NO_MEMORY;
    const bool distinct = cgt_heads_sum(value, sorted, n, &sum);
    while (distinct && !count && n--) {
        const uint64_t own = value(sorted[n]);
        if ((own ^ sum) < own)
            count = mover(sorted[n], own ^ sum, move);
    }
    free(sorted);
    CGT_TRY(distinct ? cgt_answer_grundy(answer, sum, count) : CGT_ERROR_DUPLICATE);
    if (turned)
        memcpy(turned, move, count * sizeof *move);
    return CGT_OK;
}
