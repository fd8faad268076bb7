#include <cgt.h>
#include <stdio.h>

int main(void) {
    /* begin: row */
    const long long heads[] = {1LL << 40, 1LL << 20, 3};
    cgt_coin_span turned;
    cgt_answer answer;
    if (cgt_ruler_solve(heads, 3, &answer, &turned) == CGT_OK && answer.outcome == CGT_WIN)
        printf("turn coins %lld to %lld\n", turned.first, turned.last);

    /* Ruler times Ruler, with heads on all of 1..10^9 by 5..10^9. */
    const unsigned long long whole = cgt_ruler_grundy_upto(1000000000);
    printf("the rectangle is worth %llu\n",
           cgt_nimber_mul(whole, whole ^ cgt_ruler_grundy_upto(4)));
    /* end: row */
    return 0;
}
