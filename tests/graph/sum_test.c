/* Grundy values and sums, against the naive analysis of the product graph. */
#include "naive.h"

/* A state of the product has the first game's vertex as its lowest digit. */
static void multiply(const move_list *a, const move_list *b, move_list *product) {
    const long long n = a->vertices;
    product->vertices = n * b->vertices;
    product->count = 0;
    for (size_t i = 0; i < a->count; i++)
        for (long long other = 0; other < b->vertices; other++)
            list_move(product, a->pairs[2 * i] + n * other, a->pairs[2 * i + 1] + n * other);
    for (size_t i = 0; i < b->count; i++)
        for (long long other = 0; other < n; other++)
            list_move(product, other + n * b->pairs[2 * i], other + n * b->pairs[2 * i + 1]);
}

/* The value is k when the sum with a Nim heap of k is lost; an infinite value wins beside exactly
 * the heaps in its set. */
START_TEST(values_say_how_a_vertex_plays_beside_a_nim_heap) {
    static move_list list, nim = {.vertices = 16}, product;
    static cgt_graph_answer truth[MOST_STATES];
    uint64_t seed = 2;
    size_t large_values = 0, large_sets = 0;
    for (long long heap = 0; heap < nim.vertices; heap++)
        for (long long left = 0; left < heap; left++)
            list_move(&nim, heap, left);
    for (int trial = 0; trial < 4000; trial++) {
        random_moves(&seed, random_between(&seed, 1, 24), &list);
        multiply(&list, &nim, &product);
        naive_solve(&product, false, truth);
        cgt_graph *const graph = graph_of(&list);
        for (long long v = 0; v < list.vertices; v++) {
            cgt_graph_value value;
            size_t exits = 0;
            EXPECT_OK(cgt_graph_grundy(graph, v, &value));
            for (long long heap = 0; heap < nim.vertices; heap++) {
                const bool listed = exits < value.exit_count && value.exits[exits] == heap;
                const cgt_outcome claim = !value.finite ? (listed ? CGT_WIN : CGT_DRAW)
                                          : (long long)value.grundy == heap ? CGT_LOSS
                                                                            : CGT_WIN;
                exits += listed;
                EXPECT(claim == truth[v + list.vertices * heap].outcome,
                       "trial %d, vertex %lld, heap %lld", trial, v, heap);
            }
            EXPECT(exits == value.exit_count, "trial %d: a set is out of order", trial);
            large_values += value.grundy > 2;
            large_sets += exits > 2;
        }
        cgt_graph_free(graph);
    }
    ck_assert(large_values > 100 && large_sets > 100);
}
END_TEST

START_TEST(three_tokens_play_perfectly_and_the_winner_finishes) {
    static move_list list, two, three, play;
    static cgt_graph_answer truth[MOST_STATES], played[MOST_STATES];
    uint64_t seed = 3;
    for (int trial = 0; trial < 1200; trial++) {
        const long long n = random_between(&seed, 1, 9), places[] = {1, n, n * n};
        random_moves(&seed, n, &list);
        multiply(&list, &list, &two);
        multiply(&two, &list, &three);
        naive_solve(&three, false, truth);
        cgt_graph *const graph = graph_of(&list);
        /* The loser keeps every move, and everyone else has only the library's. */
        play.vertices = three.vertices;
        play.count = 0;
        for (size_t i = 0; i < three.count; i++)
            if (truth[three.pairs[2 * i]].outcome == CGT_LOSS)
                list_move(&play, three.pairs[2 * i], three.pairs[2 * i + 1]);
        for (long long state = 0; state < three.vertices; state++) {
            const long long tokens[] = {state % n, state / n % n, state / n / n};
            cgt_answer sum;
            cgt_graph_move move;
            EXPECT_OK(cgt_graph_solve_sum(graph, tokens, 3, &sum, &move));
            EXPECT(sum.outcome == truth[state].outcome, "trial %d, state %lld", trial, state);
            EXPECT(sum.move_size == (sum.outcome == CGT_WIN), "trial %d: size of the move", trial);
            EXPECT(!sum.has_grundy || sum.outcome == (sum.grundy ? CGT_WIN : CGT_LOSS), "value");
            EXPECT((move.to < 0) == (truth[state].remoteness == 0), "trial %d: no move", trial);
            if (move.to < 0)
                continue;
            EXPECT(move.index < 3 && is_listed(&list, tokens[move.index], move.to), "illegal");
            list_move(&play, state, state + (move.to - tokens[move.index]) * places[move.index]);
        }
        naive_solve(&play, false, played);
        for (long long state = 0; state < three.vertices; state++)
            EXPECT(played[state].outcome == truth[state].outcome,
                   "trial %d: the moves throw away state %lld", trial, state);
        cgt_graph_free(graph);
    }
}
END_TEST

START_TEST(work_is_linear_for_large_values_and_crowded_vertices) {
    enum { HEAP = 700, TOKENS = 100001 };
    static long long tokens[TOKENS];
    cgt_graph *graph;
    cgt_answer sum;
    cgt_graph_move move;
    EXPECT_OK(cgt_graph_new(HEAP + 1, NULL, &graph));
    for (long long heap = 0; heap <= HEAP; heap++)
        for (long long left = 0; left < heap; left++)
            EXPECT_OK(cgt_graph_add_move(graph, heap, left));
    for (size_t i = 0; i < TOKENS; i++)
        tokens[i] = HEAP;
    EXPECT_OK(cgt_graph_solve_sum(graph, tokens, TOKENS, &sum, &move));
    ck_assert(sum.outcome == CGT_WIN && sum.has_grundy && sum.grundy == HEAP && move.to == 0);
    ck_assert(cgt_graph_usage(graph)->work < 2ULL * HEAP * HEAP);
    EXPECT_OK(cgt_graph_solve_sum(graph, NULL, 0, &sum, &move));
    ck_assert(sum.outcome == CGT_LOSS && move.to == -1);
    cgt_graph_free(graph);
}
END_TEST

SUITE("graph sums", values_say_how_a_vertex_plays_beside_a_nim_heap,
      three_tokens_play_perfectly_and_the_winner_finishes,
      work_is_linear_for_large_values_and_crowded_vertices)
