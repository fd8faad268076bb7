/* The relatives of Nim against search on all small positions, and their refusals. */
#include "oracles/small_game.h"
#include "support/reference.h"
#include "support/suite.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void nim_moves(const spot *from, spot_list *to) {
    for (size_t i = 0; i < from->n; i++)
        for (long long leave = 0; leave < from->at[i]; leave++)
            spot_add_changed(to, from, i, leave);
}

static void staircase_moves(const spot *from, spot_list *to) {
    for (size_t i = 1; i < from->n; i++)
        for (spot option = *from; option.at[i]-- > 0;) {
            option.at[i - 1]++;
            spot_add(to, &option);
        }
}

static void lasker_moves(const spot *from, spot_list *to) {
    nim_moves(from, to);
    for (size_t i = 0; i < from->n; i++)
        for (long long part = 1; part < from->at[i]; part++) {
            spot option = *from;
            option.at[option.n++] = part;
            spot_add_changed(to, &option, i, from->at[i] - part);
        }
}

static void one_each_moves(const spot *from, spot_list *to) {
    for (unsigned set = 1; set < 1U << from->n; set++) {
        spot option = *from;
        bool legal = true;
        for (size_t i = 0; i < from->n; i++) {
            option.at[i] -= set >> i & 1;
            legal = legal && option.at[i] >= 0;
        }
        if (legal)
            spot_add(to, &option);
    }
}

static size_t coins_on(const spot *position, long long cell) {
    size_t count = 0;
    for (size_t i = 0; i < position->n; i++)
        count += position->at[i] == cell;
    return count;
}

static void welter_moves(const spot *from, spot_list *to) {
    for (size_t i = 0; i < from->n; i++)
        for (long long cell = 0; cell < from->at[i]; cell++)
            if (!coins_on(from, cell))
                spot_add_changed(to, from, i, cell);
}

static long long moore_most;

static void moore_moves(const spot *from, spot_list *to) {
    spot option = spot_filled(from->n, 0);
    for (size_t carry = 0; carry < from->n;) {
        long long changed = 0;
        for (size_t i = 0; i < from->n; i++)
            changed += option.at[i] != from->at[i];
        if (changed >= 1 && changed <= moore_most)
            spot_add(to, &option);
        for (carry = 0; carry < from->n && option.at[carry]++ == from->at[carry]; carry++)
            option.at[carry] = 0;
    }
}

static bool moore_wins(const long long *heaps, size_t n) {
    return cgt_moore_nim_wins(heaps, n, moore_most);
}

static cgt_status moore_solve(const long long *heaps, size_t n, cgt_answer *answer,
                              long long *after) {
    return cgt_moore_nim_solve(heaps, n, moore_most, answer, after);
}

typedef struct array_game {
    void (*moves)(const spot *from, spot_list *to);
    bool (*wins)(const long long *numbers, size_t n);
    cgt_status (*solve)(const long long *numbers, size_t n, cgt_answer *answer, long long *after);
} array_game;

static const array_game misere_nim = {nim_moves, cgt_misere_nim_wins, cgt_misere_nim_solve};
static const array_game moore = {moore_moves, moore_wins, moore_solve};
static const array_game stairs = {staircase_moves, cgt_staircase_nim_wins, cgt_staircase_nim_solve};
static const array_game lasker = {lasker_moves, cgt_lasker_nim_wins, cgt_lasker_nim_solve};
static const array_game one_each = {one_each_moves, cgt_one_each_wins, cgt_one_each_solve};

/* Every position of n numbers up to `high`, with the move made in place and into another array. */
static void check_all(const array_game *rules, size_t n, long long high, bool has_grundy) {
    small_game game = {rules->moves, rules == &misere_nim, NULL};
    spot position = spot_filled(n, 0);
    do {
        spot after = position, apart = spot_filled(n + 1, -1);
        cgt_answer answer, bare;
        EXPECT_OK(rules->solve(after.at, n, &answer, after.at));
        EXPECT_OK(rules->solve(position.at, n, &bare, apart.at));
        EXPECT_OK(rules->solve(position.at, n, &bare, NULL));
        after.n = answer.move_size;
        small_game_check(&game, &position, rules->wins(position.at, n), &answer, &after);
        EXPECT(answer.has_grundy == has_grundy && bare.move_size == after.n, "wrong answer");
        for (size_t i = 0; i <= n; i++)
            EXPECT(apart.at[i] == (i < after.n ? after.at[i] : -1), "the two moves differ");
    } while (spot_next(&position, 0, high));
    small_game_free(&game);
}

START_TEST(array_games_agree_with_search) {
    for (size_t n = 0; n <= 5; n++) {
        check_all(&misere_nim, n, n < 5 ? 8 : 3, false);
        check_all(&stairs, n, n < 5 ? 5 : 2, true);
        check_all(&one_each, n, 5, false);
    }
    check_all(&lasker, 0, 0, true);
    check_all(&lasker, 1, 9, true);
    check_all(&lasker, 2, 4, true);
    check_all(&lasker, 3, 3, true);
}
END_TEST

START_TEST(moore_nim_agrees_with_search) {
    for (moore_most = 1; moore_most <= 4; moore_most++)
        for (size_t n = 0; n <= 5; n++) {
            const long long high[] = {0, 9, 9, 9, 5, 3};
            check_all(&moore, n, high[n], moore_most == 1 || (long long)n <= moore_most);
        }
}
END_TEST

START_TEST(lasker_values_follow_the_mex_rule) {
    unsigned long long values[300];
    for (long long heap = 0; heap < 300; heap++) {
        bool seen[1024] = {false};
        cgt_answer answer;
        for (long long part = 0; part < heap; part++)
            seen[values[part]] = seen[part ? values[part] ^ values[heap - part] : 0] = true;
        for (values[heap] = 0; seen[values[heap]];)
            values[heap]++;
        EXPECT_OK(cgt_lasker_nim_solve(&heap, 1, &answer, NULL));
        EXPECT(answer.grundy == values[heap], "heap %lld", heap);
    }
}
END_TEST

START_TEST(welter_agrees_with_search_in_every_order) {
    small_game game = {welter_moves, false, NULL};
    for (size_t n = 0; n <= 5; n++) {
        spot position = spot_filled(n, 0);
        do {
            spot after = position, reordered = position;
            cgt_answer answer;
            bool distinct = true;
            const bool wins = cgt_welter_wins(reordered.at, n);
            for (size_t i = 0; i < n; i++) {
                const size_t coins = coins_on(&position, position.at[i]);
                distinct = distinct && coins == 1;
                EXPECT(coins_on(&reordered, position.at[i]) == coins, "a coin was lost");
            }
            EXPECT_STATUS(cgt_welter_solve(after.at, n, &answer, after.at),
                          distinct ? CGT_OK : CGT_ERROR_DUPLICATE);
            EXPECT(distinct ? answer.has_grundy : !wins, "wrong answer");
            if (distinct)
                small_game_check(&game, &position, wins, &answer, &after);
        } while (spot_next(&position, 0, n < 4 ? 20 : 9));
    }
    small_game_free(&game);
}
END_TEST

/* The heap, the least and the most. */
static void bash_moves(const spot *from, spot_list *to) {
    for (long long take = from->at[1]; take <= from->at[2] && take <= from->at[0]; take++)
        spot_add_changed(to, from, 0, from->at[0] - take);
}

START_TEST(bash_agrees_with_search) {
    small_game game = {bash_moves, false, NULL};
    for (long long most = 1; most <= 14; most++)
        for (long long heap = 0; heap <= 90; heap++) {
            spot position = {3, {heap, 1, most}}, after = position;
            cgt_answer answer;
            EXPECT_OK(cgt_bash_solve(heap, most, &answer, after.at));
            small_game_check(&game, &position, cgt_bash_wins(heap, most), &answer, &after);
            for (long long least = 1; least <= most; least++) {
                const bool wins = cgt_bash_range_wins(heap, least, most);
                position.at[1] = after.at[1] = least;
                EXPECT_OK(cgt_bash_range_solve(heap, least, most, &answer, after.at));
                EXPECT(answer.has_grundy, "no Grundy value");
                small_game_check(&game, &position, wins, &answer, &after);
            }
        }
    small_game_free(&game);
}
END_TEST

static void fibonacci_moves(const spot *from, spot_list *to) {
    for (long long take = 1; take <= from->at[1] && take <= from->at[0]; take++)
        spot_add(to, &(spot){2, {from->at[0] - take, take < from->at[0] ? 2 * take : 0}});
}

START_TEST(fibonacci_nim_agrees_with_search) {
    small_game game = {fibonacci_moves, false, NULL};
    spot position = spot_filled(2, 0);
    do {
        const long long heap = position.at[0], most = position.at[1];
        spot after = position;
        cgt_answer answer;
        EXPECT_OK(cgt_fibonacci_nim_solve(heap, most, &answer, after.at));
        small_game_check(&game, &position, cgt_fibonacci_nim_wins(heap, most), &answer, &after);
    } while (spot_next(&position, 0, 150));
    small_game_free(&game);
}
END_TEST

START_TEST(fibonacci_nim_agrees_with_the_published_row) {
    reference table;
    long long values[64];
    size_t count = 0;
    if (!reference_open(&table, "heap_games.tsv"))
        return;
    while (reference_next(&table))
        if (strstr(table.fields[0], "Fibonacci Nim, heap 10, at most 2n"))
            count = reference_numbers(table.fields[2], values, COUNT_OF(values));
    EXPECT(count > 0, "the row is missing");
    for (size_t n = 0; n < count; n++)
        EXPECT(cgt_fibonacci_nim_wins(10, 2 * (long long)n) == (values[n] != 0), "n = %zu", n);
}
END_TEST

START_TEST(illegal_arrays_are_refused) {
    const array_game games[] = {misere_nim, moore, stairs, lasker, one_each};
    long long after[4] = {7}, legal[] = {2, 5};
    cgt_answer answer = {CGT_DRAW, false, 0, 0};
    moore_most = 2;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        for (size_t bad = 0; bad < 6; bad++) {
            long long heaps[] = {3, 5, 9};
            heaps[bad % 3] = bad < 3 ? -1 : LLONG_MIN;
            EXPECT_STATUS(games[i].solve(heaps, 3, &answer, after), CGT_ERROR_NEGATIVE);
            EXPECT_STATUS(cgt_welter_solve(heaps, 3, &answer, after), CGT_ERROR_NEGATIVE);
            ck_assert(!games[i].wins(heaps, 3) && !cgt_welter_wins(heaps, 3));
        }
        EXPECT_STATUS(games[i].solve(NULL, 2, &answer, after), CGT_ERROR_NULL);
        EXPECT_STATUS(games[i].solve(legal, 2, NULL, after), CGT_ERROR_NULL);
        ck_assert(!games[i].wins(NULL, 2));
        ck_assert(games[i].wins(NULL, 0) == (games[i].wins == cgt_misere_nim_wins));
    }
    EXPECT_STATUS(cgt_welter_solve(NULL, 2, &answer, after), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_welter_solve(legal, 2, NULL, after), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_moore_nim_solve(legal, 2, 0, &answer, after), CGT_ERROR_NOT_POSITIVE);
    ck_assert(!cgt_welter_wins(NULL, 2) && !cgt_welter_wins(NULL, 0));
    ck_assert(!cgt_moore_nim_wins(legal, 2, 0) && !cgt_moore_nim_wins(legal, 2, -1));
    ck_assert(answer.outcome == CGT_DRAW && after[0] == 7);
}
END_TEST

START_TEST(illegal_numbers_are_refused) {
    long long after[2] = {7};
    cgt_answer answer = {CGT_DRAW, false, 0, 0};
    EXPECT_STATUS(cgt_bash_solve(-1, 2, &answer, after), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_bash_solve(1, 0, &answer, after), CGT_ERROR_NOT_POSITIVE);
    EXPECT_STATUS(cgt_bash_solve(1, 2, NULL, after), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_bash_range_solve(5, 0, 2, &answer, after), CGT_ERROR_NOT_POSITIVE);
    EXPECT_STATUS(cgt_bash_range_solve(4, 3, 2, &answer, after), CGT_ERROR_ARGUMENT);
    EXPECT_STATUS(cgt_fibonacci_nim_solve(-1, 2, &answer, after), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_fibonacci_nim_solve(2, -1, &answer, after), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_fibonacci_nim_solve(2, 2, NULL, after), CGT_ERROR_NULL);
    ck_assert(!cgt_bash_wins(-1, 2) && !cgt_bash_wins(5, -1) && !cgt_bash_range_wins(4, 3, 2));
    ck_assert(!cgt_fibonacci_nim_wins(LLONG_MIN, 1) && !cgt_fibonacci_nim_wins(4, LLONG_MIN));
    ck_assert(answer.outcome == CGT_DRAW && after[0] == 7);
}
END_TEST

SUITE("games/piles", array_games_agree_with_search, moore_nim_agrees_with_search,
      lasker_values_follow_the_mex_rule, welter_agrees_with_search_in_every_order,
      bash_agrees_with_search, fibonacci_nim_agrees_with_search,
      fibonacci_nim_agrees_with_the_published_row, illegal_arrays_are_refused,
      illegal_numbers_are_refused)
