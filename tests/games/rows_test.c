/* Kayles, misère Kayles and Dawson's chess. */
#include "oracles/small_game.h"
#include "support/random.h"
#include "support/reference.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

typedef cgt_status (*row_solver)(const long long *, size_t, cgt_answer *, long long *);

/* Whether taking these pins is a move: Dawson's player takes one with all of its neighbours. */
static bool is_move(bool dawson, long long left, long long take, long long right) {
    if (!dawson)
        return take == 1 || take == 2;
    return take == 3 || (take == 2 && (!left || !right)) || (take == 1 && !left && !right);
}

/* Fails unless `after` is `rows` after one move. */
static void expect_legal(bool dawson, const long long *rows, size_t n, const long long *after,
                         size_t count) {
    size_t changed = 0;
    EXPECT(count == n || count == n + 1, "%zu rows from %zu", count, n);
    for (size_t i = 0; i < n; i++)
        if (after[i] != rows[i]) {
            const long long other = count > n ? after[n] : 0;
            EXPECT(after[i] >= 0 && other >= 0 &&
                       is_move(dawson, other, rows[i] - after[i] - other, after[i]),
                   "illegal move in %lld", rows[i]);
            changed++;
        }
    EXPECT(changed == 1, "%zu rows changed", changed);
}

/* Far enough for the Guy-Smith theorem to carry the period on for ever. */
START_TEST(the_tables_are_the_plain_mex) {
    for (int dawson = 0; dawson < 2; dawson++) {
        unsigned values[400];
        long long terms[256];
        const size_t published = reference_oeis(dawson ? "A002187" : "A002186", terms, 256);
        for (long long row = 0; row < 400; row++) {
            unsigned seen = 0;
            cgt_answer answer;
            for (long long take = 1; take <= 3; take++)
                for (long long left = 0; left + take <= row; left++)
                    seen |= (unsigned)is_move(dawson, left, take, row - take - left)
                            << (values[left] ^ values[row - take - left]);
            values[row] = (unsigned)__builtin_ctz(~seen);
            EXPECT_OK((dawson ? cgt_dawson_solve : cgt_kayles_solve)(&row, 1, &answer, NULL));
            EXPECT(answer.grundy == values[row] &&
                       ((size_t)row >= published || terms[row] == values[row]),
                   "row %lld", row);
        }
    }
}
END_TEST

/* A spot counts the rows of each size in seven bits each. */
static void count_row(spot *position, long long row, long long change) {
    position->at[row / 8] += row ? change * (1LL << row % 8 * 7) : 0;
}

static void misere_moves(const spot *from, spot_list *to) {
    for (long long row = 1; row < 8 * (long long)from->n; row++)
        for (long long take = 1; take <= 2 && from->at[row / 8] >> row % 8 * 7 & 127; take++)
            for (long long left = 0; 2 * left + take <= row; left++) {
                spot option = *from;
                count_row(&option, row, -1);
                count_row(&option, left, 1);
                count_row(&option, row - take - left, 1);
                spot_add(to, &option);
            }
}

static spot spot_of(const long long *rows, size_t n) {
    spot position = spot_filled(5, 0);
    while (n-- > 0)
        count_row(&position, rows[n], 1);
    return position;
}

static void check_partitions(small_game *game, long long *rows, size_t n, long long room) {
    long long after[40];
    cgt_answer answer;
    EXPECT_OK(cgt_misere_kayles_solve(rows, n, &answer, after));
    const spot before = spot_of(rows, n), left = spot_of(after, answer.move_size);
    small_game_check(game, &before, cgt_misere_kayles_wins(rows, n), &answer, &left);
    for (rows[n] = 1; rows[n] <= room && (!n || rows[n] <= rows[n - 1]); rows[n]++)
        check_partitions(game, rows, n + 1, room - rows[n]);
}

/* 35 pins reach every family of exceptions. */
START_TEST(misere_kayles_agrees_with_search) {
    small_game game = {misere_moves, true, NULL};
    long long rows[40];
    reference table;
    check_partitions(&game, rows, 0, 35);
    small_game_free(&game);
    for (bool open = reference_open(&table, "misere.tsv"); open && reference_next(&table);) {
        rows[0] = atoll(table.fields[1]);
        if (strcmp(table.fields[0], "0.77") == 0)
            EXPECT(cgt_misere_kayles_wins(rows, 1) == (atoi(table.fields[3]) != 0), "%lld",
                   rows[0]);
    }
}
END_TEST

START_TEST(moves_are_legal_and_leave_a_loss_at_any_size) {
    static const row_solver solvers[] = {cgt_kayles_solve, cgt_dawson_solve,
                                         cgt_misere_kayles_solve};
    static bool (*const predicates[])(const long long *, size_t) = {
        cgt_kayles_wins, cgt_dawson_wins, cgt_misere_kayles_wins};
    static const long long special[] = {1, 4, 5, 9, 12, 17, 20, 25};
    uint64_t seed = 14;
    for (size_t round = 0; round < 60000; round++) {
        const size_t game = round % 3, n = (size_t)random_between(&seed, 1, 6);
        long long rows[7] = {0}, after[7] = {0};
        cgt_answer answer;
        for (size_t i = 0; i < n; i++)
            rows[i] = after[i] = i || round % 4 == 0 ? special[random_between(&seed, 0, 7)]
                                 : round % 4 == 1    ? random_edge_number(&seed)
                                                     : random_between(&seed, 0, 220);
        EXPECT_OK(solvers[game](after, n, &answer, after));
        EXPECT(predicates[game](rows, n) == (answer.outcome == CGT_WIN), "round %zu", round);
        if (answer.outcome == CGT_WIN && (rows[0] || n > 1)) {
            expect_legal(game == 1, rows, n, after, answer.move_size);
            EXPECT(!predicates[game](after, answer.move_size), "round %zu", round);
        }
        rows[n - 1] = -1;
        EXPECT_STATUS(solvers[game](rows, n, &answer, after), CGT_ERROR_NEGATIVE);
        EXPECT(!predicates[game](rows, n), "an illegal position won");
    }
}
END_TEST

SUITE("games/rows", the_tables_are_the_plain_mex, misere_kayles_agrees_with_search,
      moves_are_legal_and_leave_a_loss_at_any_size)
