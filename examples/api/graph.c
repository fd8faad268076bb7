#include <cgt.h>
#include <stdio.h>
#include <stdlib.h>

static void check(cgt_status status) {
    if (status != CGT_OK) {
        fprintf(stderr, "%s\n", cgt_status_message(status));
        exit(1);
    }
}

int main(void) {
    /* begin: solve */
    const char *const words[] = {"loss", "win", "draw"};
    const long long moves[] = {1, 0, 2, 1, 3, 2, 3, 1, 4, 1, 4, 5, 5, 4};
    cgt_graph *graph;
    check(cgt_graph_new(6, NULL, &graph));
    check(cgt_graph_add_moves(graph, moves, 7));

    for (long long vertex = 0; vertex < 6; vertex++) {
        cgt_graph_answer answer;
        check(cgt_graph_solve(graph, vertex, CGT_LEFT, &answer));
        printf("%lld: %s, remoteness %lld, move %lld\n", vertex, words[answer.outcome],
               answer.remoteness, answer.move);
    }
    /* end: solve */

    /* begin: sum */
    const long long tokens[] = {4, 1};
    cgt_answer sum;
    cgt_graph_move move;
    check(cgt_graph_solve_sum(graph, tokens, 2, &sum, &move));
    printf("tokens on 4 and 1: %s, move %lld to %lld\n", words[sum.outcome], tokens[move.index],
           move.to);
    /* end: sum */

    cgt_graph_free(graph);
    return 0;
}
