/* HDU 2516: take at most twice what the opponent took; the opening may not take the whole heap. */
#include "reader.h"

int main(void) {
    static reader in;
    reader_open(&in, "fibonacci_nim");
    while (reader_more(&in)) {
        const long long heap = reader_number(&in, "the heap");
        if (heap == 0)
            break;
        puts(cgt_fibonacci_nim_wins(heap, heap - 1) ? "First win" : "Second win");
    }
    return reader_close(&in);
}
