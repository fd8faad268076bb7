/* Dyadic numbers: GMP reads the same number, its text reads back, and an expression agrees. */
#include "fuzz.h"
#include <gmp.h>

static void read_rational(const char *text, mpq_t number) {
    const char *const plus = strchr(text, '+');
    REQUIRE(mpq_set_str(number, plus ? plus + 1 : text, 10) == 0);
    mpq_canonicalize(number);
}

static void check_number(const char *text, cgt_dyadic number) {
    char printed[CGT_DYADIC_TEXT_SIZE];
    cgt_dyadic again;
    REQUIRE(cgt_dyadic_parse(cgt_dyadic_as_text(number, printed), &again, NULL) == CGT_OK);
    REQUIRE(cgt_dyadic_compare(number, again) == CGT_EQUAL);

    cgt_context *context = NULL;
    cgt_compact compact;
    REQUIRE(cgt_context_new(NULL, &context) == CGT_OK);
    const cgt_value value = cgt_value_parse(context, printed, NULL, 0, NULL);
    REQUIRE(cgt_value_as_compact(context, value, &compact) == CGT_OK);
    REQUIRE(cgt_dyadic_compare(number, compact.number) == CGT_EQUAL);
    cgt_context_free(context);

    /* GMP knows only the white space of ASCII. */
    if (text[strspn(text, "0123456789+-/ \t\r\n")])
        return;
    mpq_t given, shown;
    mpq_inits(given, shown, NULL);
    read_rational(text, given);
    read_rational(printed, shown);
    REQUIRE(mpq_equal(given, shown));
    mpq_clears(given, shown, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *const text = fuzz_text(data, size);
    const cgt_dyadic before = {7, {8, 9}};
    cgt_dyadic number = before;
    cgt_error error = {0, NULL};
    const cgt_status status = cgt_dyadic_parse(text, &number, &error);
    if (status == CGT_OK) {
        check_number(text, number);
    } else {
        REQUIRE(status == CGT_ERROR_SYNTAX || status == CGT_ERROR_OVERFLOW);
        REQUIRE(cgt_dyadic_compare(number, before) == CGT_EQUAL);
        fuzz_require_place(error, strlen(text));
    }
    free(text);
    return 0;
}
