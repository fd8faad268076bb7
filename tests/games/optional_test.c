/* Every checked call may be asked without the move, and none without the answer. */
#include "support/suite.h"

#define EXPECT_WON(call)                                                                           \
    do {                                                                                           \
        cgt_answer given = {CGT_LOSS, false, 0, 0};                                                \
        cgt_answer *answer = NULL;                                                                 \
        EXPECT_STATUS(call, CGT_ERROR_NULL);                                                       \
        answer = &given;                                                                           \
        EXPECT_OK(call);                                                                           \
        EXPECT(given.outcome == CGT_WIN && given.move_size, "%s is not won", #call);               \
    } while (0)

START_TEST(games_on_lists) {
    typedef cgt_status (*list_call)(const long long *, size_t, cgt_answer *, long long *);
    const list_call calls[] = {
        cgt_nim_solve,        cgt_sequential_nim_solve, cgt_silver_dollar_solve,
        cgt_kayles_solve,     cgt_misere_kayles_solve,  cgt_dawson_solve,
        cgt_misere_nim_solve, cgt_staircase_nim_solve,  cgt_lasker_nim_solve,
        cgt_one_each_solve,   cgt_welter_solve};
    const long long numbers[] = {2, 5};
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        cgt_answer unused;
        EXPECT_WON(calls[i](numbers, 2, answer, NULL));
        EXPECT_STATUS(calls[i](NULL, 2, &unused, NULL), CGT_ERROR_NULL);
    }
    EXPECT_WON(cgt_moore_nim_solve(numbers, 2, 2, answer, NULL));
    EXPECT_WON(cgt_ruler_solve(numbers, 2, answer, NULL));
}
END_TEST

START_TEST(games_on_numbers) {
    const long long edge[] = {0, 1};
    EXPECT_WON(cgt_bash_solve(5, 2, answer, NULL));
    EXPECT_WON(cgt_bash_range_solve(3, 2, 3, answer, NULL));
    EXPECT_WON(cgt_coin_ring_solve(2, 2, answer, NULL));
    EXPECT_WON(cgt_divisor_solve(6, answer, NULL));
    EXPECT_WON(cgt_euclid_solve(25, 7, answer, NULL));
    EXPECT_WON(cgt_fibonacci_nim_solve(4, 3, answer, NULL));
    EXPECT_WON(cgt_split_choose_solve(4, answer, NULL));
    EXPECT_WON(cgt_wythoff_solve(4, 8, answer, NULL));
    EXPECT_WON(cgt_wythoff_solve_decimal("4", "8", answer, NULL));
    EXPECT_WON(cgt_green_hackenbush_solve(2, edge, 1, 0, NULL, answer, NULL));
    EXPECT_STATUS(cgt_wythoff_losing_pair(1, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_wythoff_grundy(1, 1, NULL, NULL), CGT_ERROR_NULL);
}
END_TEST

START_TEST(a_battle_has_a_move_exactly_when_it_has_a_duel) {
    for (long long board = 0; board < 59049; board++) {
        cgt_murloc_battle battle;
        cgt_answer answer;
        cgt_murloc_event duel;
        for (long long kind = 0, rest = board; kind < CGT_MURLOC_KINDS; kind++, rest /= 9) {
            battle.ours[kind] = rest % 3;
            battle.theirs[kind] = rest / 3 % 3;
        }
        EXPECT_OK(cgt_murloc_solve(&battle, &answer, &duel));
        EXPECT(answer.move_size == (duel.action == CGT_MURLOC_DUEL), "board %lld", board);
    }
}
END_TEST

START_TEST(engines) {
    const cgt_coin_axis ruler = {CGT_COINS_RULER, NULL, NULL};
    const cgt_coin_span box = {2, 5};
    const long long one = 1;
    const cgt_murloc_battle battle = {{0, 0, 0, 2, 0}, {0, 0, 0, 1, 0}};
    cgt_coins *coins = NULL;
    cgt_graph *graph = NULL;
    cgt_answer unused;
    EXPECT_OK(cgt_coins_new(&ruler, 1, NULL, &coins));
    EXPECT_WON(cgt_coins_solve(coins, &one, 1, answer, NULL));
    EXPECT_WON(cgt_coins_solve_boxes(coins, &box, 1, answer, NULL));
    EXPECT_STATUS(cgt_coins_solve(NULL, &one, 1, &unused, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_coins_solve_boxes(NULL, &box, 1, &unused, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_coins_grundy(coins, &box, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_coin_turns_add(NULL, &one, 1), CGT_ERROR_NULL);
    cgt_coins_free(coins);
    cgt_coins_free(NULL);

    EXPECT_OK(cgt_graph_new(2, NULL, &graph));
    EXPECT_OK(cgt_graph_add_move(graph, 1, 0));
    EXPECT_WON(cgt_graph_solve_sum(graph, &one, 1, answer, NULL));
    EXPECT_STATUS(cgt_graph_solve_sum(NULL, &one, 1, &unused, NULL), CGT_ERROR_NULL);
    cgt_graph_free(graph);
    EXPECT_WON(cgt_murloc_solve(&battle, answer, NULL));
}
END_TEST

SUITE("games/optional", games_on_lists, games_on_numbers,
      a_battle_has_a_move_exactly_when_it_has_a_duel, engines)
