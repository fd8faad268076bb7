/* CSES 1730, Nim Game I: take any number from one heap. */
#include "reader.h"

int main(void) {
    static reader in;
    reader_open(&in, "nim_game_i");
    for (long long cases = reader_number(&in, "the number of cases"); cases > 0; cases--) {
        const size_t n = reader_count(&in, "the number of heaps");
        const long long *const heaps = reader_numbers(&in, n, "a heap");
        puts(cgt_nim_wins(heaps, n) ? "first" : "second");
    }
    reader_expect_end(&in);
    return reader_close(&in);
}
