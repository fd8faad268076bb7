/* Solving a new game the way people do: write down the moves, tabulate, guess, check. */
#include <cgt.h>
#include <stdio.h>

/* begin: rules */
/* Subtract from n a divisor of it other than itself. */
static void divisor_moves(void *user, cgt_position from, cgt_moves *to) {
    (void)user;
    for (long long x = 1; x <= from.number / 2; x++)
        if (from.number % x == 0)
            cgt_moves_add(to, from.number - x);
}
/* end: rules */

/* begin: formula */
/* What the guess suggests: the number of times that 2 divides n. */
static long long twos(void *user, long long n, long long unused) {
    long long count = 0;
    (void)user;
    (void)unused;
    for (; n % 2 == 0; n /= 2)
        count++;
    return count;
}
/* end: formula */

static cgt_status print(void *user, const char *text, size_t size) {
    return fwrite(text, 1, size, (FILE *)user) == size ? CGT_OK : CGT_ERROR_WRITE;
}

int main(void) {
    const cgt_rules rules = CGT_RULES_INIT(divisor_moves);
    cgt_solver *solver = NULL;
    cgt_pattern *pattern = NULL;
    cgt_verdict verdict;
    long long table[64];
    /* begin: steps */
    cgt_status status = cgt_solver_new(&rules, NULL, &solver);
    if (status == CGT_OK)
        status = cgt_solver_table(solver, 1, 64, table);
    if (status == CGT_OK)
        status = cgt_pattern_guess(1, table, 64, NULL, &pattern);
    if (status == CGT_OK)
        status = cgt_pattern_write_words(pattern, print, stdout);
    if (status == CGT_OK)
        status = cgt_solver_verify(solver, CGT_CLAIM_GRUNDY, twos, NULL, 1, 2000, &verdict);
    /* end: steps */
    if (status == CGT_OK) {
        printf("\nThe table starts");
        for (size_t i = 0; i < 16; i++)
            printf(" %lld", table[i]);
        printf(".\nThe formula %s %lld.\n", verdict.refuted ? "fails after" : "holds up to",
               verdict.holds_to);
    } else {
        fprintf(stderr, "%s\n", cgt_status_message(status));
    }
    cgt_pattern_free(pattern);
    cgt_solver_free(solver);
    return status != CGT_OK;
}
