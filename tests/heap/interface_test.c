/* Heap games: known traps, bad input and limits. */
#include "heap/saltus.h"
#include "oracles/heap_mex.h"
#include "support/suite.h"

#include <limits.h>
#include <string.h>

static cgt_heap *game_of(const char *rule, const cgt_options *options) {
    cgt_heap *heap = NULL;
    EXPECT_OK(cgt_heap_new(rule, options, &heap, NULL));
    return heap;
}

static void expect_period(const char *rule, long long upto, cgt_period_proof proof,
                          long long preperiod, long long period, long long saltus) {
    cgt_heap *const heap = game_of(rule, NULL);
    cgt_period found;
    EXPECT_OK(cgt_heap_period(heap, upto, &found));
    EXPECT(found.proof == proof && found.preperiod == preperiod && found.period == period &&
               found.saltus == saltus,
           "%s: proof %d, %lld from %lld, saltus %lld", rule, found.proof, found.period,
           found.preperiod, found.saltus);
    cgt_heap_free(heap);
}

START_TEST(periods_are_least_and_proved_only_by_a_theorem) {
    expect_period("0.4", 2, CGT_PERIOD_HOLDS, 0, 1, 0);
    expect_period("0.4", LLONG_MAX, CGT_PERIOD_PROVED, 54, 34, 0);
    expect_period("0.0000000004", 10, CGT_PERIOD_HOLDS, 0, 1, 0);
    expect_period("sub:1,3", LLONG_MAX, CGT_PERIOD_PROVED, 0, 2, 0);
    expect_period("sub:1,9223372036854775807", 999, CGT_PERIOD_HOLDS, 0, 2, 0);
    expect_period("allbut:9223372036854775807", 999, CGT_PERIOD_HOLDS, 0, 1, 1);
    expect_period("allbut:2,3,7", LLONG_MAX, CGT_PERIOD_PROVED, 0, 4, 2);
    expect_period("0.3F", LLONG_MAX, CGT_PERIOD_PROVED, 0, 6, 3);
    expect_period("0.0", LLONG_MAX, CGT_PERIOD_PROVED, 0, 1, 0);
    expect_period("kayles", 0, CGT_PERIOD_NONE, 0, 0, 0);
    expect_period("grundy", 2, CGT_PERIOD_HOLDS, 0, 1, 0);
    expect_period("grundy", 20000, CGT_PERIOD_NONE, 0, 0, 0);
    expect_period("primes", 17, CGT_PERIOD_HOLDS, 0, 9, 0);
}
END_TEST

/* The automaton alone must refuse every pattern that a longer table breaks. */
START_TEST(a_false_saltus_is_never_proved) {
    enum { COUNT = 260 };
    static long long plain[COUNT];
    uint64_t seed = 3;
    int refused = 0, accepted = 0;
    for (int round = 0; round < 40; round++) {
        const heap_rule rule = heap_rule_random(&seed, HEAP_HEXADECIMAL, 1 + round % 2);
        cgt_heap *const heap = game_of(rule.text, NULL);
        EXPECT_OK(cgt_heap_table(heap, 0, COUNT, plain));
        heap_mex(&rule, COUNT, plain);
        for (long long i = 0; i < 60; i++) {
            const long long from = 1 + i / 12, length = 1 + i % 12;
            const cgt_period guess = {CGT_PERIOD_HOLDS, from, length,
                                      plain[from + length] - plain[from], 0};
            bool holds = true, proved;
            if (guess.saltus < 1 ||
                guess.saltus * length > 60) /* a steep guess is slow to refute */
                continue;
            for (long long n = from; n + length < COUNT; n++)
                holds &= plain[n + length] == plain[n] + guess.saltus;
            if (holds && (from > 1 || guess.saltus > 4)) /* slow, and shows nothing more */
                continue;
            EXPECT_OK(cgt_saltus_prove(heap, &guess, &proved));
            EXPECT(holds || !proved, "%s: %lld from %lld", rule.text, length, from);
            accepted += proved;
            refused += !holds;
        }
        cgt_heap_free(heap);
    }
    ck_assert(accepted > 10 && refused > 500);
}
END_TEST

/* No small game climbs this fast, so the table and the period are doctored. */
START_TEST(a_saltus_never_overflows) {
    const cgt_period guess = {CGT_PERIOD_HOLDS, 0, 6, 3, 0};
    cgt_heap *const heap = game_of("0.3F", NULL);
    const long long far = LLONG_MAX;
    long long values[2] = {-1, -1};
    cgt_answer answer;
    bool proved;
    EXPECT_OK(cgt_heap_grundy(heap, far, &answer.grundy));
    EXPECT_OK(cgt_saltus_prove(heap, &guess, &proved));
    ck_assert(proved && answer.grundy == 1ULL << 62);
    /* Heap 6q is worth q saltuses. */
    heap->proved.saltus = 7;
    EXPECT_OK(cgt_heap_grundy(heap, far / 7 * 6, &answer.grundy));
    ck_assert_uint_eq(answer.grundy, far);
    EXPECT_STATUS(cgt_heap_table(heap, far / 7 * 6, 2, values), CGT_ERROR_OVERFLOW);
    ck_assert(values[0] == -1);
    /* With the second of these, the climb wraps round to a small number. */
    for (heap->proved.saltus = 7; heap->proved.saltus <= 13; heap->proved.saltus += 6) {
        EXPECT_STATUS(cgt_heap_grundy(heap, far, &answer.grundy), CGT_ERROR_OVERFLOW);
        EXPECT_STATUS(cgt_heap_solve(heap, &far, 1, &answer, NULL), CGT_ERROR_OVERFLOW);
    }
    /* A value that would spill out of its field of the carries stops the proof before it starts. */
    EXPECT_OK(cgt_values_raise(&heap->budget, &heap->values, 0x4000));
    for (size_t base = 1; base <= 7; base++) {
        const uint32_t value = cgt_values_at(&heap->values, base);
        cgt_item_store(heap->values.items, heap->values.shift, base, 0x4000);
        cgt_budget_begin(&heap->budget);
        EXPECT_OK(cgt_saltus_prove(heap, &guess, &proved));
        EXPECT(!proved && !cgt_heap_usage(heap)->work, "base %zu", base);
        cgt_item_store(heap->values.items, heap->values.shift, base, value);
    }
    cgt_heap_free(heap);
}
END_TEST

START_TEST(the_octal_constructor_takes_octal_rules_only) {
    static const char *const good[] = {" Kayles ", "dawson", "officers", "grundy", "4.3", ".1032"};
    static const char *const bad[] = {"8.7", "sub:1", "0.8", "0.7F", "0.77x"};
    cgt_heap *heap = NULL;
    cgt_error error;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        EXPECT(cgt_heap_new_octal(bad[i], NULL, &heap, &error) == CGT_ERROR_SYNTAX && !heap &&
                   error.offset == (i < 2 ? 0 : i),
               "%s", bad[i]);
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        cgt_heap *const general = game_of(good[i], NULL);
        long long values[500], expected[500];
        EXPECT_OK(cgt_heap_new_octal(good[i], NULL, &heap, NULL));
        EXPECT_OK(cgt_heap_table(heap, 0, 500, values));
        EXPECT_OK(cgt_heap_table(general, 0, 500, expected));
        ck_assert_mem_eq(values, expected, sizeof values);
        cgt_heap_free(heap);
        cgt_heap_free(general);
    }
}
END_TEST

START_TEST(dawsons_chess_has_seven_exceptions) {
    const long long expected[] = {0, 14, 16, 17, 31, 34, 51};
    cgt_heap *const heap = game_of("0.137", NULL);
    cgt_period found;
    long long heaps[7] = {0};
    size_t count;
    EXPECT_OK(cgt_heap_period(heap, LLONG_MAX, &found));
    EXPECT_OK(cgt_heap_exceptions(heap, &found, heaps, 2, &count));
    ck_assert(count == 7 && heaps[1] == 14 && heaps[2] == 0);
    EXPECT_OK(cgt_heap_exceptions(heap, &found, heaps, 7, &count));
    ck_assert_mem_eq(heaps, expected, sizeof expected);
    found.period = LLONG_MAX;
    EXPECT_STATUS(cgt_heap_exceptions(heap, &found, NULL, 0, &count), CGT_ERROR_ARGUMENT);
    cgt_heap_free(heap);
}
END_TEST

START_TEST(moves_are_legal_and_misere_is_searched) {
    cgt_heap *heap = game_of("sub:2,3", NULL);
    long long size = 4;
    cgt_answer answer;
    cgt_period found;
    EXPECT_OK(cgt_heap_solve(heap, &size, 1, &answer, &size));
    ck_assert(size == 1 && answer.move_size == 1);
    cgt_heap_free(heap);
    size = 9;
    EXPECT_OK(cgt_heap_new_misere("kayles", NULL, &heap, NULL));
    EXPECT_OK(cgt_heap_solve(heap, &size, 1, &answer, NULL));
    ck_assert(answer.outcome == CGT_LOSS && cgt_heap_usage(heap)->states > 0);
    EXPECT_STATUS(cgt_heap_grundy(heap, 9, &answer.grundy), CGT_ERROR_UNDEFINED);
    EXPECT_STATUS(cgt_heap_period(heap, 9, &found), CGT_ERROR_UNDEFINED);
    cgt_heap_free(heap);
}
END_TEST

START_TEST(values_widen_to_four_bytes) {
    /* Below its one barred move, the game is Nim; the move that is missing then leads to 0. */
    enum { BARRED = 70000 };
    static long long values[BARRED + 1];
    cgt_heap *heap = NULL;
    EXPECT_OK(cgt_heap_new("allbut:70000", NULL, &heap, NULL));
    EXPECT_OK(cgt_heap_table(heap, 0, BARRED + 1, values));
    for (long long size = 0; size <= BARRED; size++)
        EXPECT(values[size] == size % BARRED, "heap %lld is worth %lld", size, values[size]);
    cgt_heap_free(heap);
}
END_TEST

START_TEST(bad_rules_name_the_place) {
    static const struct {
        const char *rule;
        cgt_status status;
        size_t offset;
    } rows[] = {{"", CGT_ERROR_SYNTAX, 0},
                {"77", CGT_ERROR_SYNTAX, 0},
                {"0.", CGT_ERROR_SYNTAX, 2},
                {"1.7", CGT_ERROR_SYNTAX, 0},
                {"0.7G", CGT_ERROR_SYNTAX, 3},
                {"kaylesx", CGT_ERROR_SYNTAX, 6},
                {"sub", CGT_ERROR_SYNTAX, 3},
                {"sub:", CGT_ERROR_SYNTAX, 4},
                {"sub:1,", CGT_ERROR_SYNTAX, 6},
                {"sub:1 2", CGT_ERROR_SYNTAX, 6},
                {"sub:1,0", CGT_ERROR_NOT_POSITIVE, 6},
                {"allbut:-2", CGT_ERROR_NOT_POSITIVE, 7},
                {"sub:9223372036854775808", CGT_ERROR_TOO_LARGE, 4}};
    char code[259] = "0.";
    cgt_heap *heap = NULL;
    cgt_error error;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        EXPECT(cgt_heap_new(rows[i].rule, NULL, &heap, &error) == rows[i].status &&
                   error.offset == rows[i].offset && !heap,
               "%s", rows[i].rule);
    memset(code + 2, '3', 255);
    expect_period(code, LLONG_MAX, CGT_PERIOD_PROVED, 0, 256, 0);
    code[257] = '3';
    EXPECT_STATUS(cgt_heap_new(code, NULL, &heap, NULL), CGT_ERROR_TOO_LARGE);
    expect_period("\xEF\xBB\xBF SUB : 3,\xC2\xA0 1\t,3\r\n", 99, CGT_PERIOD_PROVED, 0, 2, 0);
}
END_TEST

START_TEST(every_failure_of_a_constructor_is_explained) {
    cgt_options options = CGT_OPTIONS_INIT;
    for (size_t misere = 0; misere < 2; misere++) {
        cgt_heap *heap = NULL;
        for (options.max_memory = 1; !heap; options.max_memory += 8) {
            cgt_error error = {7, NULL};
            const cgt_status status =
                (misere ? cgt_heap_new_misere : cgt_heap_new)("sub:1,2", &options, &heap, &error);
            EXPECT(heap || (!error.offset && error.message == cgt_status_message(status)),
                   "no cause at %llu bytes", options.max_memory);
        }
        cgt_heap_free(heap);
    }
}
END_TEST

START_TEST(bad_arguments_are_refused) {
    const long long zero = 0, negative = -1;
    cgt_heap *heap = NULL;
    cgt_answer answer;
    long long values[2];
    EXPECT_STATUS(cgt_heap_new(NULL, NULL, &heap, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_heap_new_misere("0.7", NULL, NULL, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_heap_new_subtraction(&zero, 1, NULL, &heap), CGT_ERROR_NOT_POSITIVE);
    EXPECT_STATUS(cgt_heap_grundy(NULL, 0, &answer.grundy), CGT_ERROR_NULL);
    EXPECT_OK(cgt_heap_new_subtraction(NULL, 0, NULL, &heap));
    EXPECT_STATUS(cgt_heap_grundy(heap, 0, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_heap_grundy(heap, -1, &answer.grundy), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_heap_solve(heap, &negative, 1, &answer, NULL), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_heap_table(heap, LLONG_MAX, 2, values), CGT_ERROR_OVERFLOW);
    EXPECT_OK(cgt_heap_table(heap, LLONG_MAX - 1, 2, values));
    ck_assert(values[0] == 0 && values[1] == 0 && !cgt_heap_usage(NULL));
    cgt_heap_free(heap);
    cgt_heap_free(NULL);
}
END_TEST

START_TEST(caps_refuse_and_the_handle_lives) {
    static const char *const rules[] = {"officers", "squares", "0.2048", "allbut:1,100000"};
    for (size_t i = 0; i < 3 * COUNT_OF(rules); i++) {
        cgt_options options = CGT_OPTIONS_INIT;
        options.max_memory = i % 3 == 0 ? 40000 : 0;
        options.max_states = i % 3 == 1 ? 1000 : 0;
        options.max_work = i % 3 == 2 ? 100000 : 0;
        cgt_heap *const heap = game_of(rules[i / 3], &options), *const free_heap =
                                                                    game_of(rules[i / 3], NULL);
        unsigned long long value = 77, expected;
        EXPECT_STATUS(cgt_heap_grundy(heap, 1000000, &value),
                      (cgt_status)(CGT_ERROR_MAX_MEMORY + i % 3));
        ck_assert_uint_eq(value, 77);
        EXPECT_OK(cgt_heap_grundy(heap, 20, &value));
        EXPECT_OK(cgt_heap_grundy(free_heap, 20, &expected));
        ck_assert_uint_eq(value, expected);
        cgt_heap_free(heap);
        cgt_heap_free(free_heap);
    }
}
END_TEST

START_TEST(hopeless_heaps_are_refused_at_once) {
    static const char *const rules[] = {"grundy", "primes", "sub:1,4000000000"};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        cgt_heap *const heap = game_of(rules[i], NULL);
        bool wins;
        EXPECT_STATUS(cgt_heap_outcomes(heap, LLONG_MAX, 1, &wins), CGT_ERROR_TOO_LARGE);
        ck_assert_uint_eq(cgt_heap_usage(heap)->work, 0);
        cgt_heap_free(heap);
    }
    cgt_options options = CGT_OPTIONS_INIT;
    unsigned long long grundy;
    options.max_memory = 1000000;
    cgt_heap *const heap = game_of("grundy", &options);
    EXPECT_STATUS(cgt_heap_grundy(heap, 1000000, &grundy), CGT_ERROR_MAX_MEMORY);
    ck_assert_uint_eq(cgt_heap_usage(heap)->work, 0);
    EXPECT_OK(cgt_heap_grundy(heap, 1000, &grundy));
    cgt_heap_free(heap);
}
END_TEST

SUITE("heap interface", periods_are_least_and_proved_only_by_a_theorem,
      a_false_saltus_is_never_proved, a_saltus_never_overflows,
      the_octal_constructor_takes_octal_rules_only, dawsons_chess_has_seven_exceptions,
      moves_are_legal_and_misere_is_searched, values_widen_to_four_bytes, bad_rules_name_the_place,
      every_failure_of_a_constructor_is_explained, bad_arguments_are_refused,
      caps_refuse_and_the_handle_lives, hopeless_heaps_are_refused_at_once)
