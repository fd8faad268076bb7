/* Division, roots, powers and logarithms, against their definitions and published values. */
#include "support/random.h"
#include "support/reference.h"
#include "support/suite.h"

#include <stdlib.h>

typedef unsigned long long nimber;

static nimber any_word(uint64_t *seed) {
    return random_word(seed) % 2 ? random_word(seed) : random_edge_word(seed);
}

START_TEST(published_products) {
    reference table;
    size_t rows = 0;
    if (!reference_open(&table, "nim_product_64.tsv"))
        return;
    for (; reference_next(&table); rows++) {
        const nimber a = strtoull(table.fields[1], NULL, 10),
                     b = strtoull(table.fields[2], NULL, 10);
        EXPECT(cgt_nimber_mul(a, b) == strtoull(table.fields[3], NULL, 10), "%llu %llu", a, b);
    }
    EXPECT(rows > 4096, "only %zu rows", rows);
}
END_TEST

START_TEST(published_sequences) {
    long long terms[256];
    for (nimber from = 0; from < 2; from++) {
        const size_t count = reference_oeis(from ? "A051776" : "A051775", terms, COUNT_OF(terms));
        for (size_t i = 0, sum = 0; i < count; sum++)
            for (size_t a = 0; a <= sum && i < count; a++, i++)
                EXPECT(cgt_nimber_mul(from + a, from + sum - a) == (nimber)terms[i], "term %zu", i);
    }
    for (size_t n = reference_oeis("A051917", terms, COUNT_OF(terms)); n; n--) {
        nimber inverse;
        EXPECT_OK(cgt_nimber_inv(n, &inverse));
        EXPECT(inverse == (nimber)terms[n - 1], "inverse of %zu", n);
    }
    for (size_t n = reference_oeis("A006042", terms, COUNT_OF(terms)); n--;)
        EXPECT(cgt_nimber_square(n) == (nimber)terms[n], "square of %zu", n);
    for (size_t n = reference_oeis("A160679", terms, COUNT_OF(terms)); n--;)
        EXPECT(cgt_nimber_sqrt(n) == (nimber)terms[n], "root of %zu", n);
    for (size_t n = reference_oeis("A006017", terms, 64); n--;)
        EXPECT(cgt_nimber_square(1ULL << n) == (nimber)terms[n], "square of 2^%zu", n);
}
END_TEST

START_TEST(inverse_operations_undo) {
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        const nimber a = any_word(&seed), b = any_word(&seed);
        nimber got;
        EXPECT(cgt_nimber_square(cgt_nimber_sqrt(a)) == a, "root of %llu", a);
        if (!b)
            continue;
        EXPECT_OK(cgt_nimber_div(a, b, &got));
        EXPECT(cgt_nimber_mul(got, b) == a, "%llu / %llu", a, b);
        EXPECT_OK(cgt_nimber_inv(b, &got));
        EXPECT(cgt_nimber_mul(got, b) == 1, "1 / %llu", b);
    }
}
END_TEST

START_TEST(powers_are_repeated_products) {
    uint64_t seed = 2;
    for (int i = 0; i < 500; i++) {
        const nimber a = i ? any_word(&seed) : 0, e = any_word(&seed), f = any_word(&seed) & ~e;
        for (nimber n = 0, power = 1; n < 20; n++, power = cgt_nimber_mul(power, a))
            EXPECT(cgt_nimber_pow(a, n) == power, "%llu ^ %llu", a, n);
        EXPECT(cgt_nimber_pow(a, ~0ULL) == (a != 0), "%llu ^ (2^64 - 1)", a);
        EXPECT(cgt_nimber_pow(a, e + f) ==
                   cgt_nimber_mul(cgt_nimber_pow(a, e), cgt_nimber_pow(a, f)),
               "%llu ^ (%llu + %llu)", a, e, f);
    }
}
END_TEST

START_TEST(small_logarithms_match_search) {
    for (nimber base = 0; base < 40; base++)
        for (nimber power = 0; power < 40; power++) {
            nimber least = 0, got = 256;
            for (nimber at = 1; least < 256 && at != power; least++)
                at = cgt_nimber_mul(at, base);
            EXPECT_STATUS(cgt_nimber_log(base, power, &got),
                          least < 256 ? CGT_OK : CGT_ERROR_UNDEFINED);
            EXPECT(got == least, "log of %llu to base %llu gave %llu", power, base, got);
        }
}
END_TEST

START_TEST(logarithms_in_every_subgroup) {
    static const nimber primes[] = {3, 5, 17, 257, 641, 65537, 6700417};
    uint64_t seed = 3;
    nimber generator = 0, got;
    for (size_t passed = 0; passed < 7;) {
        generator = random_word(&seed);
        for (passed = 0; passed < 7 && cgt_nimber_pow(generator, ~0ULL / primes[passed]) != 1;)
            passed++;
    }
    for (unsigned subset = 0; subset < 128; subset++) {
        nimber order = 1;
        for (unsigned i = 0; i < 7; i++)
            order *= subset >> i & 1 ? primes[i] : 1;
        const nimber base = cgt_nimber_pow(generator, ~0ULL / order);
        const nimber exponents[] = {0, order - 1, random_word(&seed), random_edge_word(&seed)};
        for (size_t i = 0; i < COUNT_OF(exponents); i++) {
            EXPECT_OK(cgt_nimber_log(base, cgt_nimber_pow(base, exponents[i]), &got));
            EXPECT(got == exponents[i] % order, "%llu ^ %llu gave %llu", base, exponents[i], got);
        }
        if (subset < 127)
            EXPECT_STATUS(cgt_nimber_log(base, generator, &got), CGT_ERROR_UNDEFINED);
    }
}
END_TEST

/* The sum of the 64 conjugates; y^2 + y = a has a root exactly when it is 0. */
static nimber trace(nimber a) {
    nimber sum = 0;
    for (int i = 0; i < 64; i++, a = cgt_nimber_square(a))
        sum ^= a;
    return sum;
}

START_TEST(quadratics_give_every_root) {
    uint64_t seed = 4;
    for (int i = 0; i < 3000; i++) {
        const nimber x = any_word(&seed), y = i % 8 ? any_word(&seed) : x, c = any_word(&seed);
        nimber roots[2], scaled;
        EXPECT_OK(cgt_nimber_quadratic(x ^ y, cgt_nimber_mul(x, y), roots));
        EXPECT(roots[0] == (x < y ? x : y) && roots[1] == (x < y ? y : x), "roots %llu %llu", x, y);
        if (!x)
            continue;
        EXPECT_OK(cgt_nimber_div(c, cgt_nimber_square(x), &scaled));
        EXPECT_STATUS(cgt_nimber_quadratic(x, c, roots),
                      trace(scaled) ? CGT_ERROR_UNDEFINED : CGT_OK);
    }
}
END_TEST

START_TEST(failures_leave_outputs_alone) {
    nimber out[2] = {7, 7};
    EXPECT_STATUS(cgt_nimber_inv(0, out), CGT_ERROR_UNDEFINED);
    EXPECT_STATUS(cgt_nimber_div(0, 0, out), CGT_ERROR_UNDEFINED);
    EXPECT_STATUS(cgt_nimber_div(5, 0, out), CGT_ERROR_UNDEFINED);
    EXPECT_STATUS(cgt_nimber_log(2, 4, out), CGT_ERROR_UNDEFINED);
    EXPECT_STATUS(cgt_nimber_quadratic(1, 1ULL << 63, out), CGT_ERROR_UNDEFINED);
    EXPECT(out[0] == 7 && out[1] == 7, "an output changed");
    EXPECT_STATUS(cgt_nimber_inv(1, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_nimber_div(1, 1, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_nimber_log(1, 1, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_nimber_quadratic(1, 1, NULL), CGT_ERROR_NULL);
}
END_TEST

SUITE("nimber field", published_products, published_sequences, inverse_operations_undo,
      powers_are_repeated_products, small_logarithms_match_search, logarithms_in_every_subgroup,
      quadratics_give_every_root, failures_leave_outputs_alone)
