#include "support/capped.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec * 1e-6;
}

capped_run run_capped(cgt_status (*job)(long long size), long long size) {
    capped_run run = {false, CGT_OK, 0, 0};
    struct rusage used;
    int ending = 0;
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        const struct rlimit memory = {1 << 30, 1 << 30}, processor = {20, 20};
        if (setrlimit(RLIMIT_AS, &memory) != 0 || setrlimit(RLIMIT_CPU, &processor) != 0)
            abort();
        _Exit((int)job(size));
    }
    if (child < 0 || wait4(child, &ending, 0, &used) != child)
        return run;
    run.finished = WIFEXITED(ending);
    run.status = run.finished ? (cgt_status)WEXITSTATUS(ending) : CGT_OK;
    run.seconds = seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
    run.peak_mib = (double)used.ru_maxrss / 1024;
    return run;
}

void *capped_input(long long count, size_t item_size) {
    void *const items = calloc((size_t)count + 1, item_size);
    if (!items)
        abort();
    return items;
}

char *capped_text(const char *head, long long count, const char *open, const char *middle,
                  const char *close) {
    const size_t size =
        strlen(head) + strlen(middle) + (size_t)count * (strlen(open) + strlen(close));
    char *const text = capped_input((long long)size, 1);
    char *end = stpcpy(text, head);
    for (long long i = 0; i < count; i++)
        end = stpcpy(end, open);
    end = stpcpy(end, middle);
    for (long long i = 0; i < count; i++)
        end = stpcpy(end, close);
    return text;
}
