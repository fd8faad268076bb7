/* HDU 1846, Brave Game: take 1 to m from a heap. */
#include "reader.h"

int main(void) {
    static reader in;
    reader_open(&in, "brave_game");
    for (long long cases = reader_number(&in, "the number of cases"); cases > 0; cases--) {
        const long long heap = reader_number(&in, "the heap");
        const long long most = reader_number(&in, "the largest move");
        cgt_answer answer;
        reader_check(&in, cgt_bash_solve(heap, most, &answer, NULL));
        puts(answer.outcome == CGT_WIN ? "first" : "second");
    }
    reader_expect_end(&in);
    return reader_close(&in);
}
