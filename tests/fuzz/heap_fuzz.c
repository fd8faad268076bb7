/* Heap rules: every constructor reads a rule alike, and tables, outcomes and moves agree. */
#include "fuzz.h"
#include <limits.h>

enum { HEAPS = 24 };

static void check_move(cgt_heap *heap, long long size) {
    cgt_answer answer;
    long long after[3];
    if (cgt_heap_solve(heap, &size, 1, &answer, after) != CGT_OK || !answer.move_size)
        return;
    REQUIRE(answer.move_size <= COUNT_OF(after));
    for (size_t i = 0; i < answer.move_size; i++) {
        REQUIRE(after[i] >= 0 && after[i] <= size);
        size -= after[i];
    }
    if (cgt_heap_solve(heap, after, answer.move_size, &answer, NULL) == CGT_OK)
        REQUIRE(answer.outcome == CGT_LOSS);
}

static void check_values(cgt_heap *heap, cgt_heap *octal) {
    long long values[HEAPS], others[HEAPS];
    bool wins[HEAPS];
    if (cgt_heap_table(heap, 0, HEAPS, values) != CGT_OK)
        return;
    if (cgt_heap_outcomes(heap, 0, HEAPS, wins) == CGT_OK)
        for (size_t i = 0; i < HEAPS; i++)
            REQUIRE(wins[i] == (values[i] != 0));
    if (octal && cgt_heap_table(octal, 0, HEAPS, others) == CGT_OK)
        REQUIRE(memcmp(values, others, sizeof values) == 0);
    check_move(heap, HEAPS - 1);
    check_move(heap, LLONG_MAX);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *const rule = fuzz_text(data, size);
    const cgt_options options = fuzz_options();
    cgt_heap *heap = NULL, *misere = NULL, *octal = NULL;
    cgt_error error = {0, NULL}, octal_error = {0, NULL};
    const cgt_status status = cgt_heap_new(rule, &options, &heap, &error);
    REQUIRE(cgt_heap_new_misere(rule, &options, &misere, NULL) == status);
    if (cgt_heap_new_octal(rule, &options, &octal, &octal_error) != CGT_OK)
        fuzz_require_place(octal_error, strlen(rule));
    if (status == CGT_OK) {
        check_values(heap, octal);
        check_move(misere, 7);
    } else {
        REQUIRE(!heap && !misere && !octal);
        fuzz_require_place(error, strlen(rule));
    }
    cgt_heap_free(heap);
    cgt_heap_free(misere);
    cgt_heap_free(octal);
    free(rule);
    return 0;
}
