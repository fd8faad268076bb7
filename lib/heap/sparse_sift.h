/* Sifting: looking through the splits of a heap for any of a set of values. A set of a few hundred
 * bits fits in vector registers, so shuffles test dozens of splits at once, where marking would
 * store once for each. */
#ifndef CGT_HEAP_SPARSE_SIFT_H
#define CGT_HEAP_SPARSE_SIFT_H

#include "heap/sparse_state.h"

#if CGT_VECTOR
typedef struct cgt_wanted {
    uint32_t base; /* the value of bit 0, a multiple of the sifter's width */
    unsigned char bits[128];
} cgt_wanted;

/* One vector of splits. Each lane that is hit names the byte and the bit of a wanted value. */
typedef struct cgt_hits {
    unsigned char bytes[64], bits[64];
    uint64_t lanes;
} cgt_hits;

typedef struct cgt_sifter {
    uint32_t width, lanes;
    /* Looks at `vectors` vectors of the splits of `total`, from the one with `part`. Gives how many
     * had hits; `hits` has room for them all. Items have one byte or two. */
    size_t (*sift)(const cgt_wanted *wanted, const cgt_values *values, size_t total, size_t part,
                   size_t vectors, cgt_hits *hits);
} cgt_sifter;

cgt_sifter cgt_sifter_avx2(void);
cgt_sifter cgt_sifter_avx512(void);

/* Sets a bit for each of `count` values, a multiple of 8, that does not have the stamp. */
void cgt_list_unseen_avx2(unsigned char *bits, const uint32_t *seen, size_t count, uint32_t stamp);

/* The least value below `bound` that is neither marked for the next heap nor that of one of its
 * splits; or else `bound`. The heap is above every amount taken. The first splitting digit's parts
 * below `marked` need no look. */
uint32_t cgt_sparse_sift(cgt_sparse *sparse, cgt_sifter sifter, uint32_t bound, size_t marked);
#endif

#endif
