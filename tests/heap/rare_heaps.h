/* Rare heaps, as the published tables of octal games count them. */
#ifndef HEAP_RARE_HEAPS_H
#define HEAP_RARE_HEAPS_H

#include <cgt.h>
#include <stdlib.h>

typedef struct rare_heaps {
    long long count, last;
} rare_heaps;

/* The heaps below `end` whose values have an even number of the bits of a hexadecimal mask. After
 * "+pos", an even heap counts as one more bit. */
static inline rare_heaps count_rare_heaps(cgt_heap *heap, long long end, const char *mask) {
    char *suffix;
    const unsigned long long bits = strtoull(mask, &suffix, 16);
    rare_heaps found = {0, -1};
    for (long long size = 0; size < end; size++) {
        unsigned long long value;
        if (cgt_heap_grundy(heap, size, &value) != CGT_OK)
            abort();
        bool rare = !*suffix || size % 2;
        for (value &= bits; value; value &= value - 1)
            rare = !rare;
        found.count += rare;
        found.last = rare ? size : found.last;
    }
    return found;
}

#endif
