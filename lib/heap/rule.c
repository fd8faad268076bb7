#include "heap/rule.h"

#include "base/error.h"
#include "heap/methods.h"

#include <string.h>

static cgt_status cgt_rule_refuse(const cgt_rule_reader *in, cgt_status status, const char *why) {
    return cgt_refuse(in->error, status, (size_t)(in->at - in->text),
                      *in->at & 0x80 ? "a rule is written in ASCII" : why);
}

/* Also passes over no-break spaces and byte-order marks, which come with pasted text. */
static void cgt_rule_skip_blanks(cgt_rule_reader *in) {
    for (size_t length = 1; length; in->at += length)
        length = !strncmp(in->at, "\xC2\xA0", 2)       ? 2
                 : !strncmp(in->at, "\xEF\xBB\xBF", 3) ? 3
                                                       : strspn(in->at, " \t\r\n");
}

/* Passes over a lower-case word or a mark, and the blanks after it, if that comes next. */
static bool cgt_rule_accept(cgt_rule_reader *in, const char *word) {
    const char *at = in->at;
    for (; *word; word++, at++)
        if (*at != *word && (*word < 'a' || *at != *word - 'a' + 'A'))
            return false;
    in->at = at;
    cgt_rule_skip_blanks(in);
    return true;
}

/* 16 for what is not a hexadecimal digit. */
static unsigned cgt_rule_digit(char letter) {
    const unsigned decimal = (unsigned)(letter - '0');
    const unsigned other = (unsigned)((letter | 32) - 'a');
    return decimal < 10 ? decimal : other < 6 ? other + 10 : 16;
}

static cgt_status cgt_rule_read_code(cgt_rule_reader *in, cgt_heap *heap, bool octal) {
    unsigned digit = cgt_rule_digit(*in->at);
    if (*in->at == '.')
        digit = 0;
    else if (digit == 16 || in->at[1] != '.')
        return cgt_rule_refuse(
            in, CGT_ERROR_SYNTAX,
            octal ? "expected a code such as 0.77, or an octal game's name"
                  : "expected a code such as 0.77, sub:, allbut: or a game's name");
    else if (digit % 4)
        return cgt_rule_refuse(in, CGT_ERROR_SYNTAX, "only 0, 4, 8 or C can precede the point");
    else if (!octal || digit < 8)
        in->at++;
    heap->kind = CGT_HEAP_CODE;
    unsigned take = 0;
    for (; digit < 16; digit = cgt_rule_digit(*++in->at)) {
        if (octal && digit > 7)
            return cgt_rule_refuse(in, CGT_ERROR_SYNTAX, "an octal digit is at most 7");
        if (take > CGT_HEAP_MAX_DIGITS)
            return cgt_rule_refuse(in, CGT_ERROR_TOO_LARGE, "a code has at most 255 digits");
        if (digit) {
            heap->widest = take;
            heap->code.length = take + 1;
        }
        while (digit >> heap->most_parts > 1)
            heap->most_parts++;
        heap->code.digits[take++] = (unsigned char)digit;
    }
    return take > 1 ? CGT_OK : cgt_rule_refuse(in, CGT_ERROR_SYNTAX, "expected a digit");
}

static cgt_status cgt_rule_read_set(cgt_rule_reader *in, cgt_heap *heap) {
    if (!cgt_rule_accept(in, ":"))
        return cgt_rule_refuse(in, CGT_ERROR_SYNTAX, "expected a colon");
    do {
        const char *at = in->at + (*in->at == '-');
        long long number = 0;
        if (cgt_rule_digit(*at) > 9)
            return cgt_rule_refuse(in, CGT_ERROR_SYNTAX, "expected a number");
        for (; cgt_rule_digit(*at) <= 9; at++) {
            if (number > (INT64_MAX - (*at - '0')) / 10)
                return cgt_rule_refuse(in, CGT_ERROR_TOO_LARGE, "a move is past 2^63 - 1");
            number = number * 10 + (*at - '0');
        }
        if (!number || *in->at == '-')
            return cgt_rule_refuse(in, CGT_ERROR_NOT_POSITIVE, "a move takes at least 1");
        if (CGT_RESERVE(&heap->budget, heap->numbers, 1) != CGT_OK)
            return cgt_refuse_whole(in->error, heap->budget.refusal);
        heap->numbers.items[heap->numbers.count++] = number;
        in->at = at;
        cgt_rule_skip_blanks(in);
    } while (cgt_rule_accept(in, ","));
    cgt_heap_tidy_set(heap);
    return CGT_OK;
}

/* A code, or the name of one. */
static cgt_status cgt_rule_read_named(cgt_rule_reader *in, cgt_heap *heap, bool octal) {
    heap->code.unequal = cgt_rule_accept(in, "grundy");
    const char *const code = heap->code.unequal                ? "4.0"
                             : cgt_rule_accept(in, "kayles")   ? ".77"
                             : cgt_rule_accept(in, "dawson")   ? ".137"
                             : cgt_rule_accept(in, "officers") ? ".6"
                                                               : NULL;
    cgt_rule_reader named = {code, code, NULL};
    return cgt_rule_read_code(code ? &named : in, heap, octal);
}

cgt_status cgt_rule_read_octal(cgt_rule_reader *in, cgt_heap *heap) {
    return cgt_rule_read_named(in, heap, true);
}

cgt_status cgt_rule_read(cgt_rule_reader *in, cgt_heap *heap) {
    heap->generate = cgt_rule_accept(in, "squares")     ? cgt_list_squares
                     : cgt_rule_accept(in, "primes")    ? cgt_list_primes
                     : cgt_rule_accept(in, "fibonacci") ? cgt_list_fibonacci
                                                        : NULL;
    if (heap->generate)
        return CGT_OK;
    if (cgt_rule_accept(in, "allbut"))
        heap->kind = CGT_HEAP_ALL_BUT;
    else if (!cgt_rule_accept(in, "sub"))
        return cgt_rule_read_named(in, heap, false);
    return cgt_rule_read_set(in, heap);
}

cgt_status cgt_heap_read(const char *rule, cgt_rule_grammar grammar, const cgt_options *options,
                         cgt_heap **heap, cgt_error *error) {
    cgt_rule_reader in = {rule, rule, error};
    cgt_status status = CGT_ERROR_NULL;
    cgt_heap *const made =
        rule && heap ? (cgt_heap *)cgt_handle_new(options, sizeof *made, &status) : NULL;
    if (!made)
        return cgt_refuse_whole(error, status);
    made->most_parts = 1;
    cgt_rule_skip_blanks(&in);
    status = grammar(&in, made);
    made->provable = !made->generate && !made->code.unequal;
    cgt_rule_skip_blanks(&in);
    if (status == CGT_OK && *in.at)
        status =
            cgt_rule_refuse(&in, CGT_ERROR_SYNTAX,
                            made->numbers.count ? "expected a comma" : "the rule should end here");
    if (status == CGT_OK)
        *heap = made;
    else
        cgt_heap_free(made);
    return status;
}
