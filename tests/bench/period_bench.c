/* The published octal games that take too long for a test. Arguments choose some by their codes. */
#include "heap/rare_heaps.h"
#include "support/bench.h"
#include "support/reference.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool chosen(const char *rule, char **arguments) {
    bool found = !*arguments;
    for (; *arguments; arguments++)
        found |= !strcmp(*arguments, rule);
    return found;
}

/* `fields` are the largest value below `count`, and the first heap that has it. */
static void require_largest(cgt_heap *heap, long long count, char *const *fields) {
    unsigned long long largest = 0, value;
    long long place = 0;
    for (long long size = count; size-- > 0;) {
        bench_require(cgt_heap_grundy(heap, size, &value) == CGT_OK, "a value");
        if (value >= largest) {
            largest = value;
            place = size;
        }
    }
    bench_require(largest == strtoull(fields[0], NULL, 10) && place == strtoll(fields[1], NULL, 10),
                  "the published largest value");
}

static void run_row(char *const *fields, bool solved) {
    const long long heaps = strtoll(fields[1], NULL, 10);
    const double start = bench_now();
    cgt_heap *heap;
    cgt_period found = {CGT_PERIOD_NONE, 0, 0, 0, 0};
    char work[80];
    bench_require(cgt_heap_new(fields[0], NULL, &heap, NULL) == CGT_OK &&
                      cgt_heap_period(heap, solved ? LLONG_MAX : heaps - 1, &found) == CGT_OK,
                  "a search for a period");
    snprintf(work, sizeof work, "%s, %s in %llu heaps and %llu MB", fields[0],
             solved ? "proved" : "no period", cgt_heap_usage(heap)->states,
             cgt_heap_usage(heap)->peak_memory / 1000000);
    bench_figure(work, bench_now() - start, "s", NULL);
    bench_require(solved ? found.proof == CGT_PERIOD_PROVED && found.preperiod == heaps &&
                               found.period == strtoll(fields[2], NULL, 10)
                         : found.proof == CGT_PERIOD_NONE,
                  "the published period");
    if (strcmp(fields[2 + solved], "-") != 0)
        require_largest(heap, heaps + found.period, fields + 2 + solved);
    if (strcmp(fields[4 + solved], "-") != 0) {
        const rare_heaps rare = count_rare_heaps(heap, heaps + found.period, fields[4 + solved]);
        bench_require(rare.count == strtoll(fields[5 + solved], NULL, 10) &&
                          rare.last == strtoll(fields[6 + solved], NULL, 10),
                      "the published rare heaps");
    }
    cgt_heap_free(heap);
}

int main(int count, char **arguments) {
    reference table;
    (void)count;
    if (reference_open(&table, "octal_unsolved.tsv"))
        while (reference_next(&table))
            if (chosen(table.fields[0], arguments + 1))
                run_row(table.fields, false);
    if (reference_open(&table, "octal_periods.tsv"))
        while (reference_next(&table))
            if (strtoll(table.fields[1], NULL, 10) > 400000 &&
                chosen(table.fields[0], arguments + 1))
                run_row(table.fields, true);
    return 0;
}
