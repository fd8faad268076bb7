/* Every constructor and question of heap games, with each allocation refused and each progress call
 * cancelled. sparse_test does the same for blocks and threads. */
#include "support/faults.h"
#include "support/suite.h"

#include <limits.h>

enum { COUNT = 1500 };

static const struct row {
    const char *rule;
    bool octal;
    long long period; /* 0 if none can be proved */
} rows[] = {{"kayles", true, 12},   {"0.33", true, 3},         {"grundy", true, 0},
            {"0.123", false, 5},    {"sub:2,5,70", false, 72}, {"allbut:2,3,7", false, 4},
            {"0.3F", false, 6},     {"primes", false, 0},      {"squares", false, 0},
            {"fibonacci", false, 0}};

static const struct row *row;
static long long expected[401];
static size_t expected_exceptions;

static size_t count_exceptions(cgt_heap *heap) {
    cgt_period found;
    size_t count = 0;
    RETRY(cgt_heap_period(heap, COUNT, &found));
    EXPECT((found.proof == CGT_PERIOD_PROVED ? found.period : 0) == row->period, "%s: %lld",
           row->rule, found.period);
    if (row->period)
        RETRY(cgt_heap_exceptions(heap, &found, NULL, 0, &count));
    return count;
}

/* Each question goes further than the last, so that each has work to do. */
static void ask_everything(const cgt_options *options) {
    const long long heaps[] = {row->period ? LLONG_MAX : COUNT - 1, 12};
    long long values[50], after[4];
    cgt_heap *heap = NULL;
    cgt_answer answer;
    size_t size;
    bool wins;
    RETRY((row->octal ? cgt_heap_new_octal : cgt_heap_new)(row->rule, options, &heap, NULL));
    RETRY(cgt_heap_any_move(heap, heaps, 2, after, &size));
    EXPECT(size >= 2 && after[0] < heaps[0] && after[1] == 12, "%s", row->rule);
    RETRY(cgt_heap_table(heap, 0, COUNT_OF(values), values));
    for (size_t n = 0; n < COUNT_OF(values); n++)
        EXPECT(values[n] == expected[n], "%s at %zu", row->rule, n);
    RETRY(cgt_heap_outcomes(heap, 150, 1, &wins));
    RETRY(cgt_heap_grundy(heap, 400, &answer.grundy));
    EXPECT(wins == (expected[150] != 0) && (long long)answer.grundy == expected[400], "%s",
           row->rule);
    EXPECT(count_exceptions(heap) == expected_exceptions, "%s", row->rule);
    RETRY(cgt_heap_solve(heap, heaps, 2, &answer, after));
    RETRY(cgt_heap_solve(heap, after, answer.move_size, &answer, NULL));
    EXPECT(answer.outcome == CGT_LOSS, "%s", row->rule);
    cgt_heap_free(heap);
}

START_TEST(normal_play) {
    for (row = rows; row < rows + COUNT_OF(rows); row++) {
        cgt_heap *heap = NULL;
        EXPECT_OK(cgt_heap_new(row->rule, NULL, &heap, NULL));
        EXPECT_OK(cgt_heap_table(heap, 0, COUNT_OF(expected), expected));
        expected_exceptions = count_exceptions(heap);
        cgt_heap_free(heap);
        fail_each(row->rule, ask_everything);
    }
}
END_TEST

static void subtract_from_an_array(const cgt_options *options) {
    const long long moves[] = {3, 1, 3};
    cgt_heap *heap = NULL;
    unsigned long long value;
    RETRY(cgt_heap_new_subtraction(moves, 3, options, &heap));
    RETRY(cgt_heap_grundy(heap, LLONG_MAX, &value));
    EXPECT(value == 1, "odd heaps win");
    cgt_heap_free(heap);
}

START_TEST(an_array_of_moves) {
    fail_each("an array of moves", subtract_from_an_array);
}
END_TEST

static void search_under_misere_play(const cgt_options *options) {
    const long long heaps[] = {8, 3};
    long long after[4];
    cgt_heap *heap = NULL;
    cgt_answer answer;
    bool wins[10];
    RETRY(cgt_heap_new_misere("kayles", options, &heap, NULL));
    RETRY(cgt_heap_outcomes(heap, 0, COUNT_OF(wins), wins));
    EXPECT(wins[8] && !wins[9], "misère Kayles");
    RETRY(cgt_heap_solve(heap, heaps, 2, &answer, after));
    EXPECT(answer.outcome == CGT_WIN, "two rows");
    RETRY(cgt_heap_solve(heap, after, answer.move_size, &answer, NULL));
    EXPECT(answer.outcome == CGT_LOSS, "the rows that are left");
    cgt_heap_free(heap);
}

static void tabulate_under_misere_play(const cgt_options *options) {
    cgt_heap *heap = NULL;
    bool wins[2];
    RETRY(cgt_heap_new_misere("sub:1,2", options, &heap, NULL));
    RETRY(cgt_heap_outcomes(heap, LLONG_MAX - 1, 2, wins));
    EXPECT(wins[0] && !wins[1], "heaps of 3k + 1 lose");
    cgt_heap_free(heap);
}

START_TEST(misere_play) {
    fail_each("misère search", search_under_misere_play);
    fail_each("misère table", tabulate_under_misere_play);
}
END_TEST

SUITE("heap/faults", normal_play, an_array_of_moves, misere_play)
