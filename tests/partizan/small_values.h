/* Making and taking apart small values, in one context for the whole of a test. */
#ifndef PARTIZAN_SMALL_VALUES_H
#define PARTIZAN_SMALL_VALUES_H

#include "support/random.h"
#include "support/suite.h"

enum { MOST = 64, UNIT = 1 << 12 };

static cgt_context *context;

typedef struct sides {
    cgt_value options[2][MOST];
    size_t counts[2];
} sides;

static inline sides sides_of(cgt_value game) {
    sides found;
    for (int p = 0; p < 2; p++) {
        EXPECT_OK(cgt_value_options(context, game, (cgt_player)p, found.options[p], MOST,
                                    &found.counts[p]));
        EXPECT(found.counts[p] <= MOST, "too many options");
    }
    return found;
}

static inline cgt_value game_of(const sides *both) {
    return cgt_value_from_options(context, both->options[0], both->counts[0], both->options[1],
                                  both->counts[1]);
}

static inline cgt_value pair(cgt_value left, cgt_value right) {
    return cgt_value_from_options(context, &left, 1, &right, 1);
}

static inline cgt_value integer(long long n) {
    return cgt_value_from_integer(context, n);
}

static inline cgt_value add(cgt_value a, cgt_value b) {
    return cgt_value_add(context, a, b);
}

static inline cgt_value compact(cgt_dyadic number, long long ups, unsigned long long nimber) {
    return cgt_value_from_compact(context, (cgt_compact){number, ups, nimber});
}

/* The oracles count in 1 / UNIT. */
static inline cgt_dyadic dyadic(long long units) {
    cgt_dyadic number;
    EXPECT_OK(cgt_dyadic_from_fraction(units, 12, &number));
    return number;
}

static inline long long units_of(cgt_dyadic number) {
    EXPECT(!(number.fraction[0] << 12) && !number.fraction[1], "too fine for the oracle");
    return number.whole * UNIT + (long long)(number.fraction[0] >> 52);
}

static inline bool same(cgt_value a, cgt_value b) {
    return cgt_value_compare(context, a, b) == CGT_EQUAL;
}

static inline bool is_integer(cgt_value game, long long *n) {
    cgt_compact parts;
    if (cgt_value_as_compact(context, game, &parts) != CGT_OK)
        return false;
    *n = parts.number.whole;
    return !parts.ups && !parts.nimber && !parts.number.fraction[0];
}

/* Leaves are numbers with a chance of `heat` in 8, and otherwise ups and stars. */
static inline cgt_value random_value(uint64_t *seed, int depth, int heat) {
    if (depth == 0 || random_between(seed, 0, 5) == 0) {
        const bool hot = random_between(seed, 0, 7) < heat;
        const bool plain = hot && random_between(seed, 0, 2);
        const long long eighths = hot ? random_between(seed, -40, 40) : 0;
        const long long ups = plain ? 0 : random_between(seed, -3, 3);
        return compact(dyadic(eighths * (UNIT / 8)), ups, plain ? 0 : random_word(seed) % 4);
    }
    sides both;
    for (int p = 0; p < 2; p++) {
        both.counts[p] = (size_t)random_between(seed, 1, 2);
        for (size_t i = 0; i < both.counts[p]; i++)
            both.options[p][i] = add(random_value(seed, depth - 1, heat),
                                     integer(heat == 8 ? (1 - 2 * p) * (depth - 1) : 0));
    }
    return game_of(&both);
}

static inline void finish(void) {
    EXPECT_OK(cgt_context_status(context));
    cgt_context_free(context);
}

#endif
