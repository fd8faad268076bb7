#include "notation_text.h"
#include "support/faults.h"
#include "support/random.h"
#include <stdio.h>

static void expect_round_trip(cgt_context *context, cgt_value value) {
    const char *const text = written(context, value);
    EXPECT(parsed(context, text).id == value.id, "%.300s reads back as another value", text);
}

/* The other context makes the subpositions in another order. */
static void expect_same_text(cgt_context *context, cgt_value value, cgt_context *other) {
    static page first;
    first.size = 0;
    EXPECT_OK(cgt_value_write(context, value, add_to_page, &first));
    EXPECT(strcmp(written(other, parsed(other, first.text)), first.text) == 0, "%.300s changes",
           first.text);
}

static cgt_value pair(cgt_context *context, cgt_value left, cgt_value right) {
    return cgt_value_from_options(context, &left, 1, &right, 1);
}

START_TEST(spellings) {
    static const char *const cases[][2] = {
        {"{|}", "0"},
        {"{||}", "0"},
        {"{0|}", "1"},
        {"{|0||}", "0"},
        {"{6/8 | 7/8}", "13/16"},
        {"3/6", "1/2"},
        {"-12/3", "-4"},
        {"-0", "0"},
        {"007", "7"},
        {"--1", "1"},
        {"+1", "1"},
        {"1 - 2 - 3", "-4"},
        {"1 - (2 - 3)", "2"},
        {"1 - -2", "3"},
        {"1 + -2", "-1"},
        {"1+-2", "{3|-1}"},
        {"1 + +-2", "{3|-1}"},
        {"1 - +-2", "{3|-1}"},
        {"+-2 +-1", "+-{3|1}"},
        {"+--1", "0"},
        {"-+-1", "+-1"},
        {"+-1*", "+-(1*)"},
        {"+-(1^)", "+-(1^)"},
        {"+-1^", "{1^|-1^}"},
        {"+-(^,*)", "+-{*,^}"},
        {"-1^", "-1^"},
        {"-(1^)", "-1v"},
        {"0-1^", "-1v"},
        {"-^^", "vv"},
        {"-{1|0}", "{0|-1}"},
        {"2{1|0}", "{3|2}"},
        {"^^^", "^3"},
        {"^2*1", "^^*"},
        {"^0*0", "0"},
        {"^v**", "0"},
        {"*3*5", "*6"},
        {"^<1>", "^"},
        {"v[1]*", "v*"},
        {"^ + ^<2> + ^<3>", "^[3]"},
        {"^[5] - ^[4] + * + 1/2", "1/2^<5>*"},
        {"-3 - ^[2]", "-3v[2]"},
        {"{0,*|v}", "^<2>*"},
        {"Tiny(0)", "^"},
        {"vTiny(0)", "0"},
        {"2 - tiny(2)", "2Miny(2)"},
        {"{{3|2}|{1|0}}", "{3|2||1|0}"},
        {"\xE2\x86\x91\xE2\x88\x97", "^*"},
        {"\xE2\x87\x91\xE2\x86\x91 + \xE2\x86\x93", "^^"},
        {"\xE2\x88\x92\xE2\x87\x93 \xE2\x88\x92 1", "-1^^"},
        {"\xEF\xBB\xBF\t\xC2\xB1\xC2\xA0"
         "1\r\n",
         "+-1"},
        {"-9223372036854775808", "-9223372036854775808"},
        {"{0|-9223372036854775808}", "{0|-9223372036854775808}"},
        {"{0||0|-9223372036854775808}", "{0||0|-9223372036854775808}"},
        {"v9223372036854775807*18446744073709551615", "v9223372036854775807*18446744073709551615"},
        {"-2/680564733841876926926749214863536422912",
         "-1/340282366920938463463374607431768211456"},
    };
    cgt_context *const context = new_context();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const text = written(context, parsed(context, cases[i][0]));
        EXPECT(strcmp(text, cases[i][1]) == 0, "%s gave %s", cases[i][0], text);
    }
    cgt_context_free(context);
}
END_TEST

static void expect_refusal(const char *text, cgt_status status, size_t offset, const char *word) {
    const cgt_ruleset table[] = {{"domineering", cgt_domineering_rules()}};
    cgt_context *const context = new_context();
    cgt_error error = {0, NULL};
    EXPECT(!cgt_value_parse(context, text, table, 1, &error).id, "%.80s was accepted", text);
    EXPECT(cgt_context_status(context) == status && error.offset == offset &&
               strstr(error.message, word),
           "%.80s: status %d at %zu, %s", text, (int)cgt_context_status(context), error.offset,
           error.message);
    EXPECT(parsed(context, "0").id == cgt_value_from_integer(context, 0).id,
           "the context is spoilt");
    cgt_context_free(context);
}

START_TEST(mistakes) {
    static const struct {
        const char *text;
        size_t offset;
        const char *word;
    } cases[] = {
        {"", 0, "value"},
        {"1/2x", 3, "name"},
        {"1/3", 2, "power"},
        {"1/0", 2, "power"},
        {"1/", 2, "digit"},
        {"1 / 2", 2, "slash"},
        {"0.5", 1, "slash"},
        {"1 2", 2, "+"},
        {"2(3)", 1, "+"},
        {"1 * 2", 4, "+"},
        {"1+", 2, "value"},
        {"{1+|0}", 3, "value"},
        {"{-|0}", 2, "value"},
        {"{0,|0}", 3, "value"},
        {"{,0|0}", 1, "value"},
        {"{0|0,}", 5, "value"},
        {"{0|1|2}", 4, "bars"},
        {"{0}", 2, "bar"},
        {"{}", 1, "bar"},
        {"{0|", 3, "}"},
        {"(1", 2, ")"},
        {"(1}", 2, ")"},
        {"{0|1)", 4, "}"},
        {"1)", 1, "nothing"},
        {"()", 1, "value"},
        {"1|0", 1, "braces"},
        {"(1,2)", 2, "comma"},
        {"+-{}", 3, "value"},
        {"+-+-1", 2, "value"},
        {"Tiny(1,2)", 6, "comma"},
        {"Tiny", 0, "name"},
        {"^<0>", 2, "index"},
        {"^[2>", 3, "]"},
        {"^^3", 2, "+"},
        {"very(\"x\")", 0, "name"},
        {"1\xE2\x86", 1, "character"},
        {"\x01", 0, "character"},
        {"domineering(2x2)", 12, "quotes"},
        {"domineering(\"2x2)", 12, "closed"},
        {"domineering(\"2x2\"", 17, ")"},
        {"2domineering(\"2x2\")", 1, "+"},
        {"1 + domineering(\"..|.?\")", 21, "cell"},
        /* Were the board valued first, this would not end. */
        {"domineering(\"8x8\") + x", 21, "name"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_refusal(cases[i].text, CGT_ERROR_SYNTAX, cases[i].offset, cases[i].word);
    expect_refusal("9223372036854775808", CGT_ERROR_OVERFLOW, 0, "");
    expect_refusal("-9223372036854775809", CGT_ERROR_OVERFLOW, 1, "");
    expect_refusal("9223372036854775807 + 1", CGT_ERROR_OVERFLOW, 20, "");
    expect_refusal("1/680564733841876926926749214863536422912", CGT_ERROR_OVERFLOW, 0, "fine");
    expect_refusal("*18446744073709551616", CGT_ERROR_OVERFLOW, 1, "2^64");
    expect_refusal("^9223372036854775808", CGT_ERROR_OVERFLOW, 1, "2^63");
    expect_refusal("^[4097]", CGT_ERROR_TOO_LARGE, 2, "4096");
    expect_refusal(NULL, CGT_ERROR_NULL, 0, "");
    EXPECT(!cgt_value_parse(NULL, "0", NULL, 0, NULL).id, "no context is needed");
}
END_TEST

START_TEST(any_text_is_refused_or_reads_back) {
    static const char *const tokens[] = {"{", "{", "}", "}",   "|",   "|", "||",    ",",
                                         "(", ")", "+", "-",   "+-",  "0", "1",     "/2",
                                         "*", "^", "v", "<2>", "[3]", " ", "Tiny(", "\xE2"};
    cgt_context *const context = new_context();
    uint64_t seed = 1;
    unsigned accepted = 0;
    for (unsigned trial = 0; trial < 200000; trial++) {
        char text[80] = "";
        size_t size = 0;
        for (long long n = random_between(&seed, 1, 8); n; n--)
            size += (size_t)snprintf(text + size, sizeof text - size, "%s",
                                     tokens[random_word(&seed) % COUNT_OF(tokens)]);
        cgt_error error = {0, NULL};
        const cgt_value value = cgt_value_parse(context, text, NULL, 0, &error);
        EXPECT(value.id || (error.message && error.offset <= size), "%s: no place", text);
        accepted += value.id != 0;
        if (value.id)
            expect_round_trip(context, value);
    }
    EXPECT(accepted > 1000, "only %u were accepted", accepted);
    cgt_context_free(context);
}
END_TEST

typedef struct side {
    size_t count;
    cgt_value options[4];
} side;

/* Replaces the values born by one day with those born by the next, and gives their count. */
static size_t next_day(cgt_context *context, cgt_value *born, size_t count) {
    side sides[98] = {{0}};
    size_t side_count = 1, found = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = side_count; j--;) {
            bool confused = true;
            for (size_t k = 0; k < sides[j].count; k++)
                confused &=
                    cgt_value_compare(context, born[i], sides[j].options[k]) == CGT_CONFUSED;
            if (!confused)
                continue;
            EXPECT(side_count < COUNT_OF(sides) && sides[j].count < 4, "too many antichains");
            sides[side_count] = sides[j];
            sides[side_count].options[sides[side_count].count++] = born[i];
            side_count++;
        }
    for (size_t i = 0; i < side_count * side_count; i++) {
        const side *const left = sides + i / side_count, *const right = sides + i % side_count;
        const cgt_value value = cgt_value_from_options(context, left->options, left->count,
                                                       right->options, right->count);
        size_t place = 0;
        while (place < found && born[place].id != value.id)
            place++;
        born[place] = value;
        found += place == found;
    }
    return found;
}

START_TEST(day_three_reads_back_and_is_written_alike_everywhere) {
    static cgt_value born[98 * 98];
    cgt_context *const context = new_context(), *const other = new_context();
    size_t count = 0;
    for (unsigned day = 0; day <= 3; day++)
        count = next_day(context, born, count);
    EXPECT(count == 1474, "%zu values", count);
    for (size_t i = count; i--;) {
        expect_round_trip(context, born[i]);
        expect_same_text(context, born[i], other);
    }
    cgt_context_free(context);
    cgt_context_free(other);
}
END_TEST

START_TEST(random_games_and_sums_read_back) {
    static const char *const leaves[] = {"0",    "*",    "*2",   "^",     "v*",      "1",
                                         "-3/4", "2^3*", "^[2]", "v<2>*", "Tiny(1)", "+-2"};
    cgt_context *const context = new_context();
    uint64_t seed = 2;
    for (unsigned trial = 0; trial < 1500; trial++) {
        cgt_value made[8], options[6];
        for (size_t i = 0; i < COUNT_OF(made); i++) {
            made[i] = parsed(context, leaves[random_word(&seed) % COUNT_OF(leaves)]);
            for (size_t j = 0; j < COUNT_OF(options); j++)
                options[j] = made[random_word(&seed) % (i + 1)];
            if (i > 3)
                made[i] = cgt_value_from_options(context, options, 1 + random_word(&seed) % 3,
                                                 options + 3, 1 + random_word(&seed) % 2);
        }
        const cgt_value sum = cgt_value_add(context, made[0], made[5]);
        expect_round_trip(context, sum);
        expect_round_trip(context, pair(context, sum, cgt_value_neg(context, sum)));
        expect_round_trip(context, made[7]);
        cgt_context *const fresh = new_context();
        expect_same_text(context, made[7], fresh);
        cgt_context_free(fresh);
    }
    cgt_context_free(context);
}
END_TEST

START_TEST(huge_compact_values_read_back) {
    cgt_context *const context = new_context();
    uint64_t seed = 3;
    for (unsigned trial = 0; trial < 20000; trial++) {
        cgt_compact compact;
        compact.number.whole = (long long)random_edge_word(&seed);
        compact.number.fraction[0] = trial % 3 ? random_edge_word(&seed) : 0;
        compact.number.fraction[1] = trial % 2 ? random_edge_word(&seed) : 0;
        compact.ups = random_edge_number(&seed) * random_between(&seed, -1, 1);
        compact.nimber = trial % 5 ? random_edge_word(&seed) : 0;
        expect_round_trip(context, cgt_value_from_compact(context, compact));
    }
    cgt_context_free(context);
}
END_TEST

/* ^[n] is the sum of the first n powers of up, and each power is infinitely less than the last. */
START_TEST(uptimals_obey_their_definitions) {
    cgt_context *const context = new_context();
    for (unsigned n = 2; n < 8; n++) {
        char text[80];
        snprintf(text, sizeof text, "^[%u] - ^[%u] - ^<%u>", n, n - 1, n);
        EXPECT(parsed(context, text).id == parsed(context, "0").id, "%s is not 0", text);
        snprintf(text, sizeof text, "^<%u> v<%u> v<%u> v<%u>", n - 1, n, n, n);
        EXPECT(cgt_value_compare(context, parsed(context, text), parsed(context, "0")) ==
                   CGT_GREATER,
               "%s is not positive", text);
        for (unsigned form = 0; form < 16; form++) {
            snprintf(text, sizeof text, "%s%c%c%u%c%s", form & 1 ? "-5/4" : "",
                     form & 2 ? '^' : 'v', form & 4 ? '<' : '[', n, form & 4 ? '>' : ']',
                     form & 8 ? "*" : "");
            EXPECT(strcmp(written(context, parsed(context, text)), text) == 0, "%s changes", text);
        }
    }
    const cgt_value last = parsed(context, "^[4096]");
    expect_round_trip(context, last);
    expect_round_trip(context, pair(context, last, parsed(context, "*")));
    cgt_context_free(context);
}
END_TEST

START_TEST(nesting_has_a_limit) {
    enum { MOST = CGT_VALUE_MAX_NESTING };
    static char text[3 * MOST + 2];
    cgt_context *const context = new_context();
    memset(text, '{', MOST);
    for (size_t i = 0; i < MOST; i++) {
        text[MOST + 2 * i] = '|';
        text[MOST + 2 * i + 1] = '}';
    }
    EXPECT(parsed(context, text).id == cgt_value_from_integer(context, MOST - 1).id,
           "a wrong value");
    memset(text, '(', sizeof text - 1);
    expect_refusal(text, CGT_ERROR_TOO_LARGE, MOST, "4096");
    memset(text, '-', sizeof text - 2);
    text[sizeof text - 2] = '1';
    EXPECT(parsed(context, text).id == cgt_value_from_integer(context, 1).id, "signs do not nest");
    cgt_context_free(context);
}
END_TEST

static cgt_status count_bytes(void *user, const char *text, size_t size) {
    (void)text;
    *(size_t *)user += size;
    return CGT_OK;
}

START_TEST(deep_and_long_values_are_bounded) {
    enum { DEPTH = 200000, WORK = 20 * DEPTH };
    cgt_options options = CGT_OPTIONS_INIT;
    cgt_context *context = NULL;
    size_t bytes = 0;
    options.max_work = WORK;
    EXPECT_OK(cgt_context_new(&options, &context));
    cgt_value value = parsed(context, "0");
    for (long long i = 1; i <= DEPTH; i++)
        value = pair(context, cgt_value_from_integer(context, i), value);
    EXPECT_OK(cgt_value_write(context, value, count_bytes, &bytes));
    EXPECT(bytes > DEPTH, "only %zu bytes", bytes);

    /* A sum of 41 switches has few subpositions, but 2^41 lines of play. */
    value = parsed(context, "{1|0}");
    for (long long i = 1; i <= 40; i++)
        value = cgt_value_add(context, value,
                              pair(context, cgt_value_from_integer(context, 2 * i + 1),
                                   cgt_value_from_integer(context, 0)));
    bytes = 0;
    EXPECT_OK(cgt_context_status(context));
    EXPECT_STATUS(cgt_value_write(context, value, count_bytes, &bytes), CGT_ERROR_MAX_WORK);
    EXPECT(bytes > WORK / 2 && bytes <= WORK, "%zu bytes", bytes);
    static page full;
    EXPECT_STATUS(cgt_value_write(context, value, add_to_page, &full), CGT_ERROR_TOO_LARGE);
    EXPECT_STATUS(cgt_value_write(context, value, NULL, NULL), CGT_ERROR_NULL);
    cgt_context_free(context);
}
END_TEST

/* A position is a row of letters, and a move takes the last. */
static void take_last(void *user, cgt_position from, cgt_moves *to) {
    ++*(unsigned *)user;
    if (from.size)
        cgt_moves_add_bytes(to, from.bytes, from.size - 1);
}

START_TEST(a_ruleset_has_one_solver) {
    cgt_context *const context = new_context();
    cgt_rules rules = CGT_RULES_INIT(take_last);
    unsigned listed = 0;
    rules.user = &listed;
    const cgt_ruleset table[] = {{"vowels", &rules}, {"vowels2", cgt_domineering_rules()}};
    const cgt_value value = cgt_value_parse(
        context, "vowels(\"aeiou\") + vowels ('aeio') + v - vowels2(\"2x1\")", table, 2, NULL);
    EXPECT(value.id == parsed(context, "-1v*").id, "gave %s", written(context, value));
    EXPECT(listed == 2 * 6, "moves were listed %u times", listed);
    cgt_context_free(context);
}
END_TEST

static cgt_status read_and_write(cgt_context *context, page *to) {
    const cgt_ruleset table[] = {{"domineering", cgt_domineering_rules()}};
    cgt_context_clear_status(context);
    to->size = 0;
    return cgt_value_write(
        context,
        cgt_value_parse(context, "{4^[3]||domineering(\"2x4\")|-1,+-(2,{3|1})-2}", table, 1, NULL),
        add_to_page, to);
}

static void notation_job(const cgt_options *options) {
    static page result;
    cgt_context *context = NULL;
    RETRY(cgt_context_new(options, &context));
    RETRY(read_and_write(context, &result));
    EXPECT(strncmp(result.text, "{4^[3]||Miny(2)|", 16) == 0, "gave %s", result.text);
    cgt_context_free(context);
}

START_TEST(every_allocation_may_fail) {
    fail_each("notation", notation_job);
}
END_TEST

SUITE("notation", spellings, mistakes, any_text_is_refused_or_reads_back,
      day_three_reads_back_and_is_written_alike_everywhere, random_games_and_sums_read_back,
      huge_compact_values_read_back, uptimals_obey_their_definitions, nesting_has_a_limit,
      deep_and_long_values_are_bounded, a_ruleset_has_one_solver, every_allocation_may_fail)
