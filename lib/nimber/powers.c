/* Powers, inverses and roots. */
#include "nimber/field.h"

unsigned long long cgt_nimber_square(unsigned long long a) {
    return cgt_nimber_mul(a, a);
}

unsigned long long cgt_nimber_sqrt(unsigned long long a) {
    /* (h X + l)^2 = h^2 X^2 + l^2. Each step turns the upper half u X of a lane into u X^2, which
     * adds u (X / 2) to the lower half and so leaves h^2 and l^2 side by side. */
    for (unsigned level = 6; level--;) {
        const uint64_t low = a & cgt_nimber_low_halves(level);
        a = low ^ cgt_nimber_times_fermat(a ^ low, level);
    }
    return a;
}

unsigned long long cgt_nimber_pow(unsigned long long base, unsigned long long exponent) {
    unsigned long long power = 1;
    for (; exponent; exponent /= 2) {
        if (exponent % 2)
            power = cgt_nimber_mul(power, base);
        base = cgt_nimber_mul(base, base);
    }
    return power;
}

cgt_status cgt_nimber_div(unsigned long long a, unsigned long long b,
                          unsigned long long *quotient) {
    if (!quotient)
        return CGT_ERROR_NULL;
    if (!b)
        return CGT_ERROR_UNDEFINED;
    /* h X + l times its conjugate h X + h + l is below X, so the divisor shrinks to 1. */
    for (unsigned width = 32; width; width /= 2)
        if (b >> width) {
            const unsigned long long conjugate = b ^ b >> width;
            a = cgt_nimber_mul(a, conjugate);
            b = cgt_nimber_mul(b, conjugate);
        }
    *quotient = a;
    return CGT_OK;
}

cgt_status cgt_nimber_inv(unsigned long long a, unsigned long long *inverse) {
    return cgt_nimber_div(1, a, inverse);
}

cgt_status cgt_nimber_quadratic(unsigned long long b, unsigned long long c,
                                unsigned long long *roots) {
    unsigned long long root = 0;
    if (!roots)
        return CGT_ERROR_NULL;
    /* With x = b y, the equation is y^2 + y = c / b^2. */
    if (cgt_nimber_div(c, cgt_nimber_mul(b, b), &c) == CGT_OK) {
        /* y^2 + y is linear, and its highest bit is one place below that of y. */
        for (unsigned long long bit = 1ULL << 63; bit > 1; bit /= 2)
            if (c & bit / 2) {
                c ^= cgt_nimber_mul(bit, bit ^ 1);
                root ^= bit;
            }
        if (c)
            return CGT_ERROR_UNDEFINED;
        root = cgt_nimber_mul(root, b);
    } else {
        root = cgt_nimber_sqrt(c);
    }
    roots[0] = root < (root ^ b) ? root : root ^ b;
    roots[1] = roots[0] ^ b;
    return CGT_OK;
}
