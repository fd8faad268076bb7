#include "oracles/chomp_terms.h"
#include "oracles/small_game.h"
#include "support/faults.h"
#include "support/suite.h"

#include <string.h>

static void naive_moves(const spot *from, spot_list *to) {
    for (size_t row = 0; row < from->n; row++)
        for (long long column = row == 0; column < from->at[row]; column++) {
            spot option = *from;
            for (size_t i = row; i < from->n; i++)
                option.at[i] = option.at[i] < column ? option.at[i] : column;
            spot_add(to, &option);
        }
}

static void check_bar(cgt_solver *solver, small_game *oracle, const spot *bar) {
    const cgt_position position = cgt_bytes(bar->at, bar->n * sizeof *bar->at);
    spot after = *bar;
    cgt_answer answer;
    cgt_move move;
    RETRY(cgt_solver_solve(solver, &position, 1, CGT_LEFT, &answer, &move));
    if (answer.move_size)
        memcpy(after.at, move.parts[0].bytes, move.parts[0].size);
    small_game_check(oracle, bar, answer.outcome == CGT_WIN, &answer, &after);
}

START_TEST(bars_agree_with_search) {
    for (int method = 0; method < 3; method++) {
        small_game oracle = {naive_moves, method == 2, NULL};
        spot bar = spot_filled(6, 0);
        cgt_solver *solver;
        EXPECT_OK((method == 2 ? cgt_solver_new_misere
                   : method    ? cgt_solver_new_pruned
                               : cgt_solver_new)(cgt_chomp_rules(), NULL, &solver));
        do {
            bool descending = true;
            for (size_t i = 1; i < bar.n; i++)
                descending = descending && bar.at[i] <= bar.at[i - 1];
            if (descending)
                check_bar(solver, &oracle, &bar);
        } while (spot_next(&bar, 0, 6));
        /* These cross from integers to row lengths. */
        for (long long width = 56; width < 70; width++)
            check_bar(solver, &oracle, &(spot){4, {width, width - 30, 2, 1}});
        cgt_solver_free(solver);
        small_game_free(&oracle);
    }
}
END_TEST

START_TEST(a_tall_bar_is_worth_its_transpose) {
    long long tall[70];
    const long long wide[] = {70, 40, 3};
    small_game oracle = {naive_moves, false, NULL};
    unsigned long long grundy;
    cgt_solver *solver;
    for (long long i = 0; i < 70; i++)
        tall[i] = 1 + (i < wide[1]) + (i < wide[2]);
    EXPECT_OK(cgt_solver_new(cgt_chomp_rules(), NULL, &solver));
    EXPECT_OK(cgt_solver_grundy(solver, cgt_bytes(tall, sizeof tall), &grundy));
    ck_assert_uint_eq(grundy, small_game_value(&oracle, &(spot){3, {wide[0], wide[1], wide[2]}}));
    cgt_solver_free(solver);
    small_game_free(&oracle);
}
END_TEST

START_TEST(published_terms_match) {
    const long matched = chomp_terms_matched(66);
    ck_assert_msg(matched == 0 || matched > 150, "%ld terms", matched);
}
END_TEST

START_TEST(illegal_bars_are_refused) {
    const long long rows[][2] = {{3, -1}, {3, 4}, {4097, 0}, {4000, 97}, {4000, 96}};
    const cgt_status expected[] = {CGT_ERROR_NEGATIVE, CGT_ERROR_ARGUMENT, CGT_ERROR_TOO_LARGE,
                                   CGT_ERROR_TOO_LARGE, CGT_OK};
    cgt_error error;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        EXPECT_STATUS(cgt_chomp_rules()->check(NULL, cgt_bytes(rows[i], 16), &error), expected[i]);
    EXPECT_STATUS(cgt_chomp_rules()->check(NULL, cgt_bytes(rows, 12), &error), CGT_ERROR_ARGUMENT);
    EXPECT_STATUS(cgt_chomp_rules()->check(NULL, cgt_integer(6), &error), CGT_ERROR_ARGUMENT);
}
END_TEST

static void chomp_job(const cgt_options *options) {
    small_game oracle = {naive_moves, false, NULL};
    cgt_solver *solver;
    RETRY(cgt_solver_new(cgt_chomp_rules(), options, &solver));
    check_bar(solver, &oracle, &(spot){2, {64, 2}});
    cgt_solver_free(solver);
    small_game_free(&oracle);
}

START_TEST(faults_lose_nothing) {
    fail_each("Chomp", chomp_job);
}
END_TEST

SUITE("boards/chomp", bars_agree_with_search, a_tall_bar_is_worth_its_transpose,
      published_terms_match, illegal_bars_are_refused, faults_lose_nothing)
