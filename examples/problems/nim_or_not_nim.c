/* HDU 3032, Nim or not Nim?: take any number from a heap, or split a heap in two. */
#include "reader.h"

int main(void) {
    static reader in;
    reader_open(&in, "nim_or_not_nim");
    for (long long cases = reader_number(&in, "the number of cases"); cases > 0; cases--) {
        const size_t n = reader_count(&in, "the number of heaps");
        const long long *const heaps = reader_numbers(&in, n, "a heap");
        puts(cgt_lasker_nim_wins(heaps, n) ? "Alice" : "Bob");
    }
    reader_expect_end(&in);
    return reader_close(&in);
}
