#include "oracles/small_game.h"
#include "support/suite.h"

#include <limits.h>

enum { COINS, MOST, PRESENT };

static long long span_mask(long long coins, cgt_coin_span span) {
    long long mask = 1LL << span.last;
    for (long long coin = span.first; coin != span.last; coin = (coin + 1) % coins)
        mask |= 1LL << coin;
    return mask;
}

static bool can_take(const spot *ring, cgt_coin_span span) {
    const long long coins = ring->at[COINS], mask = span_mask(coins, span);
    return (span.last - span.first + coins) % coins < ring->at[MOST] &&
           (ring->at[PRESENT] & mask) == mask;
}

static spot without(spot ring, cgt_coin_span span) {
    ring.at[PRESENT] &= ~span_mask(ring.at[COINS], span);
    return ring;
}

static void ring_moves(const spot *from, spot_list *to) {
    for (cgt_coin_span span = {0, 0}; span.first < from->at[COINS]; span.first++)
        for (span.last = 0; span.last < from->at[COINS]; span.last++)
            if (can_take(from, span))
                spot_add_changed(to, from, PRESENT, without(*from, span).at[PRESENT]);
}

START_TEST(rings_agree_with_search) {
    small_game game = {ring_moves, false, NULL};
    for (long long coins = 0; coins <= 11; coins++)
        for (long long most = 1; most <= 12; most++) {
            const spot ring = {3, {coins, most, (1LL << coins) - 1}};
            long long row = 0;
            cgt_answer answer;
            EXPECT_OK(cgt_coin_ring_solve(coins, most, &answer, &row));
            const spot after = {3, {coins, most, (1LL << row) - 1}};
            small_game_check(&game, &ring, cgt_coin_ring_wins(coins, most), &answer, &after);
        }
    small_game_free(&game);
}
END_TEST

/* Tries every move of the first player: each has a legal reply, so the second player moves last. */
static void play_every_line(spot ring, const cgt_coin_span *opening) {
    const long long coins = ring.at[COINS];
    for (cgt_coin_span span = {0, 0}; span.first < coins; span.first++)
        for (span.last = 0; span.last < coins; span.last++) {
            if (!can_take(&ring, span))
                continue;
            const spot left = without(ring, span);
            const cgt_coin_span first = opening ? *opening : span;
            cgt_coin_span reply;
            EXPECT_OK(cgt_coin_ring_reply(coins, ring.at[MOST], first, span, &reply));
            EXPECT(reply.first < coins && reply.last < coins && can_take(&left, reply), "illegal");
            play_every_line(without(left, reply), &first);
        }
}

START_TEST(the_mirror_reply_beats_every_line) {
    for (long long coins = 1; coins <= 11; coins++)
        for (long long most = 1; most < coins; most++)
            if (most > 1 || coins % 2 == 0)
                play_every_line((spot){3, {coins, most, (1LL << coins) - 1}}, NULL);
}
END_TEST

START_TEST(replies_wrap_at_the_limit_and_refuse_bad_moves) {
    const cgt_coin_span wrapping = {LLONG_MAX - 1, 0}, one = {0, 0};
    cgt_coin_span reply;
    cgt_answer answer;
    EXPECT_OK(cgt_coin_ring_reply(LLONG_MAX, 2, wrapping, wrapping, &reply));
    ck_assert(reply.first == LLONG_MAX / 2 && reply.last == reply.first);
    EXPECT_OK(cgt_coin_ring_reply(LLONG_MAX, 2, wrapping, (cgt_coin_span){1, 2}, &reply));
    ck_assert(reply.first == LLONG_MAX - 3 && reply.last == LLONG_MAX - 2);

    const cgt_coin_span illegal[] = {{-1, 0}, {10, 0}, {2, 1},  {1, 3}, {0, 1},
                                     {9, 0},  {4, 5},  {9, 10}, {5, 5}, {0, -1}};
    for (size_t i = 0; i < COUNT_OF(illegal); i++)
        EXPECT_STATUS(cgt_coin_ring_reply(10, 2, one, illegal[i], &reply), CGT_ERROR_ILLEGAL_MOVE);
    EXPECT_STATUS(cgt_coin_ring_reply(10, 2, illegal[3], one, &reply), CGT_ERROR_ILLEGAL_MOVE);
    EXPECT_STATUS(cgt_coin_ring_reply(2, 2, one, one, &reply), CGT_ERROR_UNDEFINED);
    EXPECT_STATUS(cgt_coin_ring_reply(-1, 2, one, one, &reply), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_coin_ring_reply(5, 2, one, one, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_coin_ring_solve(5, 0, &answer, NULL), CGT_ERROR_NOT_POSITIVE);
    ck_assert(!cgt_coin_ring_wins(-1, 1) && !cgt_coin_ring_wins(1, 0));
}
END_TEST

SUITE("games/coin_ring", rings_agree_with_search, the_mirror_reply_beats_every_line,
      replies_wrap_at_the_limit_and_refuse_bad_moves)
