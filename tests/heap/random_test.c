/* Random rules of every family against a plain mex. */
#include "oracles/heap_mex.h"
#include "support/random.h"
#include "support/suite.h"

#include <limits.h>
#include <string.h>

enum { MOST = 3000 };
static long long plain[MOST], table[MOST];

static cgt_heap *game_of(const heap_rule *rule) {
    cgt_heap *heap = NULL;
    EXPECT_OK(cgt_heap_new(rule->text, NULL, &heap, NULL));
    return heap;
}

/* Checks that `after` follows from the heaps by one legal move. */
static void expect_legal(const heap_rule *rule, const long long *heaps, size_t n,
                         const long long *after, size_t count) {
    size_t changed = 0, index = 0;
    for (size_t i = 0; i < n; i++)
        if (heaps[i] != after[i]) {
            changed++;
            index = i;
        }
    EXPECT(changed == 1 && count >= n && count <= n + 2, "%s: not one move", rule->text);
    const long long parts[] = {after[index], count > n ? after[n] : 0,
                               count > n + 1 ? after[n + 1] : 0};
    EXPECT(heap_rule_allows(rule, heaps[index], parts, 3), "%s: %lld to %lld, %lld, %lld",
           rule->text, heaps[index], parts[0], parts[1], parts[2]);
}

static unsigned long long sum_value(cgt_heap *heap, const long long *heaps, size_t n) {
    unsigned long long total = 0, value;
    for (size_t i = 0; i < n; i++) {
        EXPECT_OK(cgt_heap_grundy(heap, heaps[i], &value));
        total ^= value;
    }
    return total;
}

static void check_sums(const heap_rule *rule, cgt_heap *heap, uint64_t *seed, long long most) {
    for (int round = 0; round < 8; round++) {
        const size_t n = (size_t)random_between(seed, 0, 3);
        long long heaps[3], after[5];
        cgt_answer answer;
        size_t count;
        for (size_t i = 0; i < n; i++)
            heaps[i] = random_edge_number(seed) % most;
        EXPECT_OK(cgt_heap_solve(heap, heaps, n, &answer, after));
        EXPECT(answer.grundy == sum_value(heap, heaps, n), "%s: wrong sum", rule->text);
        if (answer.grundy) {
            expect_legal(rule, heaps, n, after, answer.move_size);
            EXPECT(!sum_value(heap, after, answer.move_size), "%s: no win", rule->text);
        }
        EXPECT_OK(cgt_heap_any_move(heap, heaps, n, after, &count));
        EXPECT(count || !answer.grundy, "%s: a move was missed", rule->text);
        if (count)
            expect_legal(rule, heaps, n, after, count);
    }
}

/* The period holds over all the plain values, and neither it nor the preperiod can be less. */
static void check_period(const heap_rule *rule, const cgt_period *found, long long count) {
    const long long from = found->preperiod, period = found->period;
    for (long long n = from; n + period < count; n++)
        EXPECT(plain[n + period] == plain[n] + found->saltus, "%s fails at %lld", rule->text, n);
    EXPECT(!from || plain[from - 1 + period] != plain[from - 1] + found->saltus,
           "%s: the preperiod is not the least", rule->text);
    for (long long less = 1; less < period; less++) {
        long long n = from;
        while (n + less < count && plain[n + less] - plain[n] == plain[from + less] - plain[from])
            n++;
        EXPECT(n + less < count, "%s: %lld is a period too", rule->text, less);
    }
}

static void check_family(heap_family family, int rounds, int widest, long long count) {
    uint64_t seed = 5 + family;
    int proofs = 0;
    for (int round = 0; round < rounds; round++) {
        const heap_rule rule = heap_rule_random(&seed, family, 1 + round % widest);
        cgt_heap *const heap = game_of(&rule);
        static bool wins[MOST];
        cgt_period found;
        heap_mex(&rule, (size_t)count, plain);
        for (long long first = 0, step; first < count; first += step) {
            step = random_between(&seed, 1, count - first);
            EXPECT_OK(cgt_heap_outcomes(heap, first, (size_t)step, wins + first));
        }
        EXPECT_OK(cgt_heap_period(heap, count / 3, &found));
        EXPECT_OK(cgt_heap_table(heap, 0, (size_t)count, table));
        for (long long n = 0; n < count; n++)
            EXPECT(table[n] == plain[n] && wins[n] == (plain[n] != 0), "%s at %lld", rule.text, n);
        check_sums(&rule, heap, &seed, count);
        if (found.proof == CGT_PERIOD_PROVED) {
            proofs++;
            check_period(&rule, &found, count);
            check_sums(&rule, heap, &seed, found.saltus > found.period ? 1LL << 58 : LLONG_MAX);
            /* The least table that proves it, in a handle that has seen no more. */
            cgt_heap *const fresh = game_of(&rule);
            cgt_period again;
            EXPECT_OK(cgt_heap_period(fresh, found.upto, &again));
            EXPECT(again.proof == found.proof && again.period == found.period, "%s", rule.text);
            if (found.upto) {
                EXPECT_OK(cgt_heap_period(fresh, found.upto - 1, &again));
                EXPECT(again.proof != CGT_PERIOD_PROVED, "%s: proved early", rule.text);
            }
            cgt_heap_free(fresh);
        } else if (found.proof == CGT_PERIOD_HOLDS) {
            check_period(&rule, &found, count / 3 + 1);
        }
        cgt_heap_free(heap);
    }
    ck_assert_int_gt(proofs, rounds / 10);
}

START_TEST(subtraction_sets) {
    check_family(HEAP_SUBTRACTION, 255, 255, 1500);
    check_family(HEAP_SUBTRACTION, 200, 20, 1500);
}
END_TEST

START_TEST(all_but_sets) {
    check_family(HEAP_ALL_BUT, 200, 25, 900);
}
END_TEST

START_TEST(codes_that_never_split) {
    check_family(HEAP_QUATERNARY, 300, 12, 600);
    check_family(HEAP_QUATERNARY, 100, 100, 900);
}
END_TEST

START_TEST(octal_codes) {
    check_family(HEAP_OCTAL, 200, 4, 1500);
}
END_TEST

START_TEST(hexadecimal_codes) {
    check_family(HEAP_HEXADECIMAL, 120, 3, 360);
}
END_TEST

START_TEST(sets_with_large_values_and_long_moves) {
    enum { MOVES = 300, HEAPS = 1200000 };
    static long long moves[MOVES], expected[HEAPS], values[HEAPS];
    static bool wins[HEAPS];
    uint64_t seed = 9;
    for (int round = 0; round < 3; round++) {
        const size_t n = round ? 12 : MOVES, count = round ? HEAPS : 20000;
        cgt_heap *heap;
        for (size_t i = 0; i < n; i++)
            moves[i] = round ? random_between(&seed, 1, 1LL << 2 * i) : (long long)i + 1;
        moves[n - 2] = (1 << 20) + round - 2;
        moves[n - 1] = LLONG_MAX;
        heap_mex_subtraction(moves, n, count, expected);
        EXPECT_OK(cgt_heap_new_subtraction(moves, n, NULL, &heap));
        EXPECT_OK(cgt_heap_outcomes(heap, 0, count, wins));
        EXPECT_OK(cgt_heap_table(heap, 0, count, values));
        for (size_t i = 0; i < count; i++)
            EXPECT(values[i] == expected[i] && wins[i] == (expected[i] != 0), "heap %zu", i);
        cgt_heap_free(heap);
    }
}
END_TEST

START_TEST(misere_sums_follow_the_definition) {
    uint64_t seed = 11;
    for (int round = 0; round < 100; round++) {
        const heap_rule rule = heap_rule_random(&seed, (heap_family)(round % HEAP_FAMILIES), 3);
        const long long heaps[] = {random_between(&seed, 0, 10), random_between(&seed, 0, 6)};
        cgt_heap *heap;
        cgt_answer answer, reply;
        long long after[4];
        bool moves = false, wins = false;
        EXPECT_OK(cgt_heap_new_misere(rule.text, NULL, &heap, NULL));
        for (int i = 0; i < 2 * 11 * 11 * 11; i++) {
            const long long sum[] = {i / 2 % 11, i / 22 % 11, i / 242, heaps[1 - i % 2]};
            if (!heap_rule_allows(&rule, heaps[i % 2], sum, 3))
                continue;
            EXPECT_OK(cgt_heap_solve(heap, sum, 4, &reply, NULL));
            moves = true;
            wins |= reply.outcome == CGT_LOSS;
        }
        EXPECT_OK(cgt_heap_solve(heap, heaps, 2, &answer, after));
        EXPECT((answer.outcome == CGT_WIN) == (wins || !moves) && !answer.has_grundy &&
                   (answer.move_size != 0) == wins,
               "%s", rule.text);
        if (wins) {
            expect_legal(&rule, heaps, 2, after, answer.move_size);
            EXPECT_OK(cgt_heap_solve(heap, after, answer.move_size, &reply, NULL));
            EXPECT(reply.outcome == CGT_LOSS, "%s: no win", rule.text);
        }
        cgt_heap_free(heap);
    }
}
END_TEST

SUITE("random heap games", subtraction_sets, all_but_sets, codes_that_never_split, octal_codes,
      hexadecimal_codes, sets_with_large_values_and_long_moves, misere_sums_follow_the_definition)
