/* Three rows of Kayles, one of them far too long for a table. */
#include <cgt.h>
#include <stdio.h>

int main(void) {
    /* begin: solve */
    const long long rows[] = {5, 11, 1000000000000000000};
    long long after[3 + 2];
    cgt_heap *game = NULL;
    cgt_answer answer;

    cgt_status status = cgt_heap_new_octal("kayles", NULL, &game, NULL);
    if (status == CGT_OK)
        status = cgt_heap_solve(game, rows, 3, &answer, after);
    if (status == CGT_OK) {
        printf("value %llu; leave", answer.grundy);
        for (size_t i = 0; i < answer.move_size; i++)
            printf(" %lld", after[i]);
        putchar('\n');
    }
    cgt_heap_free(game);
    /* end: solve */
    return status != CGT_OK;
}
