/* POJ 3710: Green Hackenbush on several graphs, each with vertex 1 on the ground. */
#include "reader.h"

static unsigned long long read_value(reader *in) {
    const size_t vertices = reader_count(in, "the number of vertices");
    const size_t edges = (size_t)reader_upto(in, "the number of edges", CGT_EDGE_LIST_MAX_SIZE);
    long long *const ends = reader_numbers(in, 2 * edges, "a vertex");
    cgt_answer answer;
    for (size_t i = 0; i < 2 * edges; i++)
        ends[i]--;
    reader_check(in, cgt_green_hackenbush_solve(vertices, ends, edges, 0, NULL, &answer, NULL));
    return answer.grundy;
}

int main(void) {
    static reader in;
    reader_open(&in, "christmas_game");
    while (reader_more(&in)) {
        unsigned long long sum = 0;
        for (long long graphs = reader_number(&in, "the number of graphs"); graphs > 0; graphs--)
            sum ^= read_value(&in);
        puts(sum ? "Sally" : "Harry");
    }
    return reader_close(&in);
}
