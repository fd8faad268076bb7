/* Runs a job in a process of its own, with 1 GiB of address space and 20 seconds of processor. */
#ifndef SUPPORT_CAPPED_H
#define SUPPORT_CAPPED_H

#include <cgt.h>

typedef struct capped_run {
    bool finished;     /* false if the job crashed or ran out of time */
    cgt_status status; /* what it gave, if it finished */
    double seconds, peak_mib;
} capped_run;

capped_run run_capped(cgt_status (*job)(long long size), long long size);

/* `count` zeroed items for a job's input; they last until the job ends. */
void *capped_input(long long count, size_t item_size);

/* Text for a job's input: `head`, `count` copies of `open`, `middle`, and as many of `close`. */
char *capped_text(const char *head, long long count, const char *open, const char *middle,
                  const char *close);

#endif
