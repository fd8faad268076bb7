/* POJ 2425: push one of several tokens along an edge of a directed graph. */
#include "reader.h"

static void answer_case(reader *in, cgt_graph *graph, size_t vertices) {
    for (size_t from = 0; from < vertices; from++)
        for (long long moves = reader_number(in, "the number of moves"); moves > 0; moves--)
            reader_check(in,
                         cgt_graph_add_move(graph, (long long)from, reader_number(in, "a vertex")));
    while (reader_more(in)) {
        const size_t n = reader_count(in, "the number of tokens");
        if (n == 0)
            break;
        const long long *const tokens = reader_numbers(in, n, "a token's vertex");
        cgt_answer sum;
        reader_check(in, cgt_graph_solve_sum(graph, tokens, n, &sum, NULL));
        puts(sum.outcome == CGT_WIN ? "WIN" : sum.outcome == CGT_LOSS ? "LOSE" : "DRAW");
    }
}

int main(void) {
    static reader in;
    static cgt_graph *graph;
    reader_open(&in, "chess_game");
    while (reader_more(&in)) {
        const size_t vertices = reader_count(&in, "the number of vertices");
        reader_check(&in, cgt_graph_new(vertices, NULL, &graph));
        answer_case(&in, graph, vertices);
        cgt_graph_free(graph);
    }
    return reader_close(&in);
}
