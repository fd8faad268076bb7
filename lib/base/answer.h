/* What the checked calls share: validating numbers and filling in the answer. */
#ifndef CGT_BASE_ANSWER_H
#define CGT_BASE_ANSWER_H

#include "base/config.h"

#include <stdlib.h>
#include <string.h>

/* Checks that the array is there and that no number is below `least`, which is 0 or 1. */
static inline cgt_status cgt_check_numbers(const long long *numbers, size_t n, long long least) {
    if (n && !numbers)
        return CGT_ERROR_NULL;
    for (size_t i = 0; i < n; i++)
        if (numbers[i] < least)
            return least ? CGT_ERROR_NOT_POSITIVE : CGT_ERROR_NEGATIVE;
    return CGT_OK;
}

/* A copy to sort and free, of at least one number; NULL if there is no memory. */
static inline long long *cgt_copy_numbers(const long long *numbers, size_t n) {
    void *const copy = malloc(n * sizeof *numbers);
    return copy ? (long long *)memcpy(copy, numbers, n * sizeof *numbers) : NULL;
}

/* `move_size` is the length of the position that a winning move would leave. */
static inline cgt_status cgt_answer_outcome(cgt_answer *answer, bool wins, size_t move_size) {
    if (!answer)
        return CGT_ERROR_NULL;
    answer->outcome = wins ? CGT_WIN : CGT_LOSS;
    answer->has_grundy = false;
    answer->grundy = 0;
    answer->move_size = wins ? move_size : 0;
    return CGT_OK;
}

static inline cgt_status cgt_answer_grundy(cgt_answer *answer, uint64_t grundy, size_t move_size) {
    CGT_TRY(cgt_answer_outcome(answer, grundy != 0, move_size));
    answer->has_grundy = true;
    answer->grundy = grundy;
    return CGT_OK;
}

/* Writes `before` with one number changed; the two arrays may be the same. */
static inline void cgt_write_after(const long long *before, size_t n, size_t index,
                                   long long number, long long *after) {
    memmove(after, before, n * sizeof *after);
    after[index] = number;
}

#endif
