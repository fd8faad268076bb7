/* Guessing, for tests that expect each call to succeed. */
#ifndef PATTERN_GUESSES_H
#define PATTERN_GUESSES_H

#include "support/suite.h"

#include <string.h>

enum { TEXT_SIZE = 1 << 14 };

static inline cgt_status append(void *user, const char *text, size_t size) {
    if (strlen(user) + size >= TEXT_SIZE)
        return CGT_ERROR_TOO_LARGE;
    strncat(user, text, size);
    return CGT_OK;
}

static inline const char *words(const cgt_pattern *pattern) {
    static char text[TEXT_SIZE];
    text[0] = 0;
    EXPECT_OK(cgt_pattern_write_words(pattern, append, text));
    return text;
}

static inline cgt_pattern *guess(const long long *values, size_t count, long long first) {
    cgt_pattern *pattern = NULL;
    EXPECT_OK(cgt_pattern_guess(first, values, count, NULL, &pattern));
    return pattern;
}

static inline long long at(const cgt_pattern *pattern, long long n) {
    long long value = 0;
    EXPECT_OK(cgt_pattern_at(pattern, n, &value));
    return value;
}

#endif
