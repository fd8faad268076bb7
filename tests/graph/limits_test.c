#include "support/faults.h"
#include "support/suite.h"

#include <limits.h>

enum { CHAIN = 60 };

static cgt_status take(void *user, const char *text, size_t size) {
    (void)text;
    (void)size;
    return *(const cgt_status *)user;
}

/* Each vertex up to CHAIN moves one down. The next may stay where it is, or go to 1. */
static void add_chain_and_loop(cgt_graph *graph) {
    const long long loops[] = {CHAIN + 1, CHAIN + 1, CHAIN + 1, 1};
    for (long long vertex = 1; vertex <= CHAIN; vertex++)
        RETRY(cgt_graph_add_move(graph, vertex, vertex - 1));
    RETRY(cgt_graph_add_moves(graph, loops, 2));
}

static void ask_everything(const cgt_options *options) {
    const long long tokens[] = {CHAIN + 1, CHAIN - 1}, shortcut[] = {CHAIN, 0};
    cgt_status taken = CGT_OK;
    cgt_graph *graph;
    cgt_graph_answer answer;
    cgt_graph_value value;
    cgt_answer sum;
    cgt_graph_move move;
    RETRY(cgt_graph_new(CHAIN + 2, options, &graph));
    RETRY(cgt_graph_add_move(graph, 1, 0));
    RETRY(cgt_graph_grundy(graph, 1, &value));
    EXPECT(value.finite && value.grundy == 1, "one move is not worth 1");
    add_chain_and_loop(graph);
    RETRY(cgt_graph_solve(graph, CHAIN, CGT_LEFT, &answer));
    EXPECT(answer.remoteness == CHAIN, "the chain lasts %lld", answer.remoteness);
    RETRY(cgt_graph_solve_sum(graph, tokens, 2, &sum, &move));
    EXPECT(sum.outcome == CGT_WIN && !sum.has_grundy && move.index == 0 && move.to == 1, "loop");
    RETRY(cgt_graph_add_player_moves(graph, CGT_RIGHT, shortcut, 1));
    RETRY(cgt_graph_write_dot(graph, NULL, take, &taken));
    RETRY(cgt_graph_solve(graph, CHAIN, CGT_RIGHT, &answer));
    EXPECT(answer.outcome == CGT_WIN && answer.move == 0, "Right misses the shortcut");
    cgt_graph_free(graph);

    RETRY(cgt_graph_new_misere(CHAIN + 2, options, &graph));
    add_chain_and_loop(graph);
    RETRY(cgt_graph_solve(graph, CHAIN, CGT_LEFT, &answer));
    EXPECT(answer.outcome == CGT_WIN && answer.remoteness == CHAIN, "misere play");
    cgt_graph_free(graph);
}

START_TEST(every_fault_is_survived) {
    fail_each("graph", ask_everything);
}
END_TEST

START_TEST(a_refused_list_adds_nothing) {
    static long long pairs[2 * 9001];
    const long long strangers[] = {-1, 9001, 1LL << 32, LLONG_MIN, LLONG_MAX};
    cgt_graph *graph;
    cgt_graph_answer answer;
    EXPECT_OK(cgt_graph_new(9001, NULL, &graph));
    EXPECT_OK(cgt_graph_add_move(graph, 1, 0));
    for (size_t i = 0; i < 9000; i++)
        pairs[2 * i + 1] = (long long)i;
    for (size_t i = 0; i < 2 * COUNT_OF(strangers); i++) {
        pairs[18000 + i % 2] = strangers[i / 2];
        pairs[18001 - i % 2] = 0;
        EXPECT_STATUS(cgt_graph_add_player_moves(graph, CGT_LEFT, pairs, 9001), CGT_ERROR_ARGUMENT);
        EXPECT_STATUS(cgt_graph_solve(graph, strangers[i / 2], CGT_LEFT, &answer),
                      CGT_ERROR_ARGUMENT);
    }
    EXPECT_OK(cgt_graph_add_move(graph, 9000, 1));
    EXPECT_OK(cgt_graph_solve(graph, 9000, CGT_LEFT, &answer));
    ck_assert(answer.remoteness == 2);
    cgt_graph_value value;
    EXPECT_OK(cgt_graph_grundy(graph, 1, &value));
    ck_assert(value.grundy == 1);
    cgt_graph_free(graph);
}
END_TEST

START_TEST(bad_calls_are_refused) {
    const long long pair[] = {1, 0}, stranger = 2;
    cgt_graph *graph = NULL;
    cgt_graph_value value;
    cgt_graph_answer answer;
    cgt_answer sum;
    cgt_status refusal = CGT_ERROR_OVERFLOW;
    EXPECT_STATUS(cgt_graph_new(CGT_GRAPH_MAX_VERTICES + 1, NULL, &graph), CGT_ERROR_TOO_LARGE);
    EXPECT_STATUS(cgt_graph_new(1, NULL, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_graph_add_move(NULL, 0, 0), CGT_ERROR_NULL);
    ck_assert(!graph && !cgt_graph_usage(NULL));
    cgt_graph_free(NULL);

    EXPECT_OK(cgt_graph_new(2, NULL, &graph));
    EXPECT_STATUS(cgt_graph_add_moves(graph, NULL, 1), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_graph_add_moves(graph, pair, CGT_GRAPH_MAX_MOVES + 1), CGT_ERROR_TOO_LARGE);
    EXPECT_STATUS(cgt_graph_add_player_moves(graph, (cgt_player)2, pair, 1), CGT_ERROR_ARGUMENT);
    EXPECT_STATUS(cgt_graph_solve(graph, 0, (cgt_player)2, &answer), CGT_ERROR_ARGUMENT);
    EXPECT_STATUS(cgt_graph_solve(graph, 0, CGT_LEFT, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_graph_grundy(graph, 0, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_graph_grundy(graph, stranger, &value), CGT_ERROR_ARGUMENT);
    EXPECT_STATUS(cgt_graph_solve_sum(graph, NULL, 1, &sum, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_graph_solve_sum(graph, &stranger, 1, &sum, NULL), CGT_ERROR_ARGUMENT);
    EXPECT_STATUS(cgt_graph_write_dot(graph, NULL, NULL, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_graph_write_dot(graph, NULL, take, &refusal), CGT_ERROR_OVERFLOW);
    EXPECT_OK(cgt_graph_add_player_moves(graph, CGT_RIGHT, pair, 1));
    EXPECT_STATUS(cgt_graph_grundy(graph, 0, &value), CGT_ERROR_UNDEFINED);
    cgt_graph_free(graph);

    EXPECT_OK(cgt_graph_new_misere(0, NULL, &graph));
    EXPECT_STATUS(cgt_graph_solve_sum(graph, NULL, 0, &sum, NULL), CGT_ERROR_UNDEFINED);
    refusal = CGT_OK;
    EXPECT_OK(cgt_graph_write_dot(graph, NULL, take, &refusal));
    cgt_graph_free(graph);
}
END_TEST

START_TEST(caps_are_kept) {
    static const long long loops[2 * (CHAIN + 1)];
    cgt_options options = CGT_OPTIONS_INIT;
    cgt_graph *graph;
    cgt_graph_answer answer = {CGT_WIN, 7, 7};
    cgt_graph_value value;
    options.max_states = CHAIN + 1;
    options.max_work = CHAIN;
    EXPECT_STATUS(cgt_graph_new(CHAIN + 2, &options, &graph), CGT_ERROR_MAX_STATES);
    EXPECT_OK(cgt_graph_new(CHAIN + 1, &options, &graph));
    EXPECT_STATUS(cgt_graph_add_moves(graph, loops, CHAIN + 1), CGT_ERROR_MAX_WORK);
    EXPECT_OK(cgt_graph_add_moves(graph, loops, CHAIN));
    EXPECT_STATUS(cgt_graph_solve(graph, 0, CGT_LEFT, &answer), CGT_ERROR_MAX_WORK);
    EXPECT_STATUS(cgt_graph_grundy(graph, 0, &value), CGT_ERROR_MAX_WORK);
    cgt_graph_free(graph);

    EXPECT_OK(cgt_graph_new(CGT_GRAPH_MAX_VERTICES, NULL, &graph));
    EXPECT_OK(cgt_graph_add_move(graph, 0, CGT_GRAPH_MAX_VERTICES - 1));
    EXPECT_STATUS(cgt_graph_solve(graph, 0, CGT_LEFT, &answer), CGT_ERROR_MAX_MEMORY);
    ck_assert(answer.remoteness == 7);
    cgt_graph_free(graph);
}
END_TEST

SUITE("graph limits", every_fault_is_survived, a_refused_list_adds_nothing, bad_calls_are_refused,
      caps_are_kept)
