#include "oracles/small_game.h"
#include "support/faults.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/suite.h"

#include <gmp.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void wythoff_moves(const spot *from, spot_list *to) {
    const long long a = from->at[0], b = from->at[1];
    for (long long take = 1; take <= a || take <= b; take++) {
        if (take <= a)
            spot_add_changed(to, from, 0, a - take);
        if (take <= b)
            spot_add_changed(to, from, 1, b - take);
        if (take <= a && take <= b)
            spot_add(to, &(spot){2, {a - take, b - take}});
    }
}

static unsigned long long grundy_of(long long a, long long b) {
    unsigned long long grundy = 0;
    EXPECT_OK(cgt_wythoff_grundy(a, b, NULL, &grundy));
    return grundy;
}

START_TEST(small_positions_agree_with_search) {
    small_game game = {wythoff_moves, false, NULL};
    spot position = spot_filled(2, 0);
    do {
        const long long a = position.at[0], b = position.at[1];
        spot after = spot_filled(2, -1);
        cgt_answer answer;
        EXPECT_OK(cgt_wythoff_solve(a, b, &answer, after.at));
        small_game_check(&game, &position, cgt_wythoff_wins(a, b), &answer, &after);
        EXPECT(grundy_of(a, b) == small_game_value(&game, &position), "G(%lld, %lld)", a, b);
    } while (spot_next(&position, 0, 70));
    for (long long a = 0; a < 600; a += 7)
        EXPECT(grundy_of(a, a % 20) == small_game_value(&game, &(spot){2, {a, a % 20}}), "%lld", a);
    small_game_free(&game);
}
END_TEST

/* floor(k phi), by an integer square root. */
static void lower_heap(mpz_t heap, const mpz_t k) {
    mpz_mul(heap, k, k);
    mpz_mul_ui(heap, heap, 5);
    mpz_sqrt(heap, heap);
    mpz_add(heap, heap, k);
    mpz_fdiv_q_2exp(heap, heap, 1);
}

static bool is_lost(const mpz_t a, const mpz_t b) {
    mpz_t k, heap;
    mpz_inits(k, heap, NULL);
    mpz_sub(k, a, b);
    mpz_abs(k, k);
    lower_heap(heap, k);
    const bool lost = mpz_cmp(heap, mpz_cmp(a, b) < 0 ? a : b) == 0;
    mpz_clears(k, heap, NULL);
    return lost;
}

static void check_move(const mpz_t a, const mpz_t b, const char *after) {
    mpz_t x, y;
    mpz_inits(x, y, NULL);
    EXPECT(gmp_sscanf(after, "%Zd %Zd", x, y) == 2 && is_lost(x, y), "losing move to %.60s", after);
    mpz_sub(x, a, x);
    mpz_sub(y, b, y);
    EXPECT(mpz_sgn(x) >= 0 && mpz_sgn(y) >= 0 && (!mpz_sgn(x) || !mpz_sgn(y) || !mpz_cmp(x, y)),
           "illegal move to %.60s", after);
    mpz_clears(x, y, NULL);
}

/* Checks the decimal call, and the others if the heaps fit. */
static void check_position(const mpz_t a, const mpz_t b) {
    char *const first = mpz_get_str(NULL, 10, a), *const second = mpz_get_str(NULL, 10, b);
    char *const after = malloc(strlen(first) + strlen(second) + 2);
    const bool wins = !is_lost(a, b);
    cgt_answer answer;
    EXPECT_OK(cgt_wythoff_solve_decimal(first, second, &answer, after));
    EXPECT((answer.outcome == CGT_WIN) == wins, "%.60s %.60s", first, second);
    if (wins)
        check_move(a, b, after);
    if (mpz_sizeinbase(a, 2) < 64 && mpz_sizeinbase(b, 2) < 64) {
        long long pair[2] = {atoll(first), atoll(second)};
        EXPECT(cgt_wythoff_wins(pair[0], pair[1]) == wins, "%s %s", first, second);
        EXPECT_OK(cgt_wythoff_solve(pair[0], pair[1], &answer, pair));
        sprintf(after, "%lld %lld", pair[0], pair[1]);
        if (wins)
            check_move(a, b, after);
    }
    free(after);
    free(first);
    free(second);
}

static void check_around_pair(const mpz_t k) {
    mpz_t a, b;
    long long pair[2], small = 0, index = 0;
    mpz_inits(a, b, NULL);
    lower_heap(a, k);
    mpz_add(b, a, k);
    if (mpz_sizeinbase(k, 2) < 64) {
        const bool fits = mpz_sizeinbase(b, 2) < 64;
        mpz_export(&index, NULL, -1, 8, 0, 0, k);
        mpz_export(&small, NULL, -1, 8, 0, 0, a);
        EXPECT_STATUS(cgt_wythoff_losing_pair(index, pair), fits ? CGT_OK : CGT_ERROR_OVERFLOW);
        EXPECT(!fits || (pair[0] == small && pair[1] == small + index), "pair %lld", index);
    }
    check_position(a, b);
    mpz_add_ui(b, b, 1);
    check_position(b, a);
    mpz_add_ui(a, a, 1);
    check_position(a, b);
    mpz_mul_ui(a, b, 3);
    check_position(a, b);
    mpz_clears(a, b, NULL);
}

START_TEST(large_positions_agree_with_gmp) {
    uint64_t seed = 13;
    mpz_t k, other;
    mpz_inits(k, other, NULL);
    ck_assert(!cgt_wythoff_wins(165580140, 267914295));
    for (unsigned long n = 1; n < 300; n++)
        for (unsigned long nudge = 0; nudge < 3; nudge++) {
            mpz_fib_ui(k, n);
            mpz_add_ui(k, k, nudge);
            mpz_sub_ui(k, k, 1);
            check_around_pair(k);
        }
    for (int i = 0; i < 5000; i++) {
        const long long a = random_edge_number(&seed), b = random_edge_number(&seed);
        mpz_import(k, 1, -1, 8, 0, 0, &a);
        mpz_import(other, 1, -1, 8, 0, 0, &b);
        check_around_pair(k);
        check_position(k, other);
    }
    mpz_ui_pow_ui(k, 10, CGT_WYTHOFF_MAX_DIGITS);
    mpz_sub_ui(k, k, 1);
    mpz_fdiv_q_ui(other, k, 13);
    mpz_sub(other, k, other);
    check_position(k, other);
    mpz_clears(k, other, NULL);
}
END_TEST

START_TEST(published_terms_match) {
    long long terms[256], pair[2];
    reference table;
    for (size_t side = 0; side < 2; side++)
        for (size_t i = reference_oeis(side ? "A001950" : "A000201", terms, 256); i-- > 0;)
            EXPECT(cgt_wythoff_losing_pair((long long)i + 1, pair) == CGT_OK &&
                       pair[side] == terms[i],
                   "pair %zu", i + 1);
    for (size_t diagonal = 0; diagonal < 2; diagonal++)
        for (long long n = (long long)reference_oeis(diagonal ? "A047708" : "A004482", terms, 256);
             n-- > 0;)
            EXPECT((long long)grundy_of(diagonal ? n : 1, n) == terms[n], "at %lld", n);
    const size_t count = reference_oeis("A004481", terms, 256);
    for (long long i = 0, a = 0, sum = 0; i < (long long)count;
         i++, a = a == sum ? (sum++, 0) : a + 1)
        EXPECT((long long)grundy_of(a, sum - a) == terms[i], "term %lld", i);
    for (bool open = reference_open(&table, "heap_games.tsv"); open && reference_next(&table);)
        if (strcmp(table.fields[0], "Wythoff G(10,n)") == 0)
            for (size_t n = reference_numbers(table.fields[2], terms, 256); n-- > 0;)
                EXPECT((long long)grundy_of(10, (long long)n) == terms[n], "G(10, %zu)", n);
}
END_TEST

static void grundy_job(const cgt_options *options) {
    unsigned long long grundy = 0;
    RETRY(cgt_wythoff_grundy(30, 100, options, &grundy));
    EXPECT(grundy == grundy_of(100, 30), "wrong value after a fault");
}

START_TEST(bad_input_is_refused) {
    static char digits[CGT_WYTHOFF_MAX_DIGITS + 2];
    unsigned long long grundy;
    long long pair[2];
    cgt_answer answer;
    ck_assert(!cgt_wythoff_wins(-1, 3) && !cgt_wythoff_wins(LLONG_MAX, LLONG_MIN));
    EXPECT_STATUS(cgt_wythoff_solve(1, -1, &answer, NULL), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_wythoff_losing_pair(-1, pair), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_wythoff_grundy(-1, 1, NULL, &grundy), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_wythoff_grundy(LLONG_MAX, LLONG_MAX, NULL, &grundy), CGT_ERROR_MAX_MEMORY);
    EXPECT_STATUS(cgt_wythoff_solve_decimal("", "1", &answer, NULL), CGT_ERROR_SYNTAX);
    EXPECT_STATUS(cgt_wythoff_solve_decimal("1", "1x", &answer, NULL), CGT_ERROR_SYNTAX);
    EXPECT_STATUS(cgt_wythoff_solve_decimal("-1", "1", &answer, NULL), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_wythoff_solve_decimal("1", NULL, &answer, NULL), CGT_ERROR_NULL);
    memset(digits, '1', CGT_WYTHOFF_MAX_DIGITS + 1);
    EXPECT_STATUS(cgt_wythoff_solve_decimal(digits, "1", &answer, NULL), CGT_ERROR_TOO_LARGE);
    memset(digits, '0', CGT_WYTHOFF_MAX_DIGITS);
    EXPECT_OK(cgt_wythoff_solve_decimal(digits, "2", &answer, NULL));
    ck_assert(answer.outcome == CGT_LOSS);
    fail_each("Wythoff's Grundy values", grundy_job);
}
END_TEST

SUITE("games/wythoff", small_positions_agree_with_search, large_positions_agree_with_gmp,
      published_terms_match, bad_input_is_refused)
