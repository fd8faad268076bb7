/* CSES 1099, Stair Game: move any number of balls one stair down; those on the first stair stay. */
#include "reader.h"

int main(void) {
    static reader in;
    reader_open(&in, "stair_game");
    for (long long cases = reader_number(&in, "the number of cases"); cases > 0; cases--) {
        const size_t n = reader_count(&in, "the number of stairs");
        const long long *const stairs = reader_numbers(&in, n, "a count of balls");
        puts(cgt_staircase_nim_wins(stairs, n) ? "first" : "second");
    }
    reader_expect_end(&in);
    return reader_close(&in);
}
