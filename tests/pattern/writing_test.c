/* The words and the C for each family. tests/packaging/pattern_code_test.py also runs the C. */
#include "pattern/guesses.h"

#include <limits.h>

enum { LENGTH = 200, SIDE = 24 };

static bool is_lost_in_wythoff(long long a, long long b, long long gap) {
    bool used[4 * SIDE * SIDE] = {false};
    for (long long k = 0, low = 0; k < SIDE; k++) {
        while (used[low])
            low++;
        used[low] = used[low + gap * k] = true;
        if ((a == low && b == low + gap * k) || (b == low && a == low + gap * k))
            return true;
    }
    return false;
}

static bool is_fibonacci(long long n) {
    long long low = 1;
    for (long long high = 2; low < n; low = high - low)
        high += low;
    return low == n;
}

enum { SINGLES = 6 };

static long long planted(size_t which, long long a, long long b) {
    const long long values[] = {a == 2 ? 9 : a % 3 != 1,
                                a % 2 ? -3 * a : a / 2,
                                a & -a,
                                (a & (a + 1)) != 0,
                                !is_fibonacci(a),
                                a % 3 ? LLONG_MIN : LLONG_MAX,
                                (a + b) % 3,
                                a >= b ? (a - b) % 2 : (b - a) % 3,
                                (a % 3 * 2 + b % 2) * 5 % 7,
                                !is_lost_in_wythoff(a, b, 1),
                                !is_lost_in_wythoff(a, b, 2) ? 1 + a * b * 7 % 11 : 0};
    return values[which];
}

static const struct {
    const char *words, *code;
} expected[] = {
    {"g(n) = 0 when n mod 3 is 1, and otherwise 1, except g(2) = 9", "case 2u: return 9;"},
    {"g(2n) = n, g(2n + 1) = -6n - 3", "saltus[2] = {1, -6};"},
    {"g(2n) = 2g(n), g(2n + 1) = 1, for n >= 1; from g(1) = 1",
     "{{1, 0, 0}, {0, 2, 0}, {0, 0, 2}},"},
    {"g(n) = 0 when n is 1, 3, 7, 15, 31, ... (each 2 times the last + 1), and otherwise 1",
     " 9223372036854775807u,"},
    {"g(n) = 0 when n is 1, 2, 3, 5, 8, 13, ... (each the sum of the last two), and otherwise 1",
     " 7540113804746346429u,"},
    {"g(n) has period 3: for n mod 3 = 0 to 2 it is 9223372036854775807, -9223372036854775808, "
     "-9223372036854775808",
     "-9223372036854775807 - 1"},
    {"g(a, b) = f(a + b), where f(n) = n mod 3", "m = x + y;"},
    {"g(a, b) = f(a - b) if a >= b and otherwise h(b - a), where f(n) = n mod 2; and h(n) = n mod "
     "3",
     "if (x >= y) {"},
    {"g(a, b) is in row a mod 3 and column b mod 2, counted from 0, of [0, 5], [3, 1], [6, 4]",
     "m = x % 3 * 2 + y % 2;"},
    {"g(a, b) = 0 when a and b, in either order, are floor(k x) and floor(k x) + k for some k >= "
     "0, with x = (1 + sqrt(5))/2 as in Wythoff's game, and otherwise 1",
     "gap = 1,"},
    {"outcomes only (0 is a loss, 1 a win): g(a, b) = 0 when a and b, in either order, are floor(k "
     "x) and floor(k x) + 2k for some k >= 0, with x = 1 + (sqrt(2^2 + 4) - 2)/2, and otherwise 1",
     "gap = 2,"},
};

static cgt_pattern *guess_planted(size_t which) {
    long long table[3 * SIDE * SIDE];
    cgt_pattern *pattern = NULL;
    if (which < SINGLES) {
        for (long long n = 1; n <= LENGTH; n++)
            table[n - 1] = planted(which, n, 0);
        return guess(table, LENGTH, 1);
    }
    for (long long i = 0; i < SIDE * SIDE; i++) {
        table[3 * i] = i / SIDE;
        table[3 * i + 1] = i % SIDE;
        table[3 * i + 2] = planted(which, i / SIDE, i % SIDE);
    }
    EXPECT_OK(cgt_pattern_guess_pairs(table, SIDE * SIDE, NULL, &pattern));
    return pattern;
}

static cgt_status refuse(void *calls, const char *text, size_t size) {
    (void)text, (void)size;
    ++*(size_t *)calls;
    return CGT_ERROR_WRITE;
}

START_TEST(each_family_is_written) {
    for (size_t which = 0; which < COUNT_OF(expected); which++) {
        cgt_pattern *const pattern = guess_planted(which);
        char code[TEXT_SIZE] = "";
        size_t calls = 0;
        EXPECT_OK(cgt_pattern_write_c(pattern, NULL, append, code));
        ck_assert_str_eq(words(pattern), expected[which].words);
        EXPECT(strstr(code, expected[which].code), "%s", code);
        EXPECT(
            strstr(code, which < SINGLES ? " g(long long n) {" : " g(long long a, long long b) {"),
            "%s", code);
        EXPECT_STATUS(cgt_pattern_write_words(pattern, refuse, &calls), CGT_ERROR_WRITE);
        EXPECT_STATUS(cgt_pattern_write_c(pattern, "f", refuse, &calls), CGT_ERROR_WRITE);
        EXPECT(calls == 2, "a writer was called after it had failed");
        cgt_pattern_free(pattern);
    }
}
END_TEST

START_TEST(only_an_identifier_names_the_function) {
    const char *const refused[] = {"",    "1g",    "g(",    "g */",    "_G",
                                   "__g", "while", "class", "\xC3\xA9"};
    const char *const allowed[] = {"_g", "G2", "whil", "whiles", "_1"};
    cgt_pattern *const pattern = guess_planted(0);
    char code[TEXT_SIZE] = "";
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        EXPECT_STATUS(cgt_pattern_write_c(pattern, refused[i], append, code), CGT_ERROR_SYNTAX);
    EXPECT(!code[0], "a refused call wrote %s", code);
    for (size_t i = 0; i < COUNT_OF(allowed); i++)
        EXPECT_OK(cgt_pattern_write_c(pattern, allowed[i], append, code));
    cgt_pattern_free(pattern);
}
END_TEST

START_TEST(missing_arguments_are_refused) {
    cgt_pattern *const pattern = guess_planted(SINGLES), *other = NULL;
    long long value = 0;
    EXPECT_STATUS(cgt_pattern_write_words(NULL, append, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_write_words(pattern, NULL, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_write_c(NULL, NULL, append, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_write_c(pattern, NULL, NULL, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_at(NULL, 0, &value), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_at(pattern, 0, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_at_pair(NULL, 0, 0, &value), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_at_pair(pattern, 0, 0, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_at_pair(pattern, -1, 0, &value), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_pattern_at_pair(pattern, 0, -1, &value), CGT_ERROR_NEGATIVE);
    EXPECT_STATUS(cgt_pattern_guess_pairs(NULL, 1, NULL, &other), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_guess_pairs(&value, 0, NULL, NULL), CGT_ERROR_NULL);
    EXPECT_STATUS(cgt_pattern_guess_pairs(&value, (size_t)1 << 31, NULL, &other),
                  CGT_ERROR_TOO_LARGE);
    ck_assert(!other && !cgt_pattern_summary(NULL));
    cgt_pattern_free(NULL);
    cgt_pattern_free(pattern);
}
END_TEST

SUITE("pattern/writing", each_family_is_written, only_an_identifier_names_the_function,
      missing_arguments_are_refused)
