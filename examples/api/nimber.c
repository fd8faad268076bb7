#include <cgt.h>
#include <stdio.h>

int main(void) {
    unsigned long long a[] = {2, 4, 3141}, b[] = {2, 8, 5926}, found, roots[2];

    printf("8 * 8 = %llu\n", cgt_nimber_mul(8, 8));
    printf("sqrt 13 = %llu\n", cgt_nimber_sqrt(13));
    printf("4^3 = %llu\n", cgt_nimber_pow(4, 3));
    if (cgt_nimber_log(4, 14, &found) == CGT_OK)
        printf("the logarithm of 14 to base 4 is %llu\n", found);
    if (cgt_nimber_quadratic(1, 2, roots) == CGT_OK)
        printf("x^2 + x + 2 = 0 at %llu and %llu\n", roots[0], roots[1]);
    if (cgt_nimber_mul_array(a, b, 3, a) == CGT_OK)
        printf("products: %llu %llu %llu\n", a[0], a[1], a[2]);
    printf("1 / 0: %s\n", cgt_status_message(cgt_nimber_inv(0, &found)));
    return 0;
}
