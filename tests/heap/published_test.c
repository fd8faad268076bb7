/* Heap games against published tables. */
#include "heap/rare_heaps.h"
#include "support/reference.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum { MOST = 4000, QUICK = 400000 };
static long long terms[MOST];

static cgt_heap *game_of(const char *rule) {
    cgt_heap *heap = NULL;
    EXPECT_OK(cgt_heap_new(rule, NULL, &heap, NULL));
    return heap;
}

/* The tables describe some rules in words. Their Nim heaps stay below the barred move. */
static const char *rule_of(const char *name) {
    static const char *const rules[][2] = {{"subtract {2,3,7}", "sub:2,3,7"},
                                           {"subtract anything but {2,3,7}", "allbut:2,3,7"},
                                           {"nim", "allbut:1000"}};
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (!strcmp(name, rules[i][0]))
            return rules[i][1];
    return name;
}

static long long number_of(const char *field) {
    return strtoll(field, NULL, 10);
}

static long long value_of(cgt_heap *heap, long long size) {
    unsigned long long value = 0;
    EXPECT_OK(cgt_heap_grundy(heap, size, &value));
    return (long long)value;
}

static void expect_terms(const char *rule, long long first, size_t count) {
    cgt_heap *const heap = game_of(rule);
    for (size_t i = 0; i < count; i++)
        EXPECT(value_of(heap, first + (long long)i) == terms[i], "%s, term %zu", rule, i);
    cgt_heap_free(heap);
}

/* `fields` are the largest value below `count`, and the first heap that has it. */
static void expect_largest(cgt_heap *heap, long long count, char *const *fields) {
    long long largest = 0, place = 0;
    for (long long size = 0; size < count; size++)
        if (value_of(heap, size) > largest)
            largest = value_of(heap, place = size);
    ck_assert_int_eq(largest, number_of(fields[0]));
    ck_assert_int_eq(place, number_of(fields[1]));
}

/* `fields` are the mask, how many heaps are rare, and the last of them, which is below `count`. */
static void expect_rare(cgt_heap *heap, long long count, char *const *fields) {
    const rare_heaps found = count_rare_heaps(heap, count, fields[0]);
    ck_assert_int_eq(found.count, number_of(fields[1]));
    ck_assert_int_eq(found.last, number_of(fields[2]));
}

/* period_bench goes as far as the source does, and takes the rows with no end to rare heaps. */
START_TEST(unsolved_games_have_the_published_rare_heaps) {
    reference table;
    if (!reference_open(&table, "octal_unsolved.tsv"))
        return;
    while (reference_next(&table)) {
        const long long count = number_of(table.fields[6]) + 10000;
        if (count > number_of(table.fields[1]))
            continue;
        cgt_heap *const heap = game_of(table.fields[0]);
        expect_rare(heap, count, table.fields + 4);
        cgt_heap_free(heap);
    }
}
END_TEST

START_TEST(octal_periods) {
    reference table;
    if (!reference_open(&table, "octal_periods.tsv"))
        return;
    while (reference_next(&table)) {
        const long long preperiod = number_of(table.fields[1]);
        if (preperiod > QUICK) /* period_bench proves these */
            continue;
        cgt_heap *const heap = game_of(table.fields[0]);
        cgt_period found;
        EXPECT_OK(cgt_heap_period(heap, 4 * QUICK, &found));
        /* The source gives 1 for a preperiod of 0. */
        EXPECT(found.proof == CGT_PERIOD_PROVED && found.period == number_of(table.fields[2]) &&
                   found.preperiod + !found.preperiod == preperiod && !found.saltus,
               "%s: %lld from %lld", table.fields[0], found.period, found.preperiod);
        if (strcmp(table.fields[3], "-") != 0)
            expect_largest(heap, preperiod + found.period, table.fields + 3);
        if (strcmp(table.fields[5], "-") != 0)
            expect_rare(heap, preperiod + found.period, table.fields + 5);
        if (strcmp(table.fields[8], "-") != 0)
            expect_terms(table.fields[0], 0, reference_numbers(table.fields[8], terms, MOST));
        cgt_heap_free(heap);
    }
}
END_TEST

/* Whether the games agree from some small heap of each. */
static bool agree_when_shifted(cgt_heap *one, cgt_heap *other) {
    for (long long starts = 0; starts < 36; starts++) {
        long long i = 0;
        while (i < 400 && value_of(one, starts / 6 + i) == value_of(other, starts % 6 + i))
            i++;
        if (i == 400)
            return true;
    }
    return false;
}

START_TEST(octal_equivalents) {
    reference table;
    if (!reference_open(&table, "octal_equivalents.tsv"))
        return;
    while (reference_next(&table)) {
        cgt_heap *const one = game_of(table.fields[0]), *const other = game_of(table.fields[1]);
        EXPECT(agree_when_shifted(one, other), "%s and %s", table.fields[0], table.fields[1]);
        cgt_heap_free(one);
        cgt_heap_free(other);
    }
}
END_TEST

START_TEST(misere_outcomes) {
    reference table;
    if (!reference_open(&table, "misere.tsv"))
        return;
    while (reference_next(&table)) {
        const long long size = number_of(table.fields[1]);
        cgt_heap *const normal = game_of(rule_of(table.fields[0])), *misere;
        bool wins;
        EXPECT_OK(cgt_heap_new_misere(rule_of(table.fields[0]), NULL, &misere, NULL));
        EXPECT_OK(cgt_heap_outcomes(misere, size, 1, &wins));
        EXPECT(wins == (number_of(table.fields[3]) != 0) &&
                   value_of(normal, size) == number_of(table.fields[2]),
               "%s at %lld", table.fields[0], size);
        cgt_heap_free(normal);
        cgt_heap_free(misere);
    }
}
END_TEST

START_TEST(short_tables) {
    reference table;
    if (!reference_open(&table, "heap_games.tsv"))
        return;
    /* The heap games come first; the other rows turn coins or have two numbers. */
    for (bool heaps = true; reference_next(&table);) {
        heaps &= !strstr(table.fields[0], "coin turning");
        if (heaps)
            expect_terms(rule_of(table.fields[0]), number_of(table.fields[1]),
                         reference_numbers(table.fields[2], terms, MOST));
    }
}
END_TEST

START_TEST(oeis_values) {
    static const struct {
        const char *id, *rule;
        long long first;
    } rows[] = {{"A002186", "kayles", 0},    {"A002187", "dawson", 0},   {"A002187", "0.07", 1},
                {"A002188", "grundy", 0},    {"A046695", "officers", 0}, {"A071434", "0.1377", 1},
                {"A071435", "0.177", 1},     {"A071436", "0.56", 1},     {"A071464", "0.127", 1},
                {"A071509", "0.1777", 1},    {"A071509", "0.454", 2},    {"A014586", "squares", 0},
                {"A014588", "fibonacci", 0}, {"A014589", "primes", 0}};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        expect_terms(rows[i].rule, rows[i].first, reference_oeis(rows[i].id, terms, MOST));
}
END_TEST

START_TEST(oeis_lost_heaps) {
    static const char *const rows[][2] = {{"A036685", "grundy"}, {"A030193", "squares"}};
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        const size_t count = reference_oeis(rows[row][0], terms, MOST);
        cgt_heap *const heap = game_of(rows[row][1]);
        for (size_t size = 0, next = 0; next < count; size++) {
            bool wins;
            EXPECT_OK(cgt_heap_outcomes(heap, (long long)size, 1, &wins));
            EXPECT(wins == (terms[next] != (long long)size), "%s at %zu", rows[row][1], size);
            next += !wins;
        }
        cgt_heap_free(heap);
    }
}
END_TEST

SUITE("published heap games", unsolved_games_have_the_published_rare_heaps, octal_periods,
      octal_equivalents, misere_outcomes, short_tables, oeis_values, oeis_lost_heaps)
