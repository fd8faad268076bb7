/* Euclid's game, the divisor game, and split and choose. */
#include "oracles/small_game.h"
#include "support/random.h"
#include "support/suite.h"

#include <gmp.h>
#include <limits.h>

static void euclid_moves(const spot *from, spot_list *to) {
    for (size_t i = 0; i < 2; i++) {
        const long long step = from->at[1 - i];
        for (long long left = from->at[i] - step; step && left >= 0; left -= step)
            spot_add_changed(to, from, i, left);
    }
}

static void divisor_moves(const spot *from, spot_list *to) {
    for (long long x = 1; x < from->at[0]; x++)
        if (from->at[0] % x == 0)
            spot_add_changed(to, from, 0, from->at[0] - x);
}

START_TEST(euclid_agrees_with_search) {
    small_game game = {euclid_moves, false, NULL};
    spot position = spot_filled(2, 0);
    do {
        const long long a = position.at[0], b = position.at[1];
        spot after = spot_filled(2, -1);
        cgt_answer answer;
        EXPECT_OK(cgt_euclid_solve(a, b, &answer, after.at));
        EXPECT(answer.has_grundy && answer.move_size == (answer.grundy ? 2U : 0U), "answer");
        small_game_check(&game, &position, cgt_euclid_wins(a, b), &answer, &after);
    } while (spot_next(&position, 0, 150));
    small_game_free(&game);
}
END_TEST

/* Another form of the theorem: unequal numbers win when their ratio is above the golden ratio. */
static bool above_golden_ratio(long long large, long long small) {
    const long long difference = large - small;
    mpz_t left, right;
    mpz_inits(left, right, NULL);
    mpz_import(left, 1, -1, 8, 0, 0, &large);
    mpz_import(right, 1, -1, 8, 0, 0, &difference);
    mpz_mul(left, left, right);
    mpz_import(right, 1, -1, 8, 0, 0, &small);
    mpz_mul(right, right, right);
    const bool above = mpz_cmp(left, right) > 0;
    mpz_clears(left, right, NULL);
    return above;
}

static void check_large_euclid(long long large, long long small) {
    const bool wins = small && (large == small || above_golden_ratio(large, small));
    long long after[2];
    cgt_answer answer;
    EXPECT_OK(cgt_euclid_solve(small, large, &answer, after));
    EXPECT(cgt_euclid_wins(large, small) == wins && (answer.outcome == CGT_WIN) == wins,
           "%lld %lld", large, small);
    if (!wins || large == small)
        return;
    EXPECT(after[0] == small && after[1] >= 0 && after[1] < large &&
               (large - after[1]) % small == 0 && !cgt_euclid_wins(after[0], after[1]),
           "move from %lld %lld", large, small);
}

START_TEST(euclid_is_exact_up_to_the_limit) {
    uint64_t seed = 7;
    ck_assert(!cgt_euclid_wins(1800000000, 1200000000));
    for (long long small = 1, large = 2;; large += small, small = large - small) {
        for (long long nudge = -1; nudge <= 1; nudge++)
            check_large_euclid(large + nudge, small);
        if (large > LLONG_MAX - small)
            break;
    }
    for (int i = 0; i < 20000; i++) {
        const long long a = random_edge_number(&seed), b = random_edge_number(&seed);
        check_large_euclid(a > b ? a : b, a > b ? b : a);
    }
}
END_TEST

START_TEST(divisor_game_agrees_with_search) {
    small_game game = {divisor_moves, false, NULL};
    spot position = spot_filled(1, 1);
    do {
        spot after = spot_filled(1, -1);
        cgt_answer answer;
        EXPECT_OK(cgt_divisor_solve(position.at[0], &answer, after.at));
        EXPECT(answer.has_grundy, "no Grundy value");
        small_game_check(&game, &position, cgt_divisor_wins(position.at[0]), &answer, &after);
    } while (spot_next(&position, 1, 1100));
    small_game_free(&game);
}
END_TEST

START_TEST(split_and_choose_agrees_with_search) {
    bool wins[500] = {false};
    for (long long n = 1; n < 500; n++) {
        long long parts[2] = {0, 0};
        cgt_answer answer;
        for (long long part = 1; part < n; part++)
            wins[n] = wins[n] || (!wins[part] && !wins[n - part]);
        EXPECT_OK(cgt_split_choose_solve(n, &answer, parts));
        EXPECT(cgt_split_choose_wins(n) == wins[n] && (answer.outcome == CGT_WIN) == wins[n] &&
                   !answer.has_grundy,
               "at %lld", n);
        EXPECT(!wins[n] || (parts[0] > 0 && parts[1] > 0 && parts[0] + parts[1] == n &&
                            !wins[parts[0]] && !wins[parts[1]]),
               "move from %lld", n);
    }
}
END_TEST

START_TEST(illegal_numbers_are_refused) {
    cgt_answer answer;
    ck_assert(!cgt_euclid_wins(-1, 5) && !cgt_euclid_wins(LLONG_MIN, LLONG_MIN));
    ck_assert(!cgt_divisor_wins(0) && !cgt_divisor_wins(-2));
    ck_assert(!cgt_split_choose_wins(0) && !cgt_split_choose_wins(-2));
    EXPECT_STATUS(cgt_euclid_solve(5, -1, &answer, NULL), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_divisor_solve(0, &answer, NULL), CGT_ERROR_NOT_POSITIVE);
    EXPECT_STATUS(cgt_split_choose_solve(0, &answer, NULL), CGT_ERROR_NOT_POSITIVE);
    EXPECT_STATUS(cgt_euclid_solve(5, 1, NULL, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_divisor_solve(2, NULL, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_split_choose_solve(2, NULL, NULL), CGT_ERROR_NULL);
}
END_TEST

SUITE("games/numbers", euclid_agrees_with_search, euclid_is_exact_up_to_the_limit,
      divisor_game_agrees_with_search, split_and_choose_agrees_with_search,
      illegal_numbers_are_refused)
