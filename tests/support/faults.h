/* Options whose allocator and progress callback fail on cue. */
#ifndef SUPPORT_FAULTS_H
#define SUPPORT_FAULTS_H

#include <cgt.h>

/* A job for fail_each(). It makes its handles with the options, and calls everything through RETRY.
 * It checks its answers, and frees the handles. */
typedef void (*faulty_job)(const cgt_options *options);

/* Only one fault is planted in a run, so a call that meets it must succeed when it is repeated. */
#define RETRY(call)                                                                                \
    do {                                                                                           \
        const cgt_status first_try = (call);                                                       \
        if (first_try == CGT_ERROR_NO_MEMORY || first_try == CGT_ERROR_CANCELLED)                  \
            EXPECT_OK(call);                                                                       \
        else                                                                                       \
            EXPECT_OK(first_try);                                                                  \
    } while (0)

/* Runs the job once for each allocation, failing that one, and once for each progress call,
 * cancelling there. The smaller the job, the shorter the progress interval, down to every step.
 * Fails the test on a leak, and prints how many faults it planted. */
void fail_each(const char *name, faulty_job job);

#endif
