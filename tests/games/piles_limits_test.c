/* The relatives of Nim near 2^63, against their theorems written plainly in GMP arithmetic. */
#include "support/random.h"
#include "support/suite.h"

#include <gmp.h>
#include <limits.h>
#include <stdlib.h>

enum { ROUNDS = 20000, HEAPS = 7 };

/* Scratch numbers, each valid for the next few dozen calls. */
static mpz_ptr scratch(void) {
    static mpz_t ring[64];
    static size_t used;
    if (used < COUNT_OF(ring))
        mpz_init(ring[used]);
    return ring[used++ % COUNT_OF(ring)];
}

static mpz_ptr big_word(unsigned long long word) {
    mpz_ptr number = scratch();
    mpz_import(number, 1, 1, sizeof word, 0, 0, &word);
    return number;
}

static mpz_ptr big(long long number) {
    EXPECT(number >= 0, "a negative number: %lld", number);
    return big_word((unsigned long long)number);
}

static mpz_ptr apply(void (*operation)(mpz_ptr, mpz_srcptr, mpz_srcptr), mpz_srcptr a,
                     mpz_srcptr b) {
    mpz_ptr result = scratch();
    operation(result, a, b);
    return result;
}

static long long edge(uint64_t *seed) {
    const long long number = random_edge_number(seed);
    return random_word(seed) % 3 ? number : LLONG_MAX - number % 9;
}

static size_t edge_heaps(uint64_t *seed, long long *heaps) {
    const size_t n = (size_t)random_between(seed, 1, HEAPS);
    for (size_t i = 0; i < n; i++)
        heaps[i] = i && random_word(seed) % 4 == 0 ? heaps[i - 1] : edge(seed);
    return n;
}

static long long heaps_lowered(const long long *before, const long long *after, size_t n) {
    long long count = 0;
    for (size_t i = 0; i < n; i++) {
        EXPECT(after[i] >= 0 && after[i] <= before[i], "a heap grew");
        count += after[i] < before[i];
    }
    return count;
}

static void expect_value(const cgt_answer *answer, bool wins, mpz_srcptr value) {
    EXPECT(answer->has_grundy && mpz_cmp(big_word(answer->grundy), value) == 0, "wrong value");
    EXPECT(wins == (answer->grundy != 0) && wins == (answer->outcome == CGT_WIN), "wrong outcome");
}

static mpz_ptr bash_value(long long heap, long long least, long long most) {
    mpz_srcptr period = apply(mpz_add, big(least), big(most));
    return apply(mpz_fdiv_q, apply(mpz_mod, big(heap), period), big(least));
}

START_TEST(bash) {
    uint64_t seed = 1;
    for (size_t round = 0; round < ROUNDS; round++) {
        const long long heap = edge(&seed), a = edge(&seed) | 1, b = edge(&seed) | 2;
        const long long least = a < b ? a : b, most = a < b ? b : a;
        long long left;
        cgt_answer answer;
        EXPECT_OK(cgt_bash_range_solve(heap, least, most, &answer, &left));
        expect_value(&answer, cgt_bash_range_wins(heap, least, most),
                     bash_value(heap, least, most));
        EXPECT(!answer.grundy || (heap - left >= least && heap - left <= most &&
                                  !mpz_sgn(bash_value(left, least, most))),
               "%lld %lld %lld", heap, least, most);
    }
}
END_TEST

static bool moore_won(const long long *heaps, size_t n, long long most) {
    for (mp_bitcnt_t bit = 0; bit < 63; bit++) {
        long long count = 0;
        for (size_t i = 0; i < n; i++)
            count += heaps[i] >> bit & 1;
        if (!mpz_divisible_p(big(count), apply(mpz_add, big(most), big(1))))
            return true;
    }
    return false;
}

START_TEST(moore_nim) {
    uint64_t seed = 2;
    for (size_t round = 0; round < ROUNDS / 4; round++) {
        long long heaps[HEAPS], after[HEAPS];
        const size_t n = edge_heaps(&seed, heaps);
        const long long most = round % 8 ? random_between(&seed, 1, 5) : LLONG_MAX;
        const bool wins = moore_won(heaps, n, most);
        cgt_answer answer;
        EXPECT_OK(cgt_moore_nim_solve(heaps, n, most, &answer, after));
        EXPECT(wins == cgt_moore_nim_wins(heaps, n, most) && wins == (answer.outcome == CGT_WIN),
               "round %zu", round);
        EXPECT(!wins || (heaps_lowered(heaps, after, n) <= most && !moore_won(after, n, most) &&
                         !cgt_moore_nim_wins(after, n, most)),
               "round %zu", round);
        mpz_srcptr value = big(0);
        for (size_t i = 0; i < n; i++)
            value = apply(most == 1 ? mpz_xor : mpz_add, value, big(heaps[i]));
        if ((most == 1 || (long long)n <= most) && mpz_sizeinbase(value, 2) <= 64)
            expect_value(&answer, wins, value);
        else
            EXPECT(!answer.has_grundy, "round %zu", round);
    }
}
END_TEST

static mpz_ptr nim_sum(const long long *heaps, size_t n, size_t first, size_t step) {
    mpz_ptr sum = big(0);
    for (size_t i = first; i < n; i += step)
        mpz_xor(sum, sum, big(heaps[i]));
    return sum;
}

/* Whether any winning move leaves every stair below 2^63. */
static bool staircase_move_fits(const long long *stairs, size_t n) {
    for (size_t i = 1; i < n; i += 2) {
        mpz_srcptr goal = apply(mpz_xor, nim_sum(stairs, n, 1, 2), big(stairs[i]));
        mpz_srcptr shed = apply(mpz_sub, big(stairs[i]), goal);
        if (mpz_sgn(shed) > 0 ? mpz_sizeinbase(apply(mpz_add, big(stairs[i - 1]), shed), 2) < 64
                              : i + 1 < n && mpz_cmpabs(shed, big(stairs[i + 1])) <= 0)
            return true;
    }
    return false;
}

START_TEST(staircase_nim) {
    uint64_t seed = 3;
    size_t refused = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        long long stairs[HEAPS], after[HEAPS] = {-1};
        const size_t n = edge_heaps(&seed, stairs);
        cgt_answer answer, kept = {CGT_DRAW, false, 0, 0};
        EXPECT_OK(cgt_staircase_nim_solve(stairs, n, &answer, NULL));
        expect_value(&answer, cgt_staircase_nim_wins(stairs, n), nim_sum(stairs, n, 1, 2));
        if (!answer.grundy)
            continue;
        if (!staircase_move_fits(stairs, n)) {
            EXPECT_STATUS(cgt_staircase_nim_solve(stairs, n, &kept, after), CGT_ERROR_OVERFLOW);
            EXPECT(kept.outcome == CGT_DRAW && after[0] == -1, "an output changed");
            refused++;
            continue;
        }
        EXPECT_OK(cgt_staircase_nim_solve(stairs, n, &answer, after));
        EXPECT(!mpz_sgn(nim_sum(after, n, 1, 2)), "round %zu", round);
        size_t to = 0;
        while (to + 2 < n && after[to] == stairs[to])
            to++;
        EXPECT(after[to] > stairs[to] && after[to] - stairs[to] == stairs[to + 1] - after[to + 1],
               "round %zu", round);
        after[to] = stairs[to];
        EXPECT(heaps_lowered(stairs, after, n) == 1, "round %zu", round);
    }
    ck_assert(refused > 0);
}
END_TEST

static mpz_ptr lasker_value(const long long *heaps, size_t n) {
    mpz_ptr sum = big(0);
    for (size_t i = 0; i < n; i++) {
        mpz_ptr value = big(heaps[i]);
        if (heaps[i] % 4 == 3)
            mpz_add_ui(value, value, 1);
        else if (heaps[i] % 4 == 0 && heaps[i])
            mpz_sub_ui(value, value, 1);
        mpz_xor(sum, sum, value);
    }
    return sum;
}

START_TEST(lasker_nim) {
    uint64_t seed = 4;
    size_t splits = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        long long heaps[HEAPS], after[HEAPS + 1];
        const size_t n = edge_heaps(&seed, heaps);
        cgt_answer answer;
        EXPECT_OK(cgt_lasker_nim_solve(heaps, n, &answer, after));
        expect_value(&answer, cgt_lasker_nim_wins(heaps, n), lasker_value(heaps, n));
        if (!answer.grundy)
            continue;
        EXPECT(heaps_lowered(heaps, after, n) == 1, "round %zu", round);
        EXPECT(!mpz_sgn(lasker_value(after, answer.move_size)), "round %zu", round);
        for (size_t i = 0; i < n && answer.move_size > n; i++)
            EXPECT(after[i] == heaps[i] || (after[i] && heaps[i] - after[i] == after[n]), "split");
        splits += answer.move_size > n;
    }
    ck_assert(splits > 0);
}
END_TEST

static bool misere_won(const long long *heaps, size_t n) {
    bool endgame = true;
    for (size_t i = 0; i < n; i++)
        endgame = endgame && heaps[i] <= 1;
    return mpz_cmp(nim_sum(heaps, n, 0, 1), big(endgame)) != 0;
}

START_TEST(misere_nim_and_one_each) {
    uint64_t seed = 5;
    for (size_t round = 0; round < ROUNDS; round++) {
        long long heaps[HEAPS], after[HEAPS];
        const size_t n = edge_heaps(&seed, heaps);
        const bool wins = misere_won(heaps, n);
        bool odd = false;
        cgt_answer answer;
        EXPECT_OK(cgt_misere_nim_solve(heaps, n, &answer, after));
        EXPECT(wins == cgt_misere_nim_wins(heaps, n) && wins == (answer.outcome == CGT_WIN),
               "round %zu", round);
        EXPECT(!answer.move_size || (heaps_lowered(heaps, after, n) == 1 && !misere_won(after, n)),
               "round %zu", round);
        EXPECT_OK(cgt_one_each_solve(heaps, n, &answer, after));
        for (size_t i = 0; i < n; i++)
            odd = odd || mpz_tstbit(big(heaps[i]), 0);
        EXPECT(odd == cgt_one_each_wins(heaps, n) && odd == (answer.outcome == CGT_WIN), "parity");
        for (size_t i = 0; odd && i < n; i++)
            EXPECT(heaps[i] - after[i] == mpz_tstbit(big(heaps[i]), 0), "round %zu", round);
    }
}
END_TEST

static bool fibonacci_won(long long heap, long long most) {
    mpz_ptr rest = big(heap), term = scratch();
    for (unsigned long index = 100; mpz_sgn(rest); index--) {
        mpz_fib_ui(term, index);
        if (mpz_cmp(term, rest) <= 0)
            mpz_sub(rest, rest, term);
    }
    return heap && mpz_cmp(term, big(most)) <= 0;
}

static void check_fibonacci(long long heap, long long most) {
    const bool wins = fibonacci_won(heap, most);
    long long after[2];
    cgt_answer answer;
    EXPECT_OK(cgt_fibonacci_nim_solve(heap, most, &answer, after));
    EXPECT(wins == cgt_fibonacci_nim_wins(heap, most) && wins == (answer.outcome == CGT_WIN),
           "%lld %lld", heap, most);
    if (!wins)
        return;
    const long long take = heap - after[0];
    EXPECT(take >= 1 && take <= most && !fibonacci_won(after[0], after[1]), "%lld %lld", heap,
           most);
    EXPECT(!mpz_cmp(big(after[1]), apply(mpz_mul, big(take), big(after[0] ? 2 : 0))), "the limit");
}

START_TEST(fibonacci_nim) {
    uint64_t seed = 6;
    long long terms[91] = {1, 2};
    for (size_t i = 2; i < COUNT_OF(terms); i++)
        terms[i] = terms[i - 1] + terms[i - 2];
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        for (size_t j = 0; j <= i && terms[j] <= LLONG_MAX - terms[i]; j++)
            for (long long less = 0; less <= 1; less++) {
                check_fibonacci(terms[i], terms[i] - less);
                check_fibonacci(terms[i] + terms[j], terms[j] - less);
                check_fibonacci(terms[i] + terms[j] - less, terms[i]);
            }
    for (size_t round = 0; round < ROUNDS; round++) {
        const long long heap = edge(&seed);
        check_fibonacci(heap, edge(&seed));
    }
}
END_TEST

/* Welter's function from all pairs; NULL if two cells are the same. */
static mpz_ptr welter_value(const long long *cells, size_t n) {
    mpz_ptr sum = nim_sum(cells, n, 0, 1);
    for (size_t i = 0; i < n; i++)
        for (size_t j = 0; j < i; j++) {
            mpz_srcptr gap = big(llabs(cells[i] - cells[j]));
            if (!mpz_sgn(gap))
                return NULL;
            sum = apply(mpz_xor, sum, apply(mpz_xor, gap, apply(mpz_sub, gap, big(1))));
        }
    return sum;
}

START_TEST(welter) {
    uint64_t seed = 7;
    for (size_t round = 0; round < ROUNDS; round++) {
        long long cells[12], after[12];
        const size_t n = (size_t)random_between(&seed, 1, 12);
        cgt_answer answer;
        for (size_t i = 0; i < n; i++)
            cells[i] = after[i] =
                i && round % 2 ? cells[i - 1] ^ 1LL << random_between(&seed, 0, 62) : edge(&seed);
        const bool wins = cgt_welter_wins(after, n);
        mpz_srcptr value = welter_value(cells, n);
        EXPECT_STATUS(cgt_welter_solve(cells, n, &answer, after),
                      value ? CGT_OK : CGT_ERROR_DUPLICATE);
        if (value)
            expect_value(&answer, wins, value);
        if (!wins)
            continue;
        value = welter_value(after, n);
        EXPECT(heaps_lowered(cells, after, n) == 1 && value && !mpz_sgn(value), "round %zu", round);
    }
}
END_TEST

START_TEST(welter_with_many_coins) {
    enum { COINS = 100000 };
    static long long cells[COINS], after[COINS];
    cgt_answer answer;
    /* Only the last coin can move, and it wins by closing the gap. */
    for (size_t i = 0; i < COINS; i++)
        cells[i] = i + 1 < COINS ? (long long)i : LLONG_MAX;
    EXPECT_OK(cgt_welter_solve(cells, COINS, &answer, after));
    ck_assert(answer.outcome == CGT_WIN && heaps_lowered(cells, after, COINS) == 1);
    ck_assert(after[COINS - 1] == COINS - 1 && !cgt_welter_wins(after, COINS));
}
END_TEST

SUITE("games/piles_limits", bash, moore_nim, staircase_nim, lasker_nim, misere_nim_and_one_each,
      fibonacci_nim, welter, welter_with_many_coins)
