#include <cgt.h>
#include <stdio.h>

/* Turnips: turn three equally spaced coins. */
static void turnips(void *user, long long coin, cgt_coin_turns *to) {
    (void)user;
    for (long long step = 1; 2 * step < coin; step++) {
        const long long lower[] = {coin - 2 * step, coin - step};
        cgt_coin_turns_add(to, lower, 2);
    }
}

int main(void) {
    const cgt_coin_axis axes[] = {{CGT_COINS_OWN_RULE, turnips, NULL},
                                  {CGT_COINS_RULER, NULL, NULL}};
    const cgt_coin_span box[] = {{1, 100}, {1, 1000000000}};
    cgt_coins *coins = NULL;
    cgt_coin_set turned[2];
    cgt_answer answer;

    cgt_status status = cgt_coins_new(axes, 2, NULL, &coins);
    if (status == CGT_OK)
        status = cgt_coins_solve_boxes(coins, box, 1, &answer, turned);
    if (status == CGT_OK) {
        printf("Grundy value %llu\n", answer.grundy);
        for (size_t k = 0; k < answer.move_size; k++) {
            printf("on axis %zu, pick", k + 1);
            for (size_t i = 0; i < turned[k].count; i++)
                printf(" %lld..%lld", turned[k].spans[i].first, turned[k].spans[i].last);
            putchar('\n');
        }
    } else {
        puts(cgt_status_message(status));
    }
    cgt_coins_free(coins);
    return status != CGT_OK;
}
