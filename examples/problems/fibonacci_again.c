/* HDU 1848, Fibonacci again and again: take a Fibonacci number from one of three heaps. */
#include "reader.h"

int main(void) {
    static reader in;
    static cgt_heap *game;
    reader_open(&in, "fibonacci_again");
    reader_check(&in, cgt_heap_new("fibonacci", NULL, &game, NULL));
    while (reader_more(&in)) {
        const long long *const heaps = reader_numbers(&in, 3, "a heap");
        if (heaps[0] == 0 && heaps[1] == 0 && heaps[2] == 0)
            break;
        cgt_answer answer;
        reader_check(&in, cgt_heap_solve(game, heaps, 3, &answer, NULL));
        puts(answer.outcome == CGT_WIN ? "Fibo" : "Nacci");
    }
    cgt_heap_free(game);
    return reader_close(&in);
}
