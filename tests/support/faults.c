#include "support/faults.h"

#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

/* The cancelled runs of one job take about this many steps together. */
enum { STEPS_IN_ALL = 4000000, FEWEST_CANCELS = 8, MOST_CANCELS = 400 };

typedef struct faults {
    long fail_at, cancel_at;          /* which one fails, counting from 1; 0 for none */
    long allocations, progress_calls; /* so far */
    long live_blocks;
    unsigned long long steps, latest_work; /* as far as progress calls have shown */
} faults;

static void *faulty_reallocate(void *user, void *block, size_t bytes) {
    faults *const state = user;
    if (bytes == 0) {
        state->live_blocks--;
        free(block);
        return NULL;
    }
    if (++state->allocations == state->fail_at)
        return NULL;
    state->live_blocks += block == NULL;
    return realloc(block, bytes);
}

static bool faulty_progress(void *user, const cgt_usage *usage) {
    faults *const state = user;
    state->steps += usage->work - (usage->work > state->latest_work ? state->latest_work : 0);
    state->latest_work = usage->work;
    return ++state->progress_calls != state->cancel_at;
}

static faults run_with(faulty_job job, unsigned long long interval, long fail_at, long cancel_at) {
    faults state = {.fail_at = fail_at, .cancel_at = cancel_at};
    cgt_options options = CGT_OPTIONS_INIT;
    options.user = &state;
    options.reallocate = faulty_reallocate;
    options.progress = faulty_progress;
    options.interval = interval;
    job(&options);
    EXPECT(state.live_blocks == 0, "%ld blocks leak when allocation %ld or progress call %ld fails",
           state.live_blocks, fail_at, cancel_at);
    return state;
}

static unsigned long long choose_interval(faulty_job job) {
    const faults every_step = run_with(job, 1, 0, 0);
    unsigned long long cancels = STEPS_IN_ALL / (every_step.steps + 1);
    if (cancels < FEWEST_CANCELS)
        cancels = FEWEST_CANCELS;
    if (cancels > MOST_CANCELS)
        cancels = MOST_CANCELS;
    if (every_step.progress_calls <= (long)cancels)
        return 1;
    /* Steps are counted afresh in each call, so a job of short calls needs a shorter interval. */
    unsigned long long interval = every_step.steps / cancels;
    while (interval > 1 && run_with(job, interval, 0, 0).progress_calls < (long)cancels / 2)
        interval /= 2;
    return interval;
}

void fail_each(const char *name, faulty_job job) {
    const unsigned long long interval = choose_interval(job);
    const faults clean = run_with(job, interval, 0, 0);
    EXPECT(clean.allocations > 0, "the job never used the allocator");
    EXPECT(clean.progress_calls > 0, "the job never reported progress");
    for (long i = 1; i <= clean.allocations; i++)
        run_with(job, interval, i, 0);
    for (long i = 1; i <= clean.progress_calls; i++)
        run_with(job, interval, 0, i);
    printf("%s: refused %ld allocations and cancelled %ld times\n", name, clean.allocations,
           clean.progress_calls);
    fflush(stdout);
}
