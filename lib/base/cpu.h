/* Run-time checks for the vector paths. */
#ifndef CGT_BASE_CPU_H
#define CGT_BASE_CPU_H

#include "base/config.h"

#if CGT_VECTOR
#define CGT_TARGET_AVX2 __attribute__((target("avx2")))
#define CGT_TARGET_PCLMUL __attribute__((target("pclmul")))
#define CGT_TARGET_GFNI __attribute__((target("avx2,gfni")))
#define CGT_TARGET_AVX512 __attribute__((target("avx512bw,avx512vbmi,gfni")))

static inline bool cgt_cpu_has_avx2(void) {
    return __builtin_cpu_supports("avx2") != 0;
}

/* With the byte instructions that came in Ice Lake and Zen 4. */
static inline bool cgt_cpu_has_avx512(void) {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vbmi") &&
           __builtin_cpu_supports("gfni");
}

static inline bool cgt_cpu_has_pclmul(void) {
    return __builtin_cpu_supports("pclmul") != 0;
}

static inline bool cgt_cpu_has_gfni(void) {
    return cgt_cpu_has_avx2() && __builtin_cpu_supports("gfni");
}
#endif

#endif
