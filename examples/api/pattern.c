/* From a short table to a value far beyond it. */
#include <cgt.h>
#include <stdio.h>

int main(void) {
    /* begin: guess */
    /* "Take at most half of the heap", for heaps from 0. */
    const long long table[] = {0, 0, 1, 0, 2,  1, 3,  0, 4,  2, 5,  1, 6,  3, 7,  0,
                               8, 4, 9, 2, 10, 5, 11, 1, 12, 6, 13, 3, 14, 7, 15, 0};
    cgt_pattern *pattern = NULL;
    long long value = 0;
    cgt_status status = cgt_pattern_guess(0, table, 32, NULL, &pattern);
    if (status == CGT_OK && cgt_pattern_summary(pattern)->kind == CGT_PATTERN_NONE)
        puts("no pattern");
    else if (status == CGT_OK)
        status = cgt_pattern_at(pattern, 999999999999999999, &value);
    cgt_pattern_free(pattern);
    /* end: guess */
    if (status != CGT_OK) {
        fprintf(stderr, "%s\n", cgt_status_message(status));
        return 1;
    }
    printf("%lld\n", value);
    return 0;
}
