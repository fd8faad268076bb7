/* The published outcomes of partizan boards. */
#include "support/reference.h"
#include "support/suite.h"

#include <string.h>

enum { MOST_SUMMANDS = 16 };

static size_t split_sum(const char *text, cgt_position *sum) {
    for (size_t n = 0; n < MOST_SUMMANDS;) {
        const char *const plus = strstr(text, " + ");
        sum[n++] = plus ? cgt_bytes(text, (size_t)(plus - text)) : cgt_text(text);
        if (!plus)
            return n;
        text = plus + 3;
    }
    ck_abort_msg("too many summands");
    return 0;
}

static bool wins_by_search(cgt_solver *solver, const cgt_position *sum, size_t n,
                           cgt_player mover) {
    cgt_answer answer;
    EXPECT_OK(cgt_solver_solve(solver, sum, n, mover, &answer, NULL));
    return answer.outcome == CGT_WIN;
}

/* Comparing the last part with the rest spares the canonical form of the whole sum. */
static bool wins_by_value(cgt_context *context, cgt_solver *solver, const cgt_position *sum,
                          size_t n, cgt_player mover) {
    cgt_value rest, last;
    EXPECT_OK(cgt_solver_value(solver, sum, n - 1, &rest));
    EXPECT_OK(cgt_solver_value(solver, sum + n - 1, 1, &last));
    const cgt_order order = cgt_value_compare(context, rest, cgt_value_neg(context, last));
    EXPECT_OK(cgt_context_status(context));
    return order == CGT_CONFUSED || order == (mover == CGT_LEFT ? CGT_GREATER : CGT_LESS);
}

/* With a context it uses values, which suits parts that have few positions and many moves. */
static void expect_outcomes(const char *game, const cgt_rules *rules, cgt_context *context) {
    reference table;
    cgt_solver *solver = NULL;
    size_t rows = 0;
    if (!reference_open(&table, "partizan_outcomes.tsv"))
        return;
    EXPECT_OK(context ? cgt_solver_new_valued(context, rules, NULL, &solver)
                      : cgt_solver_new(rules, NULL, &solver));
    while (reference_next(&table)) {
        cgt_position sum[MOST_SUMMANDS];
        if (strcmp(table.fields[0], game) != 0)
            continue;
        const size_t n = split_sum(table.fields[1], sum);
        for (size_t right = 0; right < 2; right++) {
            const char *const expected = table.fields[2 + right];
            const cgt_player mover = right ? CGT_RIGHT : CGT_LEFT;
            if (!strcmp(expected, "-"))
                continue;
            const bool wins = context ? wins_by_value(context, solver, sum, n, mover)
                                      : wins_by_search(solver, sum, n, mover);
            EXPECT(!strcmp(expected, wins ? "win" : "loss"), "%s %s", game, table.fields[1]);
        }
        rows++;
    }
    EXPECT(rows, "no row for %s", game);
    cgt_solver_free(solver);
}

START_TEST(amazons) {
    expect_outcomes("amazons", cgt_amazons_rules(), NULL);
}
END_TEST

START_TEST(clobber) {
    expect_outcomes("clobber", cgt_clobber_rules(), NULL);
}
END_TEST

START_TEST(domineering) {
    expect_outcomes("domineering", cgt_domineering_rules(), NULL);
}
END_TEST

START_TEST(toppling_dominoes) {
    cgt_context *context = NULL;
    EXPECT_OK(cgt_context_new(NULL, &context));
    expect_outcomes("toppling_dominoes", cgt_toppling_dominoes_rules(), context);
    cgt_context_free(context);
}
END_TEST

SUITE("partizan outcomes", amazons, clobber, domineering, toppling_dominoes)
