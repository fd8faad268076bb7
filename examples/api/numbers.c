#include <cgt.h>
#include <stdio.h>

int main(void) {
    /* A blue trunk with two red branches, one of which has a blue twig. */
    const long long ends[] = {0, 1, 1, 2, 1, 3, 3, 4};
    char text[CGT_DYADIC_TEXT_SIZE];
    cgt_dyadic low, high, value;
    long long cuts[2];

    if (cgt_dyadic_parse("6/8", &low, NULL) == CGT_OK &&
        cgt_dyadic_from_fraction(7, 3, &high) == CGT_OK &&
        cgt_dyadic_simplest(&low, &high, &value) == CGT_OK)
        printf("{6/8 | 7/8} = %s\n", cgt_dyadic_as_text(value, text));
    if (cgt_red_blue_stalk_value("BBRB", 4, &value) == CGT_OK)
        printf("the stalk is worth %s\n", cgt_dyadic_as_text(value, text));
    if (cgt_red_blue_tree_value(5, ends, 4, 0, "BRRB", NULL, &value, cuts) == CGT_OK)
        printf("the tree is worth %s: Left cuts edge %lld, Right edge %lld\n",
               cgt_dyadic_as_text(value, text), cuts[CGT_LEFT], cuts[CGT_RIGHT]);
    return 0;
}
