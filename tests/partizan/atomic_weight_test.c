/* Atomic weights against their definition. */
#include "small_values.h"

/* Norton's product of a game with up. */
static cgt_value times_up(cgt_value game) {
    long long n;
    if (is_integer(game, &n))
        return compact(dyadic(0), n, 0);
    sides both = sides_of(game);
    for (int p = 0; p < 2; p++)
        for (size_t i = 0; i < both.counts[p]; i++)
            both.options[p][i] =
                add(times_up(both.options[p][i]), compact(dyadic(0), p ? -2 : 2, 1));
    return game_of(&both);
}

/* The definition: the difference lies between down and up, each with a remote star. */
static bool weighs(cgt_value game, cgt_value weight) {
    const cgt_value rest = cgt_value_sub(context, game, times_up(weight));
    return cgt_value_compare(context, rest, compact(dyadic(0), 1, 16)) == CGT_LESS &&
           cgt_value_compare(context, rest, compact(dyadic(0), -1, 16)) == CGT_GREATER;
}

START_TEST(all_small_games_have_weights_that_add) {
    uint64_t seed = 3;
    EXPECT_OK(cgt_context_new(NULL, &context));
    for (int i = 0; i < 400; i++) {
        const cgt_value a = random_value(&seed, 3, 0), b = random_value(&seed, 1, 0);
        cgt_value x, y, total;
        EXPECT_OK(cgt_value_atomic_weight(context, a, &x));
        EXPECT_OK(cgt_value_atomic_weight(context, b, &y));
        EXPECT_OK(cgt_value_atomic_weight(context, add(a, b), &total));
        EXPECT(weighs(a, x) && same(add(x, y), total), "game %d", i);
        const cgt_order lead = cgt_value_compare(context, x, integer(2));
        if (lead == CGT_GREATER || lead == CGT_EQUAL)
            EXPECT(cgt_value_compare(context, a, integer(0)) == CGT_GREATER, "%d is two ahead", i);
    }
    finish();
}
END_TEST

START_TEST(other_games_have_a_weight_only_if_one_fits) {
    uint64_t seed = 4;
    int with = 0, without = 0;
    EXPECT_OK(cgt_context_new(NULL, &context));
    for (int i = 0; i < 1500; i++) {
        const cgt_value game = random_value(&seed, 3, 2);
        cgt_value weight;
        cgt_dyadic left, right;
        EXPECT_OK(cgt_value_stops(context, game, &left, &right));
        if (cgt_value_atomic_weight(context, game, &weight) == CGT_OK) {
            EXPECT(weighs(game, weight), "game %d has a wrong weight", i);
            with++;
        } else if (!units_of(left) && !units_of(right)) {
            for (long long halves = -10; halves <= 10; halves++)
                EXPECT(!weighs(game, compact(dyadic(halves * (UNIT / 2)), 0, 0)), "game %d", i);
            without++;
        }
    }
    EXPECT(with > 100 && without > 20, "%d with a weight, and %d without", with, without);

    cgt_value weight = {0};
    const cgt_value up = compact(dyadic(0), 1, 0);
    const cgt_value threats[] = {pair(pair(integer(1), compact(dyadic(0), 2, 0)), up),
                                 pair(pair(integer(1), compact(dyadic(0), 3, 0)), up)};
    EXPECT_STATUS(cgt_value_atomic_weight(context, threats[1], &weight), CGT_ERROR_UNDEFINED);
    EXPECT_STATUS(cgt_value_atomic_weight(context, integer(5), &weight), CGT_ERROR_UNDEFINED);
    EXPECT(weight.id == 0, "a failure wrote a weight");
    EXPECT_OK(cgt_value_atomic_weight(context, threats[0], &weight));
    EXPECT(same(weight, integer(2)), "{1|^^||^} weighs 2");
    finish();
}
END_TEST

SUITE("atomic weight", all_small_games_have_weights_that_add,
      other_games_have_a_weight_only_if_one_fits)
